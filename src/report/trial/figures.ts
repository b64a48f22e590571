import type { Interval } from '../../trial/statistics.ts';
import { ENOUGH_CASES } from '../../trial/summary.ts';

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function percentRange([low, high]: Interval): string {
  return `${Math.round(low * 100)}-${percent(high)}`;
}

/** A difference of shares, with its sign. */
export function points(difference: number): string {
  return `${difference > 0 ? '+' : ''}${(difference * 100).toFixed(1)}`;
}

export function pointsRange([low, high]: Interval): string {
  return `${points(low)} to ${points(high)}`;
}

/** Where there is no room for a caveat, an interval from too few cases is left out. */
export function gainText({ gain, interval, cases }: { gain: number; interval: Interval; cases: number }): string {
  return `${points(gain)} (${cases < ENOUGH_CASES ? 'too few tasks' : pointsRange(interval)})`;
}

export function money(dollars: number): string {
  return `$${dollars.toFixed(dollars > 0 && dollars < 0.1 ? 3 : 2)}`;
}
