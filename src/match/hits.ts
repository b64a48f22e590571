import { mergedOffsets, NO_OFFSETS } from '../formats/sorted.ts';
import type { Span } from '../model.ts';

/** The count of anchors for a pattern that could match anywhere. */
export const ANYWHERE = 1 << 24;
/** A record has a way's fact, pattern and count of needs, then the needs. The rarest is first, and is the anchor. */
export const [FACT, PATTERN, COUNT, NEEDS] = [0, 1, 2, 3];
/** A need has the range of the table that holds its offsets, and its place in the way. */
export const [FIRST, LAST, FROM, TO, NEED_SIZE] = [0, 1, 2, 3, 4];

/** Most ways that have all their literals somewhere have few anchors, and none with the rest nearby. */
const ANCHORS_TRIED_AT_ONCE = 16;

/** Where matches of one of a fact's patterns can start. */
export interface Window extends Span {
  pattern: number;
}

/**
 * The ways to match that have all their literals in one text, and where those are. One table holds, in turn: where
 * each fact's records start, or zero; the records; -1; and each need's offsets, ascending. An offset is that of a
 * literal's last character.
 */
export class Hits {
  private readonly table: Int32Array;
  private readonly firstRecord: number;

  constructor(table: Int32Array, firstRecord: number) {
    this.table = table;
    this.firstRecord = firstRecord;
  }

  /** The numbers that it keeps, beyond what any text costs. */
  get size(): number {
    return this.table.length - this.firstRecord;
  }

  /** Adds, by fact, at most how many places its matches could be at. */
  countAnchors(counts: Int32Array, length: number): void {
    const { table } = this;
    for (let way = this.firstRecord; table[way] !== -1; way = after(table, way)) {
      const fact = table[way] as number;
      const count = table[way + COUNT] === 0 ? ANYWHERE : dropLoneAnchors(table, way, length);
      counts[fact] = Math.min(ANYWHERE, (counts[fact] as number) + count);
    }
  }

  mayMatch(fact: number, start: number, end: number): boolean {
    const { table } = this;
    for (let way = table[fact] as number; way !== 0 && table[way] === fact; way = after(table, way)) {
      if (table[way + COUNT] === 0) return true;
      const last = table[way + NEEDS + LAST] as number;
      for (let at = firstFrom(table, way + NEEDS, start); at < last && (table[at] as number) < end; at++) {
        if (earliestStart(table, way, table[at] as number, start, end) >= 0) return true;
      }
    }
    return false;
  }

  /** Ascending offsets such that each match holds one. Null when one could be anywhere. */
  anchors(fact: number, length: number): readonly number[] | null {
    const { table } = this;
    let anchors = NO_OFFSETS;
    for (let way = table[fact] as number; way !== 0 && table[way] === fact; way = after(table, way)) {
      if (table[way + COUNT] === 0) return null;
      const last = table[way + NEEDS + LAST] as number;
      let at = table[way + NEEDS + FIRST] as number;
      if (at === last) continue;
      const more: number[] = [];
      for (; at < last; at++) {
        if (earliestStart(table, way, table[at] as number, 0, length) >= 0) more.push(table[at] as number);
      }
      anchors = mergedOffsets(anchors, more);
    }
    return anchors;
  }

  /** For the matches that lie within a span, sorted by pattern and then by end. */
  windows(fact: number, start: number, end: number): Window[] {
    const { table } = this;
    const windows: Window[] = [];
    let isSorted = true;
    for (let way = table[fact] as number; way !== 0 && table[way] === fact; way = after(table, way)) {
      const pattern = table[way + PATTERN] as number;
      const before = windows.length;
      if (table[way + COUNT] === 0) windows.push({ start, end, pattern });
      else {
        const last = table[way + NEEDS + LAST] as number;
        for (let at = firstFrom(table, way + NEEDS, start); at < last && (table[at] as number) < end; at++) {
          const anchor = table[at] as number;
          const earliest = earliestStart(table, way, anchor, start, end);
          if (earliest >= 0) windows.push({ start: earliest, end: anchor + 1, pattern });
        }
      }
      if (before > 0 && before < windows.length && windows[before - 1]?.pattern === pattern) isSorted = false;
    }
    return isSorted ? windows : windows.sort(byPatternAndEnd);
  }
}

/** Steps over a way's first anchors while they lack its other needs, and returns how many are left. */
function dropLoneAnchors(table: Int32Array, way: number, length: number): number {
  const last = table[way + NEEDS + LAST] as number;
  let at = table[way + NEEDS + FIRST] as number;
  const limit = Math.min(last, at + ANCHORS_TRIED_AT_ONCE);
  while (at < limit && earliestStart(table, way, table[at] as number, 0, length) < 0) at++;
  table[way + NEEDS + FIRST] = at;
  return last - at;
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

function byPatternAndEnd(left: Window, right: Window): number {
  return left.pattern - right.pattern || left.end - right.end;
}
