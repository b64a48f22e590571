import type { Saying } from '../../rules/definitions.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import type { ClassNumbers } from './classes.ts';
import { type Choice, type Outline, Outliner, type OutlineTest } from './outline.ts';
import type { Sentence } from './sentence.ts';

const NONE: readonly Candidate[] = [];

export interface Candidate {
  /** The fact of the clause that has the saying. */
  fact: string;
  saying: Saying;
}

interface Listed extends Candidate {
  outline: Outline;
  /** The last sentence that it was tried on. */
  triedOn: number;
}

/** How many of a saying's needs the table of bits holds. */
const NEEDS = 3;
/** In each number. V8 keeps no more in a small integer on every platform. */
const BITS = 30;
/** Besides its classes, what a sentence can have that meets a need. They are numbered after the classes. */
const [ANY_SENTENCE, IN_LIST, LEADS_LIST] = [1, 2, 3];

/** Rules out the sayings for which a sentence lacks words, before any work is spent on its grammar. */
export class Shortlist {
  readonly outliner: Outliner;
  private readonly numbers: ClassNumbers;
  /** A saying has a row for each way in which its head can be found. */
  private readonly rows: Listed[] = [];
  /** By need, a bit for each row whose need the sentence meets. */
  private readonly met: Int32Array;
  /** By class, pairs of a place in `met` and the bits that the class sets there. */
  private readonly meets: number[][];
  private sentences = 0;

  constructor(rules: RuleSet, numbers: ClassNumbers) {
    this.outliner = new Outliner(rules, numbers);
    this.numbers = numbers;
    const needs: number[][][] = [];
    for (const [fact, sayings] of Object.entries(rules.compiled.sayings)) {
      for (const saying of sayings) {
        const listed = { fact, saying, outline: this.outliner.outlineOf(saying), triedOn: 0 };
        for (const row of this.needsOf(listed.outline)) {
          needs.push(row);
          this.rows.push(listed);
        }
      }
    }
    const width = Math.ceil(needs.length / BITS);
    this.met = new Int32Array(NEEDS * width);
    this.meets = Array.from({ length: numbers.names.length + LEADS_LIST + 1 }, () => []);
    for (let need = 0; need < NEEDS; need++) {
      needs.forEach((ofRow, row) => {
        const place = need * width + Math.floor(row / BITS);
        for (const number of ofRow[need] ?? [numbers.names.length + ANY_SENTENCE]) {
          const pairs = this.meets[number] as number[];
          if (pairs.at(-2) !== place) pairs.push(place, 0);
          (pairs[pairs.length - 1] as number) |= 1 << (row % BITS);
        }
      });
    }
  }

  of(sentence: Sentence, test: OutlineTest): readonly Candidate[] {
    const { met } = this;
    const { members } = sentence.likely;
    if (members.length === 0 && !sentence.hasSymbol) return NONE;
    const others = this.numbers.names.length;
    for (let at = 0; at < met.length; at++) met[at] = 0;
    this.meet(others + ANY_SENTENCE);
    const matched = test.symbols.possibleIn(sentence);
    for (let at = 0; at < matched.length; at++) this.meet(matched[at] as number);
    if (sentence.leadIn) this.meet(others + IN_LIST);
    if (sentence.next?.leadIn === sentence) this.meet(others + LEADS_LIST);
    for (let at = 0; at < members.length; at++) this.meet(members[at] as number);
    this.sentences++;
    let possible = NONE;
    for (let at = 0, width = met.length / NEEDS; at < width; at++) {
      let bits = (met[at] as number) & (met[at + width] as number) & (met[at + 2 * width] as number);
      for (; bits !== 0; bits &= bits - 1) {
        const listed = this.rows[BITS * at + 31 - Math.clz32(bits & -bits)] as Listed;
        if (listed.triedOn === this.sentences) continue;
        listed.triedOn = this.sentences;
        if (test.passes(listed.outline, sentence)) possible = [...possible, listed];
      }
    }
    return possible;
  }

  private meet(number: number): void {
    const { met } = this;
    const pairs = this.meets[number] as number[];
    for (let at = 0; at < pairs.length; at += 2) (met[pairs[at] as number] as number) |= pairs[at + 1] as number;
  }

  /** For each way in which a saying's head can be found, the lists of numbers of which a sentence must have one each. */
  private needsOf({ negated, own: [head, ...others], object, looksBack, place }: Outline): number[][][] {
    const beyond = this.numbers.names.length;
    const needs: number[][] = [];
    if (object)
      needs.push([...this.signsOf(object), beyond + LEADS_LIST, ...(looksBack ? [this.outliner.pronoun] : [])]);
    for (const choice of others) needs.push(this.signsOf(choice));
    if (negated) needs.push([...this.outliner.negations.numbers, beyond + IN_LIST]);
    if (place) needs.push(this.signsOf(place));
    const { said, ...plain } = head as Choice;
    return [
      [this.signsOf({ ...plain, said: [] }), ...needs],
      ...said.flatMap((outline) => this.needsOf(outline).map((inner) => [...inner, ...needs])),
    ];
  }

  private signsOf({ numbers, isPlace, said }: Choice): number[] {
    const beyond = this.numbers.names.length;
    if (isPlace) return [beyond + ANY_SENTENCE];
    return [...numbers, ...said.flatMap(({ own }) => this.signsOf(own[0] as Choice))];
  }
}
