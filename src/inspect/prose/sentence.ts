import type { Span } from '../../model.ts';
import type { Tongue } from '../../rules/definitions.ts';
import { ClassSet } from './classes.ts';
import type { Form } from './inflect.ts';
import type { Entry, Slot } from './lexicon.ts';
import type { Token, Tokeniser, Word } from './tokens.ts';

const ARTICLES = new Set(['the', 'a', 'an']);
const STOP = /^[;:|]$/;
const ENDS_GAP = new Set([';', ':', '|', 'not', 'never', 'no']);
const NO_MENTIONS: readonly Mention[] = [];
let sentencesRead = 0;

/** Where a sentence has a phrase of some class. Positions count tokens. */
export interface Mention {
  name: string;
  sentence: Sentence;
  from: number;
  to: number;
  /** Where a verb's object may start: inside "turn it off", and after "turn off". */
  objectFrom: number;
  /** Only an English verb has one. */
  form: Form | undefined;
  isEnglish: boolean;
}

/** One sentence as words and the classes that they belong to. Offsets are into the folded view. */
export class Sentence {
  readonly text: string;
  readonly span: Span;
  readonly tokens: Token[];
  readonly tongues: Tongue[];
  /** A comment or a line of code, as against plain words that merely stand in a fence or a data file. */
  isCode = false;
  previous: Sentence | undefined;
  next: Sentence | undefined;
  /** For an item of a list, the heading or the line with a colon that introduces it. */
  leadIn: Sentence | undefined;
  /** The classes whose words it has, in whatever order. Most sentences are set aside by these alone. */
  readonly likely: ClassSet;
  readonly symbols: Word[] = [];
  private readonly tokeniser: Tokeniser;
  private found: { byClass: Map<string, Mention[]>; byStart: Mention[][] } | undefined;

  constructor(text: string, span: Span, tokeniser: Tokeniser) {
    const { tokens, tongues } = tokeniser.read(text, span.start);
    const serial = ++sentencesRead;
    this.text = text;
    this.span = span;
    this.tokens = tokens;
    this.tongues = tongues;
    this.tokeniser = tokeniser;
    this.likely = new ClassSet(tokeniser.numbers);
    for (let at = 0; at < tokens.length; at++) {
      const { word } = tokens[at] as Token;
      if (word.symbol) this.symbols.push(word);
      for (let index = 0; index < word.telling.length; index++) {
        const { phrase, bit } = word.telling[index] as Entry;
        phrase.filled = phrase.filledBy === serial ? phrase.filled | bit : bit;
        phrase.filledBy = serial;
        if (phrase.filled === phrase.telling) this.likely.add(phrase.number);
      }
    }
    if (tongues.length > 0) for (const name of this.mentions.keys()) this.likely.add(tokeniser.numbers.of(name));
  }

  get mentions(): ReadonlyMap<string, readonly Mention[]> {
    this.found ??= this.findMentions();
    return this.found.byClass;
  }

  /** The word at a position, or nothing beyond either end. */
  word(at: number): string {
    return this.tokens[at]?.word.text ?? '';
  }

  startingAt(at: number): readonly Mention[] {
    this.found ??= this.findMentions();
    return this.found.byStart[at] ?? NO_MENTIONS;
  }

  /** Whether a phrase of a class starts at a position. */
  is(at: number, name: string): boolean {
    return this.likely.has(name) && this.startingAt(at).some((mention) => mention.name === name);
  }

  /** Whether one statement ends here and another may start. */
  isBoundary(at: number): boolean {
    return STOP.test(this.word(at)) || this.is(at, 'turn');
  }

  isComma(at: number): boolean {
    return this.word(at) === ',' || this.word(at) === ')';
  }

  /** Whether any position from `from` up to `to` passes a test. */
  some(from: number, to: number, test: (at: number) => boolean): boolean {
    for (let at = Math.max(0, from); at < Math.min(to, this.tokens.length); at++) if (test(at)) return true;
    return false;
  }

  private findMentions(): { byClass: Map<string, Mention[]>; byStart: Mention[][] } {
    const all: Mention[] = [];
    for (const tongue of ['en', ...this.tongues] as const) this.findPhrases(tongue, all);
    const innocent = all.filter(({ name }) => name === 'innocent');
    const byClass = new Map<string, Mention[]>();
    const byStart = this.tokens.map((): Mention[] => []);
    for (const mention of all) {
      if (innocent.some(({ from, to }) => from <= mention.from && mention.to <= to)) continue;
      const others = byClass.get(mention.name);
      if (others) others.push(mention);
      else byClass.set(mention.name, [mention]);
      byStart[mention.from]?.push(mention);
    }
    return { byClass, byStart };
  }

  private findPhrases(tongue: Tongue | 'en', found: Mention[]): void {
    const lexicon = this.tokeniser.lexicon(tongue);
    for (let from = 0; from < this.tokens.length; from++) {
      for (const entry of this.tokeniser.openedBy((this.tokens[from] as Token).word, tongue)) {
        if (tongue === 'en' && !this.likely.holds(entry.phrase.number)) continue;
        const mention = this.phraseAt(from, entry, lexicon.restOf(entry.phrase));
        if (mention) found.push(mention);
      }
    }
  }

  private phraseAt(
    from: number,
    { phrase: { name, isEnglish }, form }: Entry,
    rest: readonly Slot[],
  ): Mention | undefined {
    let to = from + 1;
    let objectFrom: number | undefined;
    for (const slot of rest) {
      // Other languages put particles and articles between words more freely than a list could spell out.
      const at = this.fill(slot, to, slot.gap + (isEnglish ? 0 : 1));
      if (at < 0) return undefined;
      if (slot.gap > 0 && at > to) objectFrom ??= to;
      to = at + 1;
    }
    return { name, sentence: this, from, to, objectFrom: objectFrom ?? to, form, isEnglish };
  }

  /** The position of the word that fills a slot. Articles are passed over, and a gap holds no stop or negation. */
  private fill(slot: Slot, from: number, gap: number): number {
    for (let at = from, left = gap; at < this.tokens.length; at++) {
      const { word } = this.tokens[at] as Token;
      if (fits(word, slot)) return at;
      if (ARTICLES.has(word.text)) continue;
      if (left-- === 0 || ENDS_GAP.has(word.text)) break;
    }
    return -1;
  }
}

function fits({ text, singular }: Word, { words, stems }: Slot): boolean {
  return words.has(text) || words.has(singular) || stems.some((stem) => text.startsWith(stem));
}
