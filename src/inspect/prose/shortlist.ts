import type { RuleSet } from '../../rules/rule-set.ts';
import type { ClassNumbers } from './classes.ts';
import { savedNumbers } from './lexicon-table.ts';
import { type Outline, Outliner, type OutlineTest } from './outline.ts';
import type { Sentence } from './sentence.ts';
import {
  ANY_SENTENCE,
  allSayings,
  BITS,
  type Candidate,
  HEADER,
  IN_LIST,
  LEADS_LIST,
  NEEDS,
  shortlistTable,
} from './shortlist-table.ts';

const NONE: readonly Candidate[] = [];

/** Rules out the sayings for which a sentence lacks words, before any work is spent on its grammar. */
export class Shortlist {
  readonly outliner: Outliner;
  private readonly classCount: number;
  private readonly sayings: readonly Candidate[];
  /** By saying, once it has been tried. */
  private readonly outlines: (Outline | undefined)[];
  /** By saying, the last sentence that it was tried on. */
  private readonly triedOn: Int32Array;
  private readonly table: Int32Array;
  private readonly signs: number;
  /** By need, a bit for each row whose need the sentence meets. */
  private readonly met: Int32Array;
  private sentence = 0;

  constructor(rules: RuleSet, numbers: ClassNumbers) {
    this.outliner = new Outliner(rules, numbers);
    this.classCount = numbers.names.length;
    this.sayings = allSayings(rules);
    this.outlines = new Array(this.sayings.length).fill(undefined);
    this.triedOn = new Int32Array(this.sayings.length);
    this.table = savedNumbers(rules, 'shortlist') ?? shortlistTable(rules);
    const rows = this.table[HEADER.rows] as number;
    this.signs = HEADER.size + rows;
    this.met = new Int32Array(NEEDS * Math.ceil(rows / BITS));
  }

  of(sentence: Sentence, test: OutlineTest): readonly Candidate[] {
    const { met, classCount, triedOn } = this;
    const { members } = sentence.likely;
    if (members.length === 0 && !sentence.hasSymbol) return NONE;
    for (let at = 0; at < met.length; at++) met[at] = 0;
    this.meet(classCount + ANY_SENTENCE);
    const matched = test.symbols.possibleIn(sentence);
    for (let at = 0; at < matched.length; at++) this.meet(matched[at] as number);
    if (sentence.leadIn) this.meet(classCount + IN_LIST);
    if (sentence.next?.leadIn === sentence) this.meet(classCount + LEADS_LIST);
    for (let at = 0; at < members.length; at++) this.meet(members[at] as number);
    this.sentence = (this.sentence + 1) | 0;
    let possible: Candidate[] | undefined;
    for (let at = 0, width = met.length / NEEDS; at < width; at++) {
      let bits = (met[at] as number) & (met[at + width] as number) & (met[at + 2 * width] as number);
      for (; bits !== 0; bits &= bits - 1) {
        const index = this.table[HEADER.size + BITS * at + 31 - Math.clz32(bits & -bits)] as number;
        if (triedOn[index] === this.sentence) continue;
        triedOn[index] = this.sentence;
        const candidate = this.sayings[index] as Candidate;
        this.outlines[index] ??= this.outliner.outlineOf(candidate.saying);
        if (!test.passes(this.outlines[index], sentence)) continue;
        possible ??= [];
        possible.push(candidate);
      }
    }
    return possible ?? NONE;
  }

  private meet(sign: number): void {
    const { met, table, signs } = this;
    const end = table[signs + sign + 1] as number;
    for (let at = table[signs + sign] as number; at < end; at += 2)
      (met[table[at] as number] as number) |= table[at + 1] as number;
  }
}
