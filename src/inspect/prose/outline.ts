import type { Saying } from '../../rules/definitions.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import type { ClassNumbers } from './classes.ts';
import { earlierOf } from './objects.ts';
import { neighbourhood } from './sayings.ts';
import type { Sentence } from './sentence.ts';
import type { Symbols } from './symbols.ts';

const NEGATIONS = ['not', 'no', 'without', 'not-behind'];

/** A list of classes, any of which will do, by the ways in which a sentence can have one. */
export interface Choice {
  numbers: number[];
  /** One of them is a place, which no word shows. */
  isPlace: boolean;
  /** Those that have a `match`. */
  matched: number[];
  /** The sayings of those that are defined by sayings. */
  said: Outline[];
}

/** The words without which a saying cannot hold. */
export interface Outline {
  negated: boolean;
  /** The head, and each list after "+". */
  own: Choice[];
  object: Choice | undefined;
  /** The class of the words by which its object can stand in an earlier sentence. */
  pointer: number;
  /** Mostly addresses, whose patterns cost most, so it is tested late. */
  place: Choice | undefined;
  near: Choice[];
}

/** Makes the outlines of one rule set's sayings. */
export class Outliner {
  readonly negations: Choice;
  private readonly rules: RuleSet;
  private readonly numbers: ClassNumbers;
  private readonly choices = new Map<string, Choice>();

  constructor(rules: RuleSet, numbers: ClassNumbers) {
    this.rules = rules;
    this.numbers = numbers;
    this.negations = this.choiceOf(NEGATIONS);
  }

  outlineOf({ negated, head, object, place, with: others, near }: Saying): Outline {
    return {
      negated,
      own: [head, ...others].map((names) => this.choiceOf(names)),
      object: object && this.choiceOf(object),
      pointer: this.numbers.of(place ? 'pronoun' : 'it-word'),
      place: place && this.choiceOf(place),
      near: near.map((names) => this.choiceOf(names)),
    };
  }

  private choiceOf(names: readonly string[]): Choice {
    const key = names.join();
    const known = this.choices.get(key);
    if (known) return known;
    const choice: Choice = { numbers: [], isPlace: false, matched: [], said: [] };
    this.choices.set(key, choice);
    for (const name of names) {
      const { match, says = [], in: places } = this.rules.compiled.words[name] ?? {};
      choice.numbers.push(this.numbers.of(name));
      if (places) choice.isPlace = true;
      if (match) choice.matched.push(this.numbers.of(name));
      for (const saying of says) choice.said.push(this.outlineOf(saying));
    }
    return choice;
  }
}

/** Whether the sentences of one text have the words of an outline, in whatever order. */
export class OutlineTest {
  readonly symbols: Symbols;
  private readonly negations: Choice;

  constructor({ negations }: Outliner, symbols: Symbols) {
    this.negations = negations;
    this.symbols = symbols;
  }

  /** A pattern is costly to compile, so at first a symbol that has its literals is taken to fit it. */
  passes(outline: Outline, sentence: Sentence): boolean {
    return this.maySay(outline, sentence, false) && this.maySay(outline, sentence, true);
  }

  private maySay(
    { negated, own, object, pointer, place, near }: Outline,
    sentence: Sentence,
    isExact: boolean,
  ): boolean {
    if (negated && !sentence.leadIn && !this.mayHave(this.negations, sentence, isExact)) return false;
    for (let at = 0; at < own.length; at++) if (!this.mayHave(own[at] as Choice, sentence, isExact)) return false;
    if (object && !this.mayHave(object, sentence, isExact) && !this.mayPointTo(object, sentence, pointer, isExact))
      return false;
    if (place && !this.mayHave(place, sentence, isExact)) return false;
    for (let at = 0; at < near.length; at++)
      if (!this.anyMayHave(near[at] as Choice, neighbourhood(sentence), isExact)) return false;
    return true;
  }

  private mayPointTo(choice: Choice, sentence: Sentence, pointer: number, isExact: boolean): boolean {
    for (let item = sentence.next; item?.leadIn === sentence; item = item.next)
      if (this.mayHave(choice, item, isExact)) return true;
    return sentence.likely.holds(pointer) && this.anyMayHave(choice, earlierOf(sentence), isExact);
  }

  private anyMayHave(choice: Choice, sentences: readonly Sentence[], isExact: boolean): boolean {
    for (let at = 0; at < sentences.length; at++)
      if (this.mayHave(choice, sentences[at] as Sentence, isExact)) return true;
    return false;
  }

  private mayHave({ numbers, isPlace, matched, said }: Choice, sentence: Sentence, isExact: boolean): boolean {
    const { likely } = sentence;
    const { symbols } = this;
    if (isPlace) return true;
    for (let at = 0; at < numbers.length; at++) if (likely.holds(numbers[at] as number)) return true;
    for (let at = 0; sentence.hasSymbol && at < matched.length; at++) {
      const number = matched[at] as number;
      if (isExact ? symbols.of(number, sentence).length > 0 : symbols.possibleIn(sentence).includes(number))
        return true;
    }
    for (let at = 0; at < said.length; at++) if (this.maySay(said[at] as Outline, sentence, isExact)) return true;
    return false;
  }
}
