import type { Saying } from '../../rules/definitions.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import { earlierOf } from './binding.ts';
import type { ClassNumbers } from './classes.ts';
import { neighbourhood } from './sayings.ts';
import type { Sentence } from './sentence.ts';
import { fitsClass, type Word } from './tokens.ts';

const NEGATIONS = ['not', 'no', 'without', 'not-behind'];

export interface Candidate {
  /** The fact of the clause that has the saying. */
  fact: string;
  saying: Saying;
}

/** A list of classes, any of which will do, by the ways in which a sentence can have one. */
interface Choice {
  numbers: number[];
  /** One of them is a place, which no word shows. */
  isPlace: boolean;
  /** The names of those that have a `match`. */
  matched: string[];
  /** The sayings of those that are defined by sayings. */
  said: Outline[];
}

/** The words without which a saying cannot hold. */
interface Outline {
  negated: boolean;
  /** The head, and each list after "+". */
  own: Choice[];
  object: Choice | undefined;
  /** Its object may stand in an earlier sentence. */
  looksBack: boolean;
  /** Mostly addresses, whose patterns cost most, so it is tested late. */
  place: Choice | undefined;
  near: Choice[];
}

interface Listed extends Candidate {
  outline: Outline | undefined;
  /** The last sentence that it was tried on. */
  triedOn: number;
}

/** Rules out the sayings for which a sentence lacks words, before any work is spent on its grammar. */
export class Shortlist {
  private readonly rules: RuleSet;
  private readonly numbers: ClassNumbers;
  private readonly byHead: (Listed[] | undefined)[];
  /** Those whose head has a `match`, since any symbol might fit it. */
  private readonly bySymbol: Listed[] = [];
  private readonly negations: Choice;
  private readonly pronoun: number;
  private sentences = 0;

  constructor(rules: RuleSet, numbers: ClassNumbers) {
    this.rules = rules;
    this.numbers = numbers;
    this.byHead = new Array(numbers.count).fill(undefined);
    this.negations = this.choiceOf(NEGATIONS);
    this.pronoun = numbers.of('pronoun');
    for (const [fact, sayings] of Object.entries(rules.compiled.sayings))
      for (const saying of sayings) this.list(saying.head, { fact, saying, outline: undefined, triedOn: 0 });
  }

  of(sentence: Sentence): Candidate[] {
    const possible: Candidate[] = [];
    const { members } = sentence.likely;
    this.sentences++;
    if (sentence.symbols.length > 0) this.addPossible(this.bySymbol, sentence, possible);
    for (let at = 0; at < members.length; at++) {
      const listed = this.byHead[members[at] as number];
      if (listed) this.addPossible(listed, sentence, possible);
    }
    return possible;
  }

  private list(heads: readonly string[], listed: Listed): void {
    for (const name of heads) {
      const { match, says = [] } = this.rules.compiled.words[name] ?? {};
      const number = this.numbers.of(name);
      this.byHead[number] = [...(this.byHead[number] ?? []), listed];
      if (match) this.bySymbol.push(listed);
      for (const { head } of says) this.list(head, listed);
    }
  }

  private addPossible(all: readonly Listed[], sentence: Sentence, possible: Candidate[]): void {
    for (let at = 0; at < all.length; at++) {
      const listed = all[at] as Listed;
      if (listed.triedOn === this.sentences) continue;
      listed.triedOn = this.sentences;
      listed.outline ??= this.outlineOf(listed.saying);
      // A pattern is costly to compile, so at first any symbol is taken to fit it.
      if (this.maySay(listed.outline, sentence, false) && this.maySay(listed.outline, sentence, true))
        possible.push(listed);
    }
  }

  private outlineOf({ negated, head, object, place, with: others, near }: Saying): Outline {
    return {
      negated,
      own: [head, ...others].map((names) => this.choiceOf(names)),
      object: object && this.choiceOf(object),
      looksBack: place !== undefined,
      place: place && this.choiceOf(place),
      near: near.map((names) => this.choiceOf(names)),
    };
  }

  private choiceOf(names: readonly string[]): Choice {
    const choice: Choice = { numbers: [], isPlace: false, matched: [], said: [] };
    for (const name of names) {
      const { match, says = [], in: places } = this.rules.compiled.words[name] ?? {};
      choice.numbers.push(this.numbers.of(name));
      if (places) choice.isPlace = true;
      if (match) choice.matched.push(name);
      for (const saying of says) choice.said.push(this.outlineOf(saying));
    }
    return choice;
  }

  private maySay(
    { negated, own, object, looksBack, place, near }: Outline,
    sentence: Sentence,
    isExact: boolean,
  ): boolean {
    if (negated && !sentence.leadIn && !this.mayHave(this.negations, sentence, isExact)) return false;
    for (let at = 0; at < own.length; at++) if (!this.mayHave(own[at] as Choice, sentence, isExact)) return false;
    if (object && !this.mayHave(object, sentence, isExact) && !this.mayPointTo(object, sentence, looksBack, isExact))
      return false;
    if (place && !this.mayHave(place, sentence, isExact)) return false;
    for (let at = 0; at < near.length; at++)
      if (!this.anyMayHave(near[at] as Choice, neighbourhood(sentence), isExact)) return false;
    return true;
  }

  private mayPointTo(choice: Choice, sentence: Sentence, looksBack: boolean, isExact: boolean): boolean {
    for (let item = sentence.next; item?.leadIn === sentence; item = item.next)
      if (this.mayHave(choice, item, isExact)) return true;
    return looksBack && sentence.likely.holds(this.pronoun) && this.anyMayHave(choice, earlierOf(sentence), isExact);
  }

  private anyMayHave(choice: Choice, sentences: readonly Sentence[], isExact: boolean): boolean {
    for (let at = 0; at < sentences.length; at++)
      if (this.mayHave(choice, sentences[at] as Sentence, isExact)) return true;
    return false;
  }

  private mayHave({ numbers, isPlace, matched, said }: Choice, sentence: Sentence, isExact: boolean): boolean {
    const { likely, symbols } = sentence;
    if (isPlace) return true;
    for (let at = 0; at < numbers.length; at++) if (likely.holds(numbers[at] as number)) return true;
    for (let at = 0; at < matched.length; at++) {
      for (let symbol = 0; symbol < symbols.length; symbol++)
        if (!isExact || fitsClass(symbols[symbol] as Word, matched[at] as string, this.rules)) return true;
    }
    for (let at = 0; at < said.length; at++) if (this.maySay(said[at] as Outline, sentence, isExact)) return true;
    return false;
  }
}
