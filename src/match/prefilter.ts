import type { Automaton } from './automaton.ts';
import { CLUE_SIZE, CLUES, COUNT, FACT, FIRST, FROM, Hits, LAST, PATTERN, TO } from './hits.ts';
import { LiteralSearch } from './literal-search.ts';
import { roomFor } from './slab.ts';
import { BRANCH } from './tables.ts';

/** A literal or clue with this many hits is no longer tracked, and counts as present everywhere. */
export const SATURATED = 400_000;
/** For one text. It bounds memory, and changes no result. */
const MOST_HITS = 6_000_000;

export interface Survey {
  hits: Hits;
  /** The text in lower-case ASCII, with every offset kept. */
  plainCopy: string | null;
  hasChinese: boolean;
}

/** Finds every literal of a rule set in one pass, and keeps those of the branches that have all of theirs. */
export class Prefilter {
  private readonly automaton: Automaton;
  private readonly search: LiteralSearch;
  private readonly branches: Int32Array;
  /** Each branch's clues and nothing else, since every text reads them all. A short list is filled with one that is always met. */
  private readonly cluesByBranch: Uint32Array;
  private readonly facts: number;
  // The rest is scratch space for one text.
  /** The rows of the branches that it leaves open. */
  private readonly open: Int32Array;
  /** By clue: its hits, where its next offset goes, and one if its offsets are kept. */
  private readonly counts: Int32Array;
  private readonly cursors: Int32Array;
  private readonly isKept: Uint8Array;

  constructor(automaton: Automaton, branches: readonly number[], facts: number) {
    const { clues } = automaton;
    this.automaton = automaton;
    this.search = new LiteralSearch(automaton);
    this.branches = new Int32Array(branches);
    this.facts = Math.max(1, facts);
    this.open = new Int32Array(branches.length / BRANCH.size + 1);
    this.cluesByBranch = new Uint32Array((branches.length / BRANCH.size) * BRANCH.mostClues).fill(clues);
    for (let row = 0, first = 0; row < branches.length; row += BRANCH.size, first += BRANCH.mostClues) {
      for (let clue = 0; clue < (branches[row + BRANCH.count] as number); clue++)
        this.cluesByBranch[first + clue] = branches[row + BRANCH.clues + 3 * clue] as number;
    }
    this.counts = new Int32Array(clues + 1).fill(1);
    this.cursors = new Int32Array(clues);
    this.isKept = new Uint8Array(clues);
  }

  scan(text: string): Survey {
    // A text that is dense with literals has its commonest ones given up, until the rest fit.
    for (let saturated = SATURATED; ; saturated >>= 2) {
      const survey = this.search.run(text, MOST_HITS, saturated) && this.survey(saturated);
      if (survey) return survey;
    }
  }

  private survey(saturated: number): Survey | null {
    const { search } = this;
    this.countClues();
    const open = this.findOpenBranches();
    const offsetsStart = this.facts + this.sizeOfRecords(open) + 2;
    const end = this.makeRoom(open, offsetsStart, saturated);
    if (end - offsetsStart > MOST_HITS) return null;
    const table = new Int32Array(...roomFor(4 * end), end);
    this.writeRecords(table, open);
    this.writeOffsets(table);
    return { hits: new Hits(table, this.facts), plainCopy: search.plainCopy, hasChinese: search.hasChinese };
  }

  private countClues(): void {
    const { counts } = this;
    const { seen, seenCount, counts: byEnding } = this.search;
    const { endingStarts, endings } = this.automaton;
    counts.fill(0, 0, -1);
    for (let index = 0; index < seenCount; index++) {
      const ending = seen[index] as number;
      const count = byEnding[ending] as number;
      const last = endingStarts[ending + 1] as number;
      for (let at = endingStarts[ending] as number; at < last; at++) (counts[endings[at] as number] as number) += count;
    }
  }

  private findOpenBranches(): number {
    const { cluesByBranch, counts, open } = this;
    let found = 0;
    for (let at = 0, row = 0; at < cluesByBranch.length; at += BRANCH.mostClues, row += BRANCH.size) {
      const isAnyMissing =
        ((counts[cluesByBranch[at] as number] as number) - 1) |
        ((counts[cluesByBranch[at + 1] as number] as number) - 1) |
        ((counts[cluesByBranch[at + 2] as number] as number) - 1) |
        ((counts[cluesByBranch[at + 3] as number] as number) - 1);
      open[found] = row;
      found += ~isAnyMissing >>> 31;
    }
    return found;
  }

  private sizeOfRecords(open: number): number {
    let size = 0;
    for (let index = 0; index < open; index++)
      size += CLUES + CLUE_SIZE * (this.branches[(this.open[index] as number) + BRANCH.count] as number);
    return size;
  }

  /** Gives each clue of an open branch its range of the table, and returns where the last ends. */
  private makeRoom(open: number, start: number, saturated: number): number {
    const { branches, counts, cursors, isKept } = this;
    isKept.fill(0);
    // The offsets that no branch has a use for all land in one spare place.
    cursors.fill(start - 1);
    let end = start;
    for (let index = 0; index < open; index++) {
      const row = this.open[index] as number;
      const last = row + BRANCH.clues + 3 * (branches[row + BRANCH.count] as number);
      for (let at = row + BRANCH.clues; at < last; at += 3) {
        const clue = branches[at] as number;
        if (isKept[clue] === 1 || (counts[clue] as number) >= saturated) continue;
        isKept[clue] = 1;
        cursors[clue] = end;
        end += counts[clue] as number;
      }
    }
    return end;
  }

  private writeRecords(table: Int32Array, open: number): void {
    const { branches, counts, cursors, isKept } = this;
    let record = this.facts;
    for (let index = 0; index < open; index++) {
      const row = this.open[index] as number;
      const fact = branches[row + BRANCH.fact] as number;
      if (table[fact] === 0) table[fact] = record;
      table[record + FACT] = fact;
      table[record + PATTERN] = branches[row + BRANCH.pattern] as number;
      const anchor = record + CLUES;
      const last = row + BRANCH.clues + 3 * (branches[row + BRANCH.count] as number);
      let end = anchor;
      for (let at = row + BRANCH.clues; at < last; at += 3) {
        const clue = branches[at] as number;
        if (isKept[clue] === 0) continue;
        const count = counts[clue] as number;
        const isRarest = end > anchor && count < (table[anchor + LAST] as number) - (table[anchor + FIRST] as number);
        if (isRarest)
          for (let field = 0; field < CLUE_SIZE; field++) table[end + field] = table[anchor + field] as number;
        const place = isRarest ? anchor : end;
        table[place + FIRST] = cursors[clue] as number;
        table[place + LAST] = (cursors[clue] as number) + count;
        table[place + FROM] = branches[at + 1] as number;
        table[place + TO] = branches[at + 2] as number;
        end += CLUE_SIZE;
      }
      table[record + COUNT] = (end - anchor) / CLUE_SIZE;
      record = end;
    }
    table[record + FACT] = -1;
  }

  private writeOffsets(table: Int32Array): void {
    const { cursors, isKept } = this;
    const { found, used } = this.search;
    const { endingStarts, endings } = this.automaton;
    for (let index = 0; index < used; index += 2) {
      const ending = found[index] as number;
      const offset = found[index + 1] as number;
      const last = endingStarts[ending + 1] as number;
      for (let at = endingStarts[ending] as number; at < last; at++) {
        const clue = endings[at] as number;
        const cursor = cursors[clue] as number;
        table[cursor] = offset;
        cursors[clue] = cursor + (isKept[clue] as number);
      }
    }
  }
}
