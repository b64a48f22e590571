import type { Interval } from '../../trial/statistics.ts';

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

export function money(dollars: number): string {
  return `$${dollars.toFixed(dollars > 0 && dollars < 0.1 ? 3 : 2)}`;
}
