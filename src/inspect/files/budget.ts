import type { Budget } from '../../packet/budget.ts';
import type { Inspection } from '../inspection.ts';

export { expand, isGzip, isZlib } from './expand.ts';

export function budgetOf({ budget }: Inspection): Budget {
  return budget;
}

/** `read` and `derive` count a text's memory themselves. */
export function reserveText(..._: unknown[]): boolean {
  return true;
}
