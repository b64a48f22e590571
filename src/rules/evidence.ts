import type { Fact, Location, Span } from '../model.ts';
import type { Place, Scope } from './definitions.ts';

/**
 * The facts of one text, which inspection gives and judgement asks. Pattern facts are found on demand, so a common
 * word costs nothing until the rest of some rule is near it. Facts are named by index; offsets are the folded view's.
 */
export interface Evidence {
  readonly path: string;
  readonly length: number;
  /** By fact: at most how many places it could be at. Zero rules it out. */
  readonly anchorCounts: Int32Array;
  /** Ascending offsets such that each of these facts holds one, or null when one could be anywhere. */
  anchors(facts: readonly number[]): readonly number[] | null;
  /** Whether the literals of any of these facts are there. */
  mayHold(facts: readonly number[], start: number, end: number): boolean;
  /** Whether a fact would be found if no place were asked about. */
  hasWords(fact: number, span: Span): boolean;
  /** Sorted by start. */
  find(fact: number, span?: Span): readonly Fact[];
  unitAt(scope: Scope, offset: number): Span;
  isIn(place: Place, offset: number): boolean;
  locate(span: Span): Location;
  /** Frees what was kept to answer quickly. Questions can still be asked. */
  release(): void;
  /** Counts work against this text's bound. */
  spend(characters: number): void;
  /** What follows is counted as a job of its own. */
  startJob(): void;
}
