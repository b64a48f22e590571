import { Budget, type Meter } from '../../packet/budget.ts';
import { DEFAULT_LIMITS } from '../../packet/limits.ts';

/** The parsing of one file, however many times it is read. Both methods throw `OverBudget`. */
export interface ParseJob extends Meter {
  checkDepth(depth: number): void;
}

/** Outside a scan, the default limits apply to the one text. */
export function parseJob(characters: number, path = '', budget = new Budget(DEFAULT_LIMITS)): ParseJob {
  const meter = budget.meter(path, characters);
  return { spend: (steps) => meter.spend(steps), checkDepth: (depth) => budget.checkDepth(depth) };
}
