import type { Fact, Location, Span } from '../model.ts';
import type { Clause, Place, Rule } from './definitions.ts';

export interface RuleClause {
  rule: Rule;
  clause: Clause;
}

/**
 * The facts of one text, which inspection gives and judgement asks. Pattern facts are found on demand, so a common
 * word costs nothing until the rest of some rule is near it. Facts are named by index; offsets are the folded view's.
 */
export interface Evidence {
  readonly path: string;
  /** In the order of the rules, the clauses that are worth trying. No other holds here. */
  clauses(): RuleClause[];
  /** Visits the units of a clause's scope in which it could hold, as one job of the budget. */
  eachUnit(clause: Clause, visit: (unit: Span) => void): void;
  /** Sorted by start. Without a unit it searches the whole text, as a job of its own. */
  find(fact: number, unit?: Span): readonly Fact[];
  isIn(place: Place, offset: number): boolean;
  /** The characters of a span before they were folded. */
  written(span: Span): string;
  locate(span: Span): Location;
  /** Frees what was kept to answer quickly. Questions can still be asked. */
  release(): void;
}
