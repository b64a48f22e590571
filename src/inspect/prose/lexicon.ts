import type { Tongue } from '../../rules/definitions.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import type { ClassSet } from './classes.ts';
import type { Form } from './inflect.ts';
import { FORMS, HEADER, lexiconTable, savedNumbers } from './lexicon-table.ts';
import { hashOf } from './spelling.ts';

const LONGEST_STEM = 20;

/** A phrase that a word opens. */
export interface Opening {
  /** Of the class that it belongs to. */
  number: number;
  /** Where it stands in the table, which is also its order. */
  phrase: number;
  form: Form | undefined;
}

/** What one language makes of a word. */
export interface Listing {
  /** Its own record, and those of the stems that it starts with. */
  records: number[];
  openings: Opening[] | undefined;
}

/** The phrases of one language, by their words. `lexicon-table.ts` describes the records. */
export class Lexicon {
  readonly multiplier: number;
  readonly hasStems: boolean;
  private readonly table: Int32Array;
  private readonly shift: number;
  private readonly buckets: number;
  /** By slot, the last sentence that filled it. */
  private readonly filledBy: Int32Array;
  private readonly filled: Int32Array;
  private filledCount = 0;
  private sentence = 1;

  constructor(rules: RuleSet, tongue: Tongue | 'en') {
    const table = savedNumbers(rules, `words-${tongue}`) ?? lexiconTable(rules, tongue);
    this.table = table;
    this.multiplier = table[HEADER.multiplier] as number;
    this.shift = table[HEADER.shift] as number;
    this.hasStems = table[HEADER.hasStems] === 1;
    // The slots stand before the buckets.
    this.buckets = table[HEADER.buckets] as number;
    this.filledBy = new Int32Array(this.buckets);
    this.filled = new Int32Array(this.buckets);
  }

  /** The record of the listed word with this hash, or zero. A word that is not listed can have such a hash too. */
  withHash(hash: number): number {
    const { table, buckets, shift } = this;
    for (let bucket = hash >>> shift; ; bucket = (bucket + 1) & (-1 >>> shift)) {
      const record = table[buckets + 2 * bucket + 1] as number;
      if (record === 0 || table[buckets + 2 * bucket] === hash) return record;
    }
  }

  listingOf(word: string): Listing {
    const records = [this.recordOf(word)];
    for (let length = 2; this.hasStems && length <= Math.min(word.length, LONGEST_STEM); length++)
      records.push(this.recordOf(`${word.slice(0, length)}*`));
    return { records: records.filter((record) => record !== 0), openings: undefined };
  }

  marksOf(record: number): number {
    return this.table[record] as number;
  }

  /** For writing that has no spaces: the length of the longest listed word at an offset, or zero. */
  wordAt(run: string, offset: number): number {
    let length = Math.min(this.table[HEADER.longest] as number, run.length - offset);
    while (length > 0 && this.recordOf(run.slice(offset, offset + length)) === 0) length--;
    return length;
  }

  /** Notes a word of the sentence that is being read, unless its record is zero. */
  meet(record: number): void {
    if (record === 0) return;
    const { table, filledBy, filled, sentence } = this;
    const end = record + 2 + 2 * (table[record + 1] as number);
    for (let at = record + 2; at < end; at += 2) {
      const slot = table[at] as number;
      if (filledBy[slot] === sentence) continue;
      filledBy[slot] = sentence;
      if (table[slot] !== 0) filled[this.filledCount++] = slot;
    }
  }

  /** Adds the class of each phrase whose words were all met, in whatever order, and starts on the next sentence. */
  endSentence(classes: ClassSet): void {
    const { table, filledBy, filled, sentence } = this;
    for (let index = 0; index < this.filledCount; index++) {
      const slot = filled[index] as number;
      for (let anchored = slot + (table[slot] as number); anchored > slot; anchored--) {
        const phrase = table[anchored] as number;
        const end = phrase + 2 + 2 * (table[phrase + 1] as number);
        let at = phrase + 2;
        while (at < end && filledBy[table[at] as number] === sentence) at += 2;
        if (at === end) classes.add(table[phrase] as number);
      }
    }
    this.filledCount = 0;
    this.sentence = (sentence + 1) | 0;
  }

  openingsOf(listing: Listing): Opening[] {
    if (listing.openings) return listing.openings;
    const { table } = this;
    const openings: Opening[] = [];
    for (const record of listing.records) {
      for (let at = record + 2; at < record + 2 + 2 * (table[record + 1] as number); at += 2) {
        const slot = table[at] as number;
        const count = slot + (table[slot] as number) + 1;
        for (let opened = count + 1; opened <= count + (table[count] as number); opened++) {
          const phrase = table[opened] as number;
          openings.push({ number: table[phrase] as number, phrase, form: FORMS[table[at + 1] as number] });
        }
      }
    }
    listing.openings = openings.sort((left, right) => left.phrase - right.phrase);
    return openings;
  }

  /** How many slots a phrase has. */
  lengthOf(phrase: number): number {
    return this.table[phrase + 1] as number;
  }

  /** How many words may stand before one of a phrase's slots. */
  gapBefore(phrase: number, index: number): number {
    return this.table[phrase + 3 + 2 * index] as number;
  }

  fills({ records }: Listing, phrase: number, index: number): boolean {
    const { table } = this;
    const slot = table[phrase + 2 + 2 * index];
    for (const record of records) {
      const end = record + 2 + 2 * (table[record + 1] as number);
      for (let at = record + 2; at < end; at += 2) if (table[at] === slot) return true;
    }
    return false;
  }

  private recordOf(word: string): number {
    const { table } = this;
    const record = this.withHash(hashOf(word, this.multiplier));
    const spelling = record + 3 + 2 * (table[record + 1] as number);
    if (record === 0 || table[spelling - 1] !== word.length) return 0;
    for (let at = 0; at < word.length; at++) if (table[spelling + at] !== word.charCodeAt(at)) return 0;
    return record;
  }
}
