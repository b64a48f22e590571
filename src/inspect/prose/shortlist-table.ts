// What each saying needs of a sentence, as one table of numbers that the build saves. A saying has a row for each way in
// which its head can be found. After the header come each row's saying; by sign, where its pairs start; and the pairs,
// each of a place among the needs and the bits that the sign sets there.
import type { Saying } from '../../rules/definitions.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import { ClassNumbers } from './classes.ts';
import { BYTE_ORDER } from './lexicon-table.ts';
import { type Choice, type Outline, Outliner } from './outline.ts';

export const HEADER = { byteOrder: 0, length: 1, rows: 2, size: 3 };
/** How many of a saying's needs the table holds. */
export const NEEDS = 3;
/** In each number. V8 keeps no more in a small integer on every platform. */
export const BITS = 30;
/** A sign is what a sentence can have that meets a need: a class, or one of these, which are numbered after the classes. */
export const [ANY_SENTENCE, IN_LIST, LEADS_LIST] = [1, 2, 3];

export interface Candidate {
  /** The fact of the clause that has the saying. */
  fact: string;
  saying: Saying;
}

/** In the order in which the table numbers them. */
export function allSayings(rules: RuleSet): Candidate[] {
  return Object.entries(rules.compiled.sayings).flatMap(([fact, sayings]) =>
    sayings.map((saying) => ({ fact, saying })),
  );
}

export function shortlistTable(rules: RuleSet): Int32Array {
  const numbers = new ClassNumbers(rules);
  const outliner = new Outliner(rules, numbers);
  const beyond = numbers.names.length;
  const rows = allSayings(rules).flatMap(({ saying }, index) =>
    needsOf(outliner.outlineOf(saying), outliner, beyond).map((needs) => ({ index, needs })),
  );
  const width = Math.ceil(rows.length / BITS);
  const bySign = Array.from({ length: beyond + LEADS_LIST + 1 }, (): number[] => []);
  for (let need = 0; need < NEEDS; need++) {
    for (const [row, { needs }] of rows.entries()) {
      const place = need * width + Math.floor(row / BITS);
      for (const sign of needs[need] ?? [beyond + ANY_SENTENCE]) {
        const pairs = bySign[sign] as number[];
        if (pairs.at(-2) !== place) pairs.push(place, 0);
        (pairs[pairs.length - 1] as number) |= 1 << (row % BITS);
      }
    }
  }
  let end = HEADER.size + rows.length + bySign.length + 1;
  const starts = [end, ...bySign.map(({ length }) => (end += length))];
  return Int32Array.from([
    BYTE_ORDER,
    end,
    rows.length,
    ...rows.map(({ index }) => index),
    ...starts,
    ...bySign.flat(),
  ]);
}

/** For each way in which a saying's head can be found, the lists of signs of which a sentence must have one each. */
function needsOf(outline: Outline, outliner: Outliner, beyond: number): number[][][] {
  const { negated, own, object, pointer, place } = outline;
  const signsOf = ({ numbers, isPlace, said }: Choice): number[] =>
    isPlace ? [beyond + ANY_SENTENCE] : [...numbers, ...said.flatMap((inner) => signsOf(inner.own[0] as Choice))];
  const needs: number[][] = [];
  if (object) needs.push([...signsOf(object), beyond + LEADS_LIST, pointer]);
  needs.push(...own.slice(1).map(signsOf));
  if (negated) needs.push([...outliner.negations.numbers, beyond + IN_LIST]);
  if (place) needs.push(signsOf(place));
  const { said, ...plain } = own[0] as Choice;
  return [
    [signsOf({ ...plain, said: [] }), ...needs],
    ...said.flatMap((inner) => needsOf(inner, outliner, beyond).map((first) => [...first, ...needs])),
  ];
}
