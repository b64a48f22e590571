import type { Span } from '../model.ts';

export const NO_OFFSETS: readonly number[] = [];

/** The index of the first offset that is at least `value`, in an ascending list or an ascending range of one. */
export function lowerBound(offsets: ArrayLike<number>, value: number, from = 0, to = offsets.length): number {
  let low = from;
  let high = to;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((offsets[middle] as number) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The index of the first span that starts at or after `offset`, in a list sorted by start. */
export function firstFrom(spans: readonly Span[], offset: number): number {
  let low = 0;
  let high = spans.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((spans[middle] as Span).start < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function byStart(left: Span, right: Span): number {
  return left.start - right.start;
}

/** Sorted, with overlapping spans joined. */
export function merged(spans: readonly Span[]): Span[] {
  const result: Span[] = [];
  for (const { start, end } of spans.toSorted(byStart)) {
    const last = result.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else result.push({ start, end });
  }
  return result;
}

/** Whether one of these sorted, separate spans holds the offset. */
export function covers(spans: readonly Span[], offset: number): boolean {
  const span = spans[firstFrom(spans, offset + 1) - 1];
  return span !== undefined && offset < span.end;
}

/** Two ascending lists as one. */
export function mergedOffsets(left: readonly number[], right: readonly number[]): readonly number[] {
  if (left.length === 0 || right.length === 0) return left.length === 0 ? right : left;
  const offsets: number[] = [];
  for (let one = 0, other = 0; one < left.length || other < right.length; ) {
    const takesLeft =
      other === right.length || (one < left.length && (left[one] as number) <= (right[other] as number));
    offsets.push((takesLeft ? left[one++] : right[other++]) as number);
  }
  return offsets;
}

/** Whether any of these spans, which are sorted, starts within a span. */
export function startsIn(spans: readonly Span[], { start, end }: Span): boolean {
  return (spans[firstFrom(spans, start)]?.start ?? end) < end;
}
