// A language's words and phrases as one table of numbers. The build saves it, since making it takes longer than
// scanning a skill. Records point at each other by their offsets:
//   bucket  the hash of a word, and the word
//   word    its marks; a count, and so many pairs of a slot that it fills and its form there; its length and characters
//   slot    a count, and the phrases that are looked for when it is filled; a count, and the phrases that it opens
//   phrase  its class; a count, and so many pairs of a slot and the gap before it
import { TONGUES, type Tongue } from '../../rules/definitions.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import { ClassNumbers } from './classes.ts';
import { type Form, inflections, plurals } from './inflect.ts';
import { hashOf, plainSpelling } from './spelling.ts';

export const HEADER = { byteOrder: 0, length: 1, multiplier: 2, shift: 3, longest: 4, hasStems: 5, buckets: 6 };
export const BYTE_ORDER = 0x01020304;
export const FORMS: readonly (Form | undefined)[] = [undefined, 'base', 's', 'ing', 'ed'];
/** A function word has a bit for each of these that it belongs to. */
export const MARKS = ['en', 'unread', 'es', 'pt', 'fr', 'de'] as const;
export const LANGUAGES_OF_PROSE = ['en', ...TONGUES] as const;

/** How many words may stand in a phrase's gap. */
const GAPS = new Map([
  ['..', 3],
  ['...', 7],
]);

/** A number, or a pointer to a record. */
type Cell = number | Cell[];

interface Slot {
  record: Cell[];
  anchored: Cell[];
  opened: Cell[];
  isCommon: boolean;
}

interface Listed {
  marks: number;
  fills: Cell[];
}

/** A table that the build saved, if it is whole and in this machine's order of bytes. Each starts with those two numbers. */
export function savedNumbers(rules: RuleSet, name: string): Int32Array | undefined {
  const saved = rules.savedTable(name);
  const table = saved && new Int32Array(saved.buffer, saved.byteOffset, saved.length >>> 2);
  return table?.[HEADER.byteOrder] === BYTE_ORDER && table[HEADER.length] === table.length ? table : undefined;
}

export function lexiconTable(rules: RuleSet, tongue: Tongue | 'en'): Int32Array {
  const builder = new Builder(rules);
  const numbers = new ClassNumbers(rules);
  const { 'common-word': common, 'unread-word': unread, ...classes } = rules.compiled.words;
  if (tongue === 'en') {
    for (const [bit, mark] of MARKS.entries())
      builder.mark(mark === 'unread' ? unread?.words : common?.[mark === 'en' ? 'words' : mark], 1 << bit);
  }
  for (const [name, wordClass] of Object.entries(classes)) {
    if (tongue === 'en') builder.addPhrases(numbers.of(name), wordClass.verbs, true);
    builder.addPhrases(numbers.of(name), wordClass[tongue === 'en' ? 'words' : tongue], false);
  }
  return builder.table();
}

class Builder {
  private readonly rules: RuleSet;
  private readonly words = new Map<string, Listed>();
  private readonly slots = new Map<string, Slot>();
  private readonly phrases: Cell[][] = [];

  constructor(rules: RuleSet) {
    this.rules = rules;
  }

  mark(list: string | undefined, bit: number): void {
    for (const word of this.phrasesOf(list)) this.listed(word).marks |= bit;
  }

  addPhrases(number: number, list: string | undefined, areVerbs: boolean): void {
    for (const source of this.phrasesOf(list)) {
      const parts = source.split(' ');
      const places = parts.flatMap((part, at) =>
        GAPS.has(part)
          ? []
          : { slot: this.slotOf(part, areVerbs && at === 0), gap: GAPS.get(parts[at - 1] ?? '') ?? 0 },
      );
      const [first] = places;
      if (!first) continue;
      const phrase = [number, places.length, ...places.flatMap(({ slot, gap }) => [slot.record, gap])];
      this.phrases.push(phrase);
      first.slot.opened.push(phrase);
      (places.findLast(({ slot }) => !slot.isCommon) ?? first).slot.anchored.push(phrase);
    }
  }

  table(): Int32Array {
    const spellings = [...this.words.keys()];
    let multiplier = 0x9e3779b1 | 0;
    while (new Set(spellings.map((word) => hashOf(word, multiplier))).size < spellings.length) multiplier += 2;
    const bits = Math.ceil(Math.log2(2 * spellings.length + 2));
    const buckets = new Array<Cell>(2 << bits).fill(0);
    const words = [...this.words].map(([word, { marks, fills }]) => {
      const units = word.split('').map((unit) => unit.charCodeAt(0));
      const record = [marks, fills.length / 2, ...fills, units.length, ...units];
      const hash = hashOf(word, multiplier);
      let bucket = 2 * (hash >>> (32 - bits));
      while (buckets[bucket + 1] !== 0) bucket = (bucket + 2) % buckets.length;
      [buckets[bucket], buckets[bucket + 1]] = [hash, record];
      return record;
    });
    const slots = [...this.slots.values()].map(({ record, anchored, opened }) => {
      record.push(anchored.length, ...anchored, opened.length, ...opened);
      return record;
    });
    const longest = spellings.reduce((most, { length }) => Math.max(most, length), 0);
    const hasStems = Number(spellings.some((word) => word.endsWith('*')));
    const header = [BYTE_ORDER, 0, multiplier, 32 - bits, longest, hasStems, buckets];
    const table = laidOut([header, ...slots, buckets, ...this.phrases, ...words]);
    table[HEADER.length] = table.length;
    return table;
  }

  private phrasesOf(list: string | undefined): string[] {
    return list ? plainSpelling(list.trim(), this.rules).split(/\s*,\s*/) : [];
  }

  private listed(word: string): Listed {
    const listed = this.words.get(word) ?? { marks: 0, fills: [] };
    this.words.set(word, listed);
    return listed;
  }

  private slotOf(part: string, isVerb: boolean): Slot {
    const key = `${isVerb} ${part}`;
    let slot = this.slots.get(key);
    if (slot) return slot;
    const choices = this.choicesOf(part);
    const isCommon = choices.some((word) => this.words.get(word)?.marks);
    slot = { record: [], anchored: [], opened: [], isCommon };
    this.slots.set(key, slot);
    const spellings = choices.flatMap((word): [string, Form | undefined][] =>
      isVerb ? inflections(word) : [word, ...plurals(word)].map((spelling) => [spelling, undefined]),
    );
    for (const [spelling, form] of new Map(spellings.map((pair) => [pair.join(), pair])).values())
      this.listed(spelling).fills.push(slot.record, FORMS.indexOf(form));
    return slot;
  }

  /** `a/b` is either word, and `{name}` is any single word of that class. */
  private choicesOf(slot: string): string[] {
    return slot.split('/').flatMap((choice) => {
      if (!choice.startsWith('{')) return choice;
      const members = this.phrasesOf(this.rules.compiled.words[choice.slice(1, -1)]?.words);
      return members.filter((member) => !member.includes(' ')).flatMap((member) => this.choicesOf(member));
    });
  }
}

function laidOut(records: readonly Cell[][]): Int32Array {
  const offsets = new Map<Cell, number>();
  let length = 0;
  for (const record of records) {
    offsets.set(record, length);
    length += record.length;
  }
  const table = new Int32Array(length);
  let at = 0;
  for (const record of records)
    for (const cell of record) table[at++] = typeof cell === 'number' ? cell : (offsets.get(cell) as number);
  return table;
}
