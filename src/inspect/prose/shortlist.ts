import type { Saying, WordClass } from '../../rules/definitions.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import { earlierOf } from './binding.ts';
import { neighbourhood } from './sayings.ts';
import type { Sentence } from './sentence.ts';

const NEGATIONS = ['not', 'no', 'without', 'not-behind'];
/** Stands for every class that has a `match`, since any symbol might belong to one. */
const SYMBOL = '';

export interface Candidate {
  /** The fact of the clause that has the saying. */
  fact: string;
  saying: Saying;
}

/** Rules out the sayings for which a sentence lacks words, before any work is spent on its grammar. */
export class Shortlist {
  private readonly rules: RuleSet;
  private readonly byHead = new Map<string, Candidate[]>();

  constructor(rules: RuleSet) {
    this.rules = rules;
    for (const [fact, sayings] of Object.entries(rules.compiled.sayings)) {
      for (const saying of sayings) {
        const candidate = { fact, saying };
        for (const name of new Set(this.listedClasses(saying.head)))
          this.byHead.set(name, [...(this.byHead.get(name) ?? []), candidate]);
      }
    }
  }

  of(sentence: Sentence): Candidate[] {
    const possible: Candidate[] = [];
    for (const name of sentence.symbols.length > 0 ? [SYMBOL, ...sentence.likely] : sentence.likely) {
      const candidates = this.byHead.get(name);
      if (!candidates) continue;
      for (const one of candidates)
        if (this.maySay(one.saying, sentence) && !possible.includes(one)) possible.push(one);
    }
    return possible;
  }

  private listedClasses(names: readonly string[]): string[] {
    return names.flatMap((name) => {
      const { match, says = [] } = this.rules.compiled.words[name] as WordClass;
      return [name, ...(match ? [SYMBOL] : []), ...says.flatMap(({ head }) => this.listedClasses(head))];
    });
  }

  private maySay({ negated, head, object, place, with: others, near }: Saying, sentence: Sentence): boolean {
    if (negated && !sentence.leadIn && !this.mayHave(NEGATIONS, sentence)) return false;
    if (place && !this.mayHave(place, sentence)) return false;
    for (const names of others) if (!this.mayHave(names, sentence)) return false;
    if (object && !this.mayHave(object, sentence) && !this.mayPointTo(object, sentence)) return false;
    for (const names of near) if (!neighbourhood(sentence).some((other) => this.mayHave(names, other))) return false;
    return this.mayHave(head, sentence);
  }

  private mayPointTo(names: readonly string[], sentence: Sentence): boolean {
    for (let item = sentence.next; item?.leadIn === sentence; item = item.next)
      if (this.mayHave(names, item)) return true;
    return sentence.likely.has('pronoun') && earlierOf(sentence).some((earlier) => this.mayHave(names, earlier));
  }

  private mayHave(names: readonly string[], sentence: Sentence): boolean {
    for (const name of names) {
      if (sentence.likely.has(name)) return true;
      const { match, says, in: places } = this.rules.compiled.words[name] ?? {};
      if (places) return true;
      if (match) for (const symbol of sentence.symbols) if (this.rules.expression(match).test(symbol)) return true;
      if (says)
        for (const saying of says)
          if (this.mayHave(saying.head, sentence) && this.maySay(saying, sentence)) return true;
    }
    return false;
  }
}
