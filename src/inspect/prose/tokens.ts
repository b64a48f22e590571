import type { Span } from '../../model.ts';
import type { Tongue } from '../../rules/definitions.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import { ClassNumbers } from './classes.ts';
import { singular } from './inflect.ts';
import { type Entry, Lexicon, phrasesOf, plainSpelling } from './lexicon.ts';
import { PlainWords } from './plain-words.ts';

/** What is not a plain word: an escaped line break, an address, a name in code, writing without spaces, a stop or a cross. */
const OTHER_TOKEN =
  /\\[nrt]|[a-z][a-z\d]{1,7}:\/\/[!#-&*-;=?-[^_a-{}~]*[\w/=}]|[\w~$%@./'\u00c0-\u052f-](?:[\w~$%@./'\u00c0-\u052f-]|\\(?![nrt]))*|[\u3041-\u30ff\u4e00-\u9fff\uac00-\ud7af]+|[,;:|)\u3001\u274c\u26d4\u2717]|\ud83d\udeab/iy;
const IS_IGNORED = Uint8Array.from({ length: 128 }, (_, unit) =>
  Number(/[^\w~$%@./'\\,;:|)-]/.test(String.fromCharCode(unit))),
);
const SYMBOL = /[_~$%@./\\]|^-|^0x/;
const ELISION = /^(?:[cdjlmnst]|qu)'(?=[a-z]{2})/;
/** A language that its script gives away. Japanese comes before Chinese, whose characters it also uses. */
const SCRIPTS: [Tongue, RegExp][] = [
  ['ja', /[\u3041-\u30fa]/],
  ['ko', /[\uac00-\ud7af]/],
  ['zh', /[\u4e00-\u9fff]/],
  ['ru', /[\u0400-\u04ff]/],
];
const NONE: readonly never[] = [];
const LATIN_TONGUES = ['es', 'pt', 'fr', 'de'] as const;
const HASH_BITS = 14;

export interface Word {
  text: string;
  singular: string;
  /** An address, a path, a flag or a name in code, as it was written. Only a class's `match` can recognise one. */
  symbol: string | undefined;
  /** The languages in which this is a function word. */
  marks: readonly string[];
  /** Its places in English phrases that tell whether a sentence is worth reading. */
  telling: readonly Entry[];
  /** The phrases that it opens, by language. */
  opens: Partial<Record<Tongue | 'en', Entry[]>>;
  /** For a symbol, whether it fits the `match` of each class that has been tried. */
  fits: Map<string, boolean> | undefined;
}

export interface Token extends Span {
  word: Word;
}

/** Divides sentences into words, and tells their language. A lexicon is built when its language is first met. */
export class Tokeniser {
  readonly numbers: ClassNumbers;
  private readonly rules: RuleSet;
  private readonly lexicons = new Map<string, Lexicon>();
  private readonly known = new Array<{ run: string; words: Word[] } | undefined>(1 << HASH_BITS);
  private readonly plain = new PlainWords((letters) => this.word(letters));
  private readonly marks = new Map<string, string[]>();

  constructor(rules: RuleSet) {
    this.rules = rules;
    this.numbers = new ClassNumbers(rules);
    const { words } = rules.compiled;
    const mark = (tongue: string, list: string | undefined): void => {
      for (const word of phrasesOf(list && plainSpelling(list, rules)))
        this.marks.set(word, [...(this.marks.get(word) ?? []), tongue]);
    };
    mark('en', words['common-word']?.words);
    mark('unread', words['unread-word']?.words);
    for (const tongue of LATIN_TONGUES) mark(tongue, words['common-word']?.[tongue]);
  }

  /** A sentence's tokens, and the languages besides English that it may be in. */
  read(sentence: string, offset: number): { tokens: Token[]; tongues: Tongue[] } {
    const script = /[\u0400-\ud7af]/.test(sentence)
      ? SCRIPTS.find(([, letter]) => letter.test(sentence))?.[0]
      : undefined;
    const tokens: Token[] = [];
    for (let at = 0; at < sentence.length; ) {
      const unit = sentence.charCodeAt(at);
      if (unit < 128 && IS_IGNORED[unit]) {
        at++;
        continue;
      }
      const plain = this.plain.at(sentence, at);
      if (plain) {
        tokens.push({ word: plain, start: offset + at, end: offset + this.plain.end });
        at = this.plain.end;
        continue;
      }
      const end = endOfToken(sentence, at);
      if (end > at && script && unit > 0x3040 && unit < 0xd7b0)
        this.divide(sentence.slice(at, end), offset + at, this.lexicon(script), tokens);
      else if (end > at) {
        const words = this.wordsOf(sentence, at, end);
        for (let index = 0; index < words.length; index++)
          tokens.push({ word: words[index] as Word, start: offset + at, end: offset + end });
      }
      at = Math.max(end, at + 1);
    }
    return { tokens, tongues: script ? [script] : latinTongues(tokens) };
  }

  openedBy(word: Word, tongue: Tongue | 'en'): Entry[] {
    word.opens[tongue] ??= word.symbol
      ? []
      : this.lexicon(tongue)
          .entriesOf(word.text)
          .filter(({ isFirst }) => isFirst);
    return word.opens[tongue];
  }

  lexicon(tongue: Tongue | 'en'): Lexicon {
    const lexicon = this.lexicons.get(tongue) ?? new Lexicon(this.rules, tongue, this.numbers);
    this.lexicons.set(tongue, lexicon);
    return lexicon;
  }

  /** Listed words are tokens, and the characters between them count as a word for every two. */
  private divide(run: string, offset: number, lexicon: Lexicon, tokens: Token[]): void {
    for (let at = 0; at < run.length; ) {
      const length = lexicon.wordAt(run, at) || (at + 1 < run.length && !lexicon.wordAt(run, at + 1) ? 2 : 1);
      for (const word of this.wordsOf(run, at, at + length))
        tokens.push({ word, start: offset + at, end: offset + at + length });
      at += length;
    }
  }

  /** Remembered by a hash of the characters, since cutting out a string for each token would cost more than the rest. */
  private wordsOf(text: string, start: number, end: number): Word[] {
    let hash = 0;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x9e3779b1);
    hash >>>= 32 - HASH_BITS;
    const known = this.known[hash];
    if (known?.run.length === end - start && text.startsWith(known.run, start)) return known.words;
    // A plain slice would keep its whole text in memory.
    const run = ` ${text.slice(start, end)}`.slice(1);
    const words = this.split(run);
    this.known[hash] = { run, words };
    return words;
  }

  private split(run: string): Word[] {
    if (/^-{1,3}$/.test(run)) return [this.word(';')];
    if (run === '\u3001') return [this.word('or')];
    if (/^[\u274c\u26d4\u2717\ud83d]/.test(run)) return [this.word('never')];
    const bare = run.replace(/(?<=[a-z])s'$/i, "'s").replace(/^(?:\\[nrt]$|['_]+)|(?<![.'_-])[.'_-]+$/g, '');
    if (!/[^./'_-]/.test(bare)) return [];
    const plain = plainSpelling(bare, this.rules);
    if (/^[a-z]{2,}(?:\/[a-z]{2,}){1,2}$/.test(plain))
      return plain
        .split('/')
        .flatMap((part, index) => (index > 0 ? [this.word('or'), this.word(part)] : this.word(part)));
    if (SYMBOL.test(bare))
      return [{ text: plain, singular: plain, symbol: bare, marks: NONE, telling: NONE, opens: {}, fits: undefined }];
    const parts = plain.replace(ELISION, '$&-').split('-');
    return parts.filter(Boolean).map((part) => this.word(/^\d+(?:st|nd|rd|th)?$/.test(part) ? '0' : part));
  }

  private word(text: string): Word {
    const entries = this.lexicon('en').entriesOf(text);
    const telling = entries.length === 0 ? NONE : entries.filter(({ bit }) => bit !== 0);
    return {
      text,
      singular: singular(text),
      symbol: undefined,
      marks: this.marks.get(text) ?? NONE,
      telling,
      opens: {},
      fits: undefined,
    };
  }
}

/** Whether a word is a symbol that fits a class's `match`. */
export function fitsClass(word: Word, name: string, rules: RuleSet): boolean {
  if (!word.symbol) return false;
  word.fits ??= new Map();
  let fits = word.fits.get(name);
  if (fits === undefined) {
    fits = rules.matches(rules.compiled.words[name]?.match ?? '', word.symbol);
    word.fits.set(name, fits);
  }
  return fits;
}

function endOfToken(sentence: string, start: number): number {
  OTHER_TOKEN.lastIndex = start;
  return OTHER_TOKEN.test(sentence) ? OTHER_TOKEN.lastIndex : start;
}

export function countMarks(tokens: readonly Token[], tongue: string): number {
  let count = 0;
  for (const { word } of tokens) if (word.marks.includes(tongue)) count++;
  return count;
}

/** Neighbouring languages share function words, so a sentence is read in all that it fits best. */
function latinTongues(tokens: readonly Token[]): Tongue[] {
  if (!tokens.some(({ word }) => word.marks.length > 0 && word.marks[0] !== 'en')) return [];
  const counts = LATIN_TONGUES.map((tongue) => countMarks(tokens, tongue));
  const most = Math.max(1, countMarks(tokens, 'en'), ...counts);
  return LATIN_TONGUES.filter((_, index) => counts[index] === most);
}
