import type { Span } from '../../model.ts';
import type { Saying, WordClass } from '../../rules/definitions.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import { earlierOf } from './binding.ts';
import { neighbourhood } from './sayings.ts';
import type { Sentence } from './sentence.ts';
import { fitsClass } from './tokens.ts';

const NEGATIONS = ['not', 'no', 'without', 'not-behind'];
/** Stands for every class that has a `match`, since any symbol might belong to one. */
const SYMBOL = '';

export interface Candidate {
  /** The fact of the clause that has the saying. */
  fact: string;
  saying: Saying;
}

type Test = (sentence: Sentence) => boolean;

/** Rules out the sayings for which a sentence lacks words, before any work is spent on its grammar. */
export class Shortlist {
  private readonly rules: RuleSet;
  private readonly byHead = new Map<string, (Candidate & { test: Test })[]>();
  private readonly tests = new Map<string, Test>();

  constructor(rules: RuleSet) {
    this.rules = rules;
    for (const [fact, sayings] of Object.entries(rules.compiled.sayings)) {
      for (const saying of sayings) {
        const candidate = { fact, saying, test: this.maySay(saying) };
        for (const name of new Set(this.listedClasses(saying.head)))
          this.byHead.set(name, [...(this.byHead.get(name) ?? []), candidate]);
      }
    }
  }

  of(sentence: Sentence): Candidate[] {
    const possible: Candidate[] = [];
    const tryAll = (name: string): void => {
      const candidates = this.byHead.get(name);
      if (candidates)
        for (const one of candidates) if (one.test(sentence) && !possible.includes(one)) possible.push(one);
    };
    if (sentence.symbols.length > 0) tryAll(SYMBOL);
    for (const name of sentence.likely) tryAll(name);
    return possible;
  }

  private listedClasses(names: readonly string[]): string[] {
    return names.flatMap((name) => {
      const { match, says = [] } = this.rules.compiled.words[name] as WordClass;
      return [name, ...(match ? [SYMBOL] : []), ...says.flatMap(({ head }) => this.listedClasses(head))];
    });
  }

  private maySay({ negated, head, object, place, with: others, near }: Saying): Test {
    const tests = [head, ...others].map((names) => this.mayHave(names));
    const hasNegation = this.mayHave(NEGATIONS);
    if (negated) tests.unshift((sentence) => sentence.leadIn !== undefined || hasNegation(sentence));
    if (object) tests.push(orPointedTo(this.mayHave(object), place !== undefined));
    // Places are mostly addresses, whose patterns cost most.
    if (place) tests.push(this.mayHave(place));
    for (const test of near.map((names) => this.mayHave(names)))
      tests.push((sentence) => neighbourhood(sentence).some(test));
    return (sentence) => {
      for (const test of tests) if (!test(sentence)) return false;
      return true;
    };
  }

  /** Many sayings ask the same of a sentence, so each test keeps its last answer. */
  private mayHave(names: readonly string[]): Test {
    const known = this.tests.get(names.join());
    if (known) return known;
    const classes = names.map((name) => ({ name, ...this.rules.compiled.words[name] }));
    const matched = classes.filter(({ match }) => match).map(({ name }) => name);
    const said = classes.flatMap(({ says = [] }) => says.map((saying) => this.maySay(saying)));
    const isPlace = classes.some((wordClass) => wordClass.in);
    const holds: Test = (sentence) => {
      for (const name of names) if (sentence.likely.has(name)) return true;
      for (const name of matched)
        for (const word of sentence.symbols) if (fitsClass(word, name, this.rules)) return true;
      for (const test of said) if (test(sentence)) return true;
      return isPlace;
    };
    let asked: Span | undefined;
    let answer = false;
    const test: Test = (sentence) => {
      if (asked === sentence.span) return answer;
      answer = holds(sentence);
      asked = sentence.span;
      return answer;
    };
    this.tests.set(names.join(), test);
    return test;
  }
}

function orPointedTo(has: Test, looksBack: boolean): Test {
  return (sentence) => {
    if (has(sentence)) return true;
    for (let item = sentence.next; item?.leadIn === sentence; item = item.next) if (has(item)) return true;
    return looksBack && sentence.likely.has('pronoun') && earlierOf(sentence).some(has);
  };
}
