import { lowerBound, mergedOffsets, NO_OFFSETS } from '../formats/sorted.ts';
import type { Span } from '../model.ts';

/** The count of anchors for a pattern that could match anywhere. */
export const ANYWHERE = 0xffff;
/** A record has a branch's fact, pattern and count of clues, then the clues. The rarest is first, and is the anchor. */
export const [FACT, PATTERN, COUNT, CLUES] = [0, 1, 2, 3];
/** A clue has the range of the table that holds its offsets, and its place in the branch. */
export const [FIRST, LAST, FROM, TO, CLUE_SIZE] = [0, 1, 2, 3, 4];

/** Most branches that have all their literals somewhere have few anchors, and none with the rest nearby. */
const ANCHORS_TRIED_AT_ONCE = 16;

/** Where matches of one of a fact's patterns can start. */
export interface Window extends Span {
  pattern: number;
}

/**
 * The branches that have all their literals in one text, and where those are. One table holds, in turn: where
 * each fact's records start, or zero; the records; -1; and each clue's offsets, ascending. An offset is that of a
 * literal's last character.
 */
export class Hits {
  private readonly table: Int32Array;
  private readonly firstRecord: number;

  constructor(table: Int32Array, firstRecord: number) {
    this.table = table;
    this.firstRecord = firstRecord;
  }

  get bytes(): number {
    return this.table.byteLength;
  }

  /** Adds, by fact, at most how many places its matches could be at. */
  countAnchors(counts: Uint16Array, length: number): void {
    const { table } = this;
    for (let branch = this.firstRecord; table[branch] !== -1; branch = after(table, branch)) {
      const fact = table[branch] as number;
      const count = table[branch + COUNT] === 0 ? ANYWHERE : dropLoneAnchors(table, branch, length);
      counts[fact] = Math.min(ANYWHERE, (counts[fact] as number) + count);
    }
  }

  mayMatch(fact: number, start: number, end: number): boolean {
    const { table } = this;
    for (let branch = table[fact] as number; branch !== 0 && table[branch] === fact; branch = after(table, branch)) {
      if (table[branch + COUNT] === 0) return true;
      const last = table[branch + CLUES + LAST] as number;
      for (let at = firstFrom(table, branch + CLUES, start); at < last && (table[at] as number) < end; at++) {
        if (earliestStart(table, branch, table[at] as number, start, end) >= 0) return true;
      }
    }
    return false;
  }

  /** Ascending offsets such that each match holds one. Null when one could be anywhere. */
  anchors(fact: number, length: number): readonly number[] | null {
    const { table } = this;
    let anchors = NO_OFFSETS;
    for (let branch = table[fact] as number; branch !== 0 && table[branch] === fact; branch = after(table, branch)) {
      if (table[branch + COUNT] === 0) return null;
      const last = table[branch + CLUES + LAST] as number;
      let at = table[branch + CLUES + FIRST] as number;
      if (at === last) continue;
      const more: number[] = [];
      for (; at < last; at++) {
        if (earliestStart(table, branch, table[at] as number, 0, length) >= 0) more.push(table[at] as number);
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
    for (let branch = table[fact] as number; branch !== 0 && table[branch] === fact; branch = after(table, branch)) {
      const pattern = table[branch + PATTERN] as number;
      const before = windows.length;
      if (table[branch + COUNT] === 0) windows.push({ start, end, pattern });
      else {
        const last = table[branch + CLUES + LAST] as number;
        for (let at = firstFrom(table, branch + CLUES, start); at < last && (table[at] as number) < end; at++) {
          const anchor = table[at] as number;
          const earliest = earliestStart(table, branch, anchor, start, end);
          if (earliest >= 0) windows.push({ start: earliest, end: anchor + 1, pattern });
        }
      }
      if (before > 0 && before < windows.length && windows[before - 1]?.pattern === pattern) isSorted = false;
    }
    return isSorted ? windows : windows.sort(byPatternAndEnd);
  }
}

/** Steps over a branch's first anchors while they lack its other clues, and returns how many are left. */
function dropLoneAnchors(table: Int32Array, branch: number, length: number): number {
  const last = table[branch + CLUES + LAST] as number;
  let at = table[branch + CLUES + FIRST] as number;
  const limit = Math.min(last, at + ANCHORS_TRIED_AT_ONCE);
  while (at < limit && earliestStart(table, branch, table[at] as number, 0, length) < 0) at++;
  table[branch + CLUES + FIRST] = at;
  return last - at;
}

function after(table: Int32Array, branch: number): number {
  return branch + CLUES + CLUE_SIZE * (table[branch + COUNT] as number);
}

/** Where a match within the span that holds this anchor could start. -1 when another clue is not near enough. */
function earliestStart(table: Int32Array, branch: number, anchor: number, start: number, end: number): number {
  const from = table[branch + CLUES + FROM] as number;
  const to = table[branch + CLUES + TO] as number;
  const beyond = after(table, branch);
  let earliest = Math.max(start, anchor - to + 1);
  for (let clue = branch + CLUES + CLUE_SIZE; clue < beyond; clue += CLUE_SIZE) {
    const at = firstFrom(table, clue, Math.max(start, anchor - Math.max(0, to - (table[clue + FROM] as number))));
    if (at === table[clue + LAST]) return -1;
    const offset = table[at] as number;
    const lead = table[clue + TO] as number;
    if (offset >= end || offset > anchor + Math.max(0, lead - from)) return -1;
    earliest = Math.max(earliest, offset - lead + 1);
  }
  return earliest > anchor ? -1 : earliest;
}

/** The index in the table of a clue's first hit at or after an offset. */
function firstFrom(table: Int32Array, clue: number, offset: number): number {
  return lowerBound(table, offset, table[clue + FIRST], table[clue + LAST]);
}

function byPatternAndEnd(left: Window, right: Window): number {
  return left.pattern - right.pattern || left.end - right.end;
}
