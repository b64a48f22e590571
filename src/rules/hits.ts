import type { Span } from '../model.ts';

/** The count of anchors for a pattern that could match anywhere. */
export const ANYWHERE = 1 << 24;
/** A record has a way's pattern, fact and count of needs, then the needs. The rarest is first, and is the anchor. */
export const [PATTERN, FACT, COUNT, NEEDS] = [0, 1, 2, 3];
/** A need has the range of the table that holds its offsets, and its place in the way. */
export const [FIRST, LAST, FROM, TO, NEED_SIZE] = [0, 1, 2, 3, 4];

const NO_WINDOWS: readonly Span[] = [];

/**
 * The ways to match that have all their literals in one text, and where those are. One table holds, in turn: where
 * each pattern's records start, or zero; the records; -1; and each need's offsets, ascending. An offset is that of a
 * literal's last character.
 */
export class Hits {
  private readonly table: Int32Array;
  private readonly firstRecord: number;

  constructor(table: Int32Array, firstRecord: number) {
    this.table = table;
    this.firstRecord = firstRecord;
  }

  /** Adds, by fact, at most how many places its matches could be at. */
  countAnchors(counts: Int32Array): void {
    const { table } = this;
    for (let way = this.firstRecord; table[way + PATTERN] !== -1; way = after(table, way)) {
      const anchor = way + NEEDS;
      const fact = table[way + FACT] as number;
      const count =
        table[way + COUNT] === 0 ? ANYWHERE : (table[anchor + LAST] as number) - (table[anchor + FIRST] as number);
      counts[fact] = Math.min(ANYWHERE, (counts[fact] as number) + count);
    }
  }

  mayMatch(pattern: number, start: number, end: number): boolean {
    const { table } = this;
    for (let way = table[pattern] as number; way !== 0 && table[way + PATTERN] === pattern; way = after(table, way)) {
      if (table[way + COUNT] === 0) return true;
      const last = table[way + NEEDS + LAST] as number;
      for (let at = firstFrom(table, way + NEEDS, start); at < last && (table[at] as number) < end; at++) {
        if (earliestStart(table, way, table[at] as number, start, end) >= 0) return true;
      }
    }
    return false;
  }

  /** Each ends with an anchor, which a match that starts in it holds. Null when one could start anywhere. */
  windows(pattern: number, start: number, end: number): readonly Span[] | null {
    const { table } = this;
    let windows: Span[] | undefined;
    let isSorted = true;
    let latest = 0;
    for (let way = table[pattern] as number; way !== 0 && table[way + PATTERN] === pattern; way = after(table, way)) {
      if (table[way + COUNT] === 0) return null;
      const last = table[way + NEEDS + LAST] as number;
      for (let at = firstFrom(table, way + NEEDS, start); at < last && (table[at] as number) < end; at++) {
        const anchor = table[at] as number;
        const earliest = earliestStart(table, way, anchor, start, end);
        if (earliest < 0) continue;
        windows ??= [];
        windows.push({ start: earliest, end: anchor + 1 });
        if (anchor < latest) isSorted = false;
        latest = anchor;
      }
    }
    if (!isSorted) windows?.sort(byEnd);
    return windows ?? NO_WINDOWS;
  }
}

function after(table: Int32Array, way: number): number {
  return way + NEEDS + NEED_SIZE * (table[way + COUNT] as number);
}

/** Where a match within the span that holds this anchor could start. -1 when another need is not near enough. */
function earliestStart(table: Int32Array, way: number, anchor: number, start: number, end: number): number {
  const from = table[way + NEEDS + FROM] as number;
  const to = table[way + NEEDS + TO] as number;
  const beyond = after(table, way);
  let earliest = Math.max(start, anchor - to + 1);
  for (let need = way + NEEDS + NEED_SIZE; need < beyond; need += NEED_SIZE) {
    const at = firstFrom(table, need, Math.max(start, anchor - Math.max(0, to - (table[need + FROM] as number))));
    if (at === table[need + LAST]) return -1;
    const offset = table[at] as number;
    const lead = table[need + TO] as number;
    if (offset >= end || offset > anchor + Math.max(0, lead - from)) return -1;
    earliest = Math.max(earliest, offset - lead + 1);
  }
  return earliest > anchor ? -1 : earliest;
}

/** The index in the table of a need's first hit at or after an offset. */
function firstFrom(table: Int32Array, need: number, offset: number): number {
  let low = table[need + FIRST] as number;
  let high = table[need + LAST] as number;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((table[middle] as number) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

function byEnd(left: Span, right: Span): number {
  return left.end - right.end;
}
