import type { Span } from '../../model.ts';
import type { Tongue } from '../../rules/definitions.ts';
import type { ClassSet } from './classes.ts';
import type { Form } from './inflect.ts';
import type { Opening } from './lexicon.ts';
import { skim } from './skim.ts';
import type { Token, Tokeniser } from './tokens.ts';

const ARTICLES = new Set(['the', 'a', 'an']);
const ENDS_GAP = new Set([';', ':', '|', 'not', 'never', 'no']);
const NO_MENTIONS: readonly Mention[] = [];
const NO_TONGUES: readonly Tongue[] = [];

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
  /** Roughly. */
  readonly tokenCount: number;
  readonly hasSymbol: boolean;
  /** Kept here by `Symbols`. */
  possibleSymbols: readonly number[] | undefined;
  readonly mayBeForeign: boolean;
  /** The languages besides English that it may be in. */
  readonly tongues: readonly Tongue[];
  /** A comment or a line of code, as against plain words that merely stand in a fence or a data file. */
  isCode = false;
  previous: Sentence | undefined;
  next: Sentence | undefined;
  /** For an item of a list, the heading or the line with a colon that introduces it. */
  leadIn: Sentence | undefined;
  /** The classes whose words it has, in whatever order. Most sentences are set aside by these alone. */
  readonly likely: ClassSet;
  private readonly wordCount: number;
  private readonly tokeniser: Tokeniser;
  private readTokens: Token[] | undefined;
  private found: { byClass: Map<string, Mention[]>; byStart: Mention[][] } | undefined;

  constructor(view: string, span: Span, tokeniser: Tokeniser) {
    const skimmed = skim(view, span.start, span.end, tokeniser);
    this.text = view.slice(span.start, span.end);
    this.span = span;
    this.wordCount = skimmed.wordCount;
    this.hasSymbol = skimmed.hasSymbol;
    this.mayBeForeign = skimmed.mayBeForeign;
    this.likely = skimmed.likely;
    this.tokeniser = tokeniser;
    const read = this.mayBeForeign ? tokeniser.read(this.text, span.start) : undefined;
    this.readTokens = read?.tokens;
    this.tongues = read?.tongues ?? NO_TONGUES;
    this.tokenCount = read?.tokens.length ?? skimmed.tokenCount;
    if (this.tongues.length > 0) for (const name of this.mentions.keys()) this.likely.add(tokeniser.numbers.of(name));
  }

  get tokens(): Token[] {
    this.readTokens ??= this.tokeniser.read(this.text, this.span.start).tokens;
    return this.readTokens;
  }

  get mentions(): ReadonlyMap<string, readonly Mention[]> {
    this.found ??= this.findMentions();
    return this.found.byClass;
  }

  isLongerThan(tokens: number): boolean {
    return this.wordCount > tokens || this.tokens.length > tokens;
  }

  /** The word at a position, or nothing beyond either end. */
  word(at: number): string {
    const { tokens } = this;
    return at >= 0 && at < tokens.length ? (tokens[at] as Token).word.text : '';
  }

  /** The characters that follow a word, which may be no token. */
  textAfter(at: number, length: number): string {
    const end = (this.tokens[at]?.end ?? 0) - this.span.start;
    return this.text.slice(end, end + length);
  }

  startingAt(at: number): readonly Mention[] {
    this.found ??= this.findMentions();
    const { byStart } = this.found;
    return at >= 0 && at < byStart.length ? (byStart[at] as Mention[]) : NO_MENTIONS;
  }

  /** Whether a phrase of a class starts at a position. */
  is(at: number, name: string): boolean {
    if (!this.found && !this.likely.has(name)) return false;
    const mentions = this.startingAt(at);
    for (let index = 0; index < mentions.length; index++) if ((mentions[index] as Mention).name === name) return true;
    return false;
  }

  /** Whether one statement ends here and another may start. */
  isBoundary(at: number): boolean {
    const word = this.word(at);
    return word === ';' || word === ':' || word === '|' || this.is(at, 'turn');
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
    const { tokeniser, tokens } = this;
    const lexicon = tokeniser.lexicon(tongue);
    for (let from = 0; from < tokens.length; from++) {
      const { word } = tokens[from] as Token;
      if (word.symbol) continue;
      for (const opening of lexicon.openingsOf(tokeniser.listingOf(word, tongue))) {
        if (tongue === 'en' && !this.likely.holds(opening.number)) continue;
        const mention = this.phraseAt(from, opening, tongue);
        if (mention) found.push(mention);
      }
    }
  }

  private phraseAt(from: number, { number, phrase, form }: Opening, tongue: Tongue | 'en'): Mention | undefined {
    const lexicon = this.tokeniser.lexicon(tongue);
    const isEnglish = tongue === 'en';
    let to = from + 1;
    let objectFrom: number | undefined;
    for (let slot = 1; slot < lexicon.lengthOf(phrase); slot++) {
      const gap = lexicon.gapBefore(phrase, slot);
      // Other languages put particles and articles between words more freely than a list could spell out.
      const at = this.fill(phrase, slot, tongue, to, gap + (isEnglish ? 0 : 1));
      if (at < 0) return undefined;
      if (gap > 0 && at > to) objectFrom ??= to;
      to = at + 1;
    }
    const name = this.tokeniser.numbers.names[number] as string;
    return { name, sentence: this, from, to, objectFrom: objectFrom ?? to, form, isEnglish };
  }

  /** The position of the word that fills a slot. Articles are passed over, and a gap holds no stop or negation. */
  private fill(phrase: number, slot: number, tongue: Tongue | 'en', from: number, gap: number): number {
    const { tokeniser, tokens } = this;
    const lexicon = tokeniser.lexicon(tongue);
    for (let at = from, left = gap; at < tokens.length; at++) {
      const { word } = tokens[at] as Token;
      if (lexicon.fills(tokeniser.listingOf(word, tongue), phrase, slot)) return at;
      if (ARTICLES.has(word.text)) continue;
      if (left-- === 0 || ENDS_GAP.has(word.text)) break;
    }
    return -1;
  }
}
