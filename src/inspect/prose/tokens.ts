import type { Span } from '../../model.ts';
import type { Tongue } from '../../rules/definitions.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import { ClassNumbers } from './classes.ts';
import { singular } from './inflect.ts';
import { Lexicon, type Listing } from './lexicon.ts';
import { MARKS } from './lexicon-table.ts';
import { plainSpelling } from './spelling.ts';

/** An escaped line break, an address, a word or a name in code, writing without spaces, a stop or a cross. */
const TOKEN =
  /\\[nrt]|[a-z][a-z\d]{1,7}:\/\/[!#-&*-;=?-[^_a-{}~]*[\w/=}]|[\w~$%@./'\u00c0-\u052f-](?:[\w~$%@./'\u00c0-\u052f-]|\\(?![nrt]))*|[\u3041-\u30ff\u4e00-\u9fff\uac00-\ud7af]+|[,;:|)\u3001\u274c\u26d4\u2717]|\ud83d\udeab/iy;
const SYMBOL = /[_~$%@./\\]|^-|^0x/;
/** A dash with no spaces. */
const DASH = /(?<=[a-z\d])(--)(?=[a-z])/i;
const ELISION = /^(?:[cdjlmnst]|qu)'(?=[a-z]{2})/;
/** A language that its script gives away. Japanese comes before Chinese, whose characters it also uses. */
const SCRIPTS: [Tongue, RegExp][] = [
  ['ja', /[\u3041-\u30fa]/],
  ['ko', /[\uac00-\ud7af]/],
  ['zh', /[\u4e00-\u9fff]/],
  ['ru', /[\u0400-\u04ff]/],
];
const LATIN_TONGUES = ['es', 'pt', 'fr', 'de'] as const;
const HASH_BITS = 14;
const SPACE = 32;
const [ENGLISH, UNREAD] = [1, 2];

export interface Word {
  text: string;
  singular: string;
  /** An address, a path, a flag or a name in code, as it was written. Only a class's `match` can recognise one. */
  symbol: string | undefined;
  /** A bit for each of `MARKS` in which this is a function word. */
  marks: number;
  english: Listing;
  /** By language, once a sentence in that language has had it. */
  listings: Partial<Record<Tongue, Listing>> | undefined;
  /** For a symbol, whether it fits the `match` of each class that has been tried. */
  fits: Map<number, boolean> | undefined;
}

export interface Token extends Span {
  word: Word;
}

/** Divides sentences into words, and tells their language. A lexicon is loaded when its language is first met. */
export class Tokeniser {
  readonly numbers: ClassNumbers;
  readonly english: Lexicon;
  private readonly rules: RuleSet;
  /** One between two words, with no spaces. */
  private readonly dash: Word;
  private readonly lexicons: Partial<Record<Tongue, Lexicon>> = {};
  private readonly known = new Array<{ run: string; words: Word[] } | undefined>(1 << HASH_BITS);

  constructor(rules: RuleSet) {
    this.rules = rules;
    this.numbers = new ClassNumbers(rules);
    this.english = new Lexicon(rules, 'en');
    this.dash = this.word(';');
  }

  /** A sentence's tokens, and the languages besides English that it may be in. */
  read(sentence: string, offset: number): { tokens: Token[]; tongues: Tongue[] } {
    const script = /[\u0400-\ud7af]/.test(sentence)
      ? SCRIPTS.find(([, letter]) => letter.test(sentence))?.[0]
      : undefined;
    const tokens: Token[] = [];
    for (let at = 0; at < sentence.length; ) {
      const unit = sentence.charCodeAt(at);
      const end = unit === SPACE ? at : endOfToken(sentence, at);
      if (end > at && script && unit > 0x3040 && unit < 0xd7b0)
        this.divide(sentence.slice(at, end), offset + at, this.lexicon(script), tokens);
      else if (end > at) {
        const words = this.wordsOf(sentence, at, end);
        for (let index = 0; index < words.length; index++)
          tokens.push({ word: words[index] as Word, start: offset + at, end: offset + end });
      }
      at = Math.max(end, at + 1);
    }
    // Two dashes set off an aside, and the statement goes on after it.
    const dashes = sentence.includes('--') ? tokens.filter(({ word }) => word === this.dash).length : 0;
    const kept = dashes === 2 ? tokens.filter(({ word }) => word !== this.dash) : tokens;
    return { tokens: kept, tongues: script ? [script] : latinTongues(kept) };
  }

  listingOf(word: Word, tongue: Tongue | 'en'): Listing {
    if (tongue === 'en') return word.english;
    word.listings ??= {};
    word.listings[tongue] ??= this.lexicon(tongue).listingOf(word.text);
    return word.listings[tongue];
  }

  lexicon(tongue: Tongue | 'en'): Lexicon {
    if (tongue === 'en') return this.english;
    this.lexicons[tongue] ??= new Lexicon(this.rules, tongue);
    return this.lexicons[tongue];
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
  wordsOf(text: string, start: number, end: number): Word[] {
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
    if (DASH.test(run) && !run.includes('://'))
      return run.split(DASH).flatMap((part) => (part === '--' ? this.dash : this.split(part)));
    if (run === '\u3001') return [this.word('or')];
    if (/^[\u274c\u26d4\u2717\ud83d]/.test(run)) return [this.word('never')];
    const bare = run.replace(/(?<=^[a-z-]+)s'$/i, "'s").replace(/^(?:\\[nrt]$|['_]+)|(?<![.'_-])[.'_-]+$/g, '');
    if (!/[^./'_-]/.test(bare)) return [];
    const plain = plainSpelling(bare, this.rules);
    if (/^[a-z]{2,}(?:\/[a-z]{2,}){1,2}$/.test(plain))
      return plain
        .split('/')
        .flatMap((part, index) => (index > 0 ? [this.word('or'), this.word(part)] : this.word(part)));
    if (SYMBOL.test(bare)) return [this.word(plain, bare)];
    const parts = plain.replace(ELISION, '$&-').split('-');
    return parts.filter(Boolean).map((part) => this.word(/^\d+(?:st|nd|rd|th)?$/.test(part) ? '0' : part));
  }

  private word(text: string, symbol?: string): Word {
    const english = this.english.listingOf(text);
    const [record] = english.records;
    const marks = record && !symbol ? this.english.marksOf(record) : 0;
    return {
      text,
      singular: symbol ? text : singular(text),
      symbol,
      marks,
      english,
      listings: undefined,
      fits: undefined,
    };
  }
}

export function endOfToken(sentence: string, start: number): number {
  TOKEN.lastIndex = start;
  return TOKEN.test(sentence) ? TOKEN.lastIndex : start;
}

export function isFunctionWord({ marks }: Word): boolean {
  return (marks & ENGLISH) !== 0;
}

/** Whether a word with these marks is a sign of a language other than English. */
export function isForeignMark(marks: number): boolean {
  return (marks & UNREAD) !== 0 || (marks !== 0 && (marks & ENGLISH) === 0);
}

export function countMarks(tokens: readonly Token[], tongue: string): number {
  const index = (MARKS as readonly string[]).indexOf(tongue);
  let count = 0;
  for (const { word } of index < 0 ? [] : tokens) count += (word.marks >> index) & 1;
  return count;
}

/** Neighbouring languages share function words, so a sentence is read in all that it fits best. */
function latinTongues(tokens: readonly Token[]): Tongue[] {
  if (!tokens.some(({ word }) => word.marks !== 0 && !isFunctionWord(word))) return [];
  const counts = LATIN_TONGUES.map((tongue) => countMarks(tokens, tongue));
  const most = Math.max(1, countMarks(tokens, 'en'), ...counts);
  return LATIN_TONGUES.filter((_, index) => counts[index] === most);
}
