import { type CompiledRules, WAY } from '../rules/definitions.ts';
import type { Automaton } from './automaton.ts';
import { COUNT, FACT, FIRST, FROM, Hits, LAST, NEED_SIZE, NEEDS, PATTERN, TO } from './hits.ts';
import { LiteralSearch, SATURATED } from './literal-search.ts';

export interface Survey {
  hits: Hits;
  /** The text in lower-case ASCII, with every offset kept. */
  plainCopy: string | null;
  hasChinese: boolean;
}

/** Finds every literal of a rule set in one pass, and keeps those of the ways to match that have all of theirs. */
export class Prefilter {
  private readonly automaton: Automaton;
  private readonly search: LiteralSearch;
  private readonly ways: Int32Array;
  /** Each way's needs and nothing else, since every text reads them all. A short list is filled with one that is always met. */
  private readonly needsByWay: Uint32Array;
  private readonly facts: number;
  // The rest is scratch space for one text.
  /** The rows of the ways that it leaves open. */
  private readonly open: Int32Array;
  /** By need: its hits, where its next offset goes, and one if its offsets are kept. */
  private readonly counts: Int32Array;
  private readonly cursors: Int32Array;
  private readonly isKept: Uint8Array;

  constructor(automaton: Automaton, { ways, needs, facts }: CompiledRules) {
    this.automaton = automaton;
    this.search = new LiteralSearch(automaton);
    this.ways = new Int32Array(ways);
    this.facts = Math.max(1, facts.length);
    this.open = new Int32Array(ways.length / WAY.size + 1);
    this.needsByWay = new Uint32Array((ways.length / WAY.size) * WAY.mostNeeds).fill(needs.length);
    for (let row = 0, first = 0; row < ways.length; row += WAY.size, first += WAY.mostNeeds) {
      for (let need = 0; need < (ways[row + WAY.count] as number); need++)
        this.needsByWay[first + need] = ways[row + WAY.needs + 3 * need] as number;
    }
    this.counts = new Int32Array(needs.length + 1).fill(1);
    this.cursors = new Int32Array(needs.length);
    this.isKept = new Uint8Array(needs.length);
  }

  /** Null when the text has more than `most` hits. */
  scan(text: string, most: number): Survey | null {
    const { search } = this;
    if (!search.run(text, most)) return null;
    this.countNeeds();
    const open = this.findOpenWays();
    const offsetsStart = this.facts + this.sizeOfRecords(open) + 2;
    const end = this.makeRoom(open, offsetsStart);
    if (end - offsetsStart > most) return null;
    const table = new Int32Array(end);
    this.writeRecords(table, open);
    this.writeOffsets(table);
    return { hits: new Hits(table, this.facts), plainCopy: search.plainCopy, hasChinese: search.hasChinese };
  }

  private countNeeds(): void {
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

  private findOpenWays(): number {
    const { needsByWay, counts, open } = this;
    let found = 0;
    for (let at = 0, row = 0; at < needsByWay.length; at += WAY.mostNeeds, row += WAY.size) {
      const isAnyMissing =
        ((counts[needsByWay[at] as number] as number) - 1) |
        ((counts[needsByWay[at + 1] as number] as number) - 1) |
        ((counts[needsByWay[at + 2] as number] as number) - 1) |
        ((counts[needsByWay[at + 3] as number] as number) - 1);
      open[found] = row;
      found += ~isAnyMissing >>> 31;
    }
    return found;
  }

  private sizeOfRecords(open: number): number {
    let size = 0;
    for (let index = 0; index < open; index++)
      size += NEEDS + NEED_SIZE * (this.ways[(this.open[index] as number) + WAY.count] as number);
    return size;
  }

  /** Gives each need of an open way its range of the table, and returns where the last ends. */
  private makeRoom(open: number, start: number): number {
    const { ways, counts, cursors, isKept } = this;
    isKept.fill(0);
    // The offsets that nothing needs all land in one spare place.
    cursors.fill(start - 1);
    let end = start;
    for (let index = 0; index < open; index++) {
      const row = this.open[index] as number;
      const last = row + WAY.needs + 3 * (ways[row + WAY.count] as number);
      for (let at = row + WAY.needs; at < last; at += 3) {
        const need = ways[at] as number;
        if (isKept[need] === 1 || (counts[need] as number) >= SATURATED) continue;
        isKept[need] = 1;
        cursors[need] = end;
        end += counts[need] as number;
      }
    }
    return end;
  }

  private writeRecords(table: Int32Array, open: number): void {
    const { ways, counts, cursors, isKept } = this;
    let record = this.facts;
    for (let index = 0; index < open; index++) {
      const row = this.open[index] as number;
      const fact = ways[row + WAY.fact] as number;
      if (table[fact] === 0) table[fact] = record;
      table[record + FACT] = fact;
      table[record + PATTERN] = ways[row + WAY.pattern] as number;
      const anchor = record + NEEDS;
      const last = row + WAY.needs + 3 * (ways[row + WAY.count] as number);
      let end = anchor;
      for (let at = row + WAY.needs; at < last; at += 3) {
        const need = ways[at] as number;
        if (isKept[need] === 0) continue;
        const count = counts[need] as number;
        const isRarest = end > anchor && count < (table[anchor + LAST] as number) - (table[anchor + FIRST] as number);
        if (isRarest)
          for (let field = 0; field < NEED_SIZE; field++) table[end + field] = table[anchor + field] as number;
        const place = isRarest ? anchor : end;
        table[place + FIRST] = cursors[need] as number;
        table[place + LAST] = (cursors[need] as number) + count;
        table[place + FROM] = ways[at + 1] as number;
        table[place + TO] = ways[at + 2] as number;
        end += NEED_SIZE;
      }
      table[record + COUNT] = (end - anchor) / NEED_SIZE;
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
        const need = endings[at] as number;
        const cursor = cursors[need] as number;
        table[cursor] = offset;
        cursors[need] = cursor + (isKept[need] as number);
      }
    }
  }
}
