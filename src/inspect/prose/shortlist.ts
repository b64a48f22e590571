import type { Saying } from '../../rules/definitions.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import { earlierOf } from './binding.ts';
import type { ClassNumbers } from './classes.ts';
import { neighbourhood } from './sayings.ts';
import type { Sentence } from './sentence.ts';
import { fitsClass } from './tokens.ts';

const NEGATIONS = ['not', 'no', 'without', 'not-behind'];
const NONE: readonly Candidate[] = [];

export interface Candidate {
  /** The fact of the clause that has the saying. */
  fact: string;
  saying: Saying;
}

/** A list of classes, any of which will do, by the ways in which a sentence can have one. */
interface Choice {
  numbers: number[];
  /** One of them is a place, which no word shows. */
  isPlace: boolean;
  /** The names of those that have a `match`. */
  matched: string[];
  /** The sayings of those that are defined by sayings. */
  said: Outline[];
}

/** The words without which a saying cannot hold. */
interface Outline {
  negated: boolean;
  /** The head, and each list after "+". */
  own: Choice[];
  object: Choice | undefined;
  /** Its object may stand in an earlier sentence. */
  looksBack: boolean;
  /** Mostly addresses, whose patterns cost most, so it is tested late. */
  place: Choice | undefined;
  near: Choice[];
}

interface Listed extends Candidate {
  outline: Outline;
  /** The last sentence that it was tried on. */
  triedOn: number;
}

/** How many of a saying's needs the table of bits holds. */
const NEEDS = 3;
/** Besides its classes, what a sentence can have that meets a need. They are numbered after the classes. */
const [ANY_SENTENCE, SYMBOL, IN_LIST, LEADS_LIST] = [1, 2, 3, 4];

/** Rules out the sayings for which a sentence lacks words, before any work is spent on its grammar. */
export class Shortlist {
  private readonly rules: RuleSet;
  private readonly numbers: ClassNumbers;
  private readonly negations: Choice;
  private readonly pronoun: number;
  /** A saying has a row for each way in which its head can be found. */
  private readonly rows: Listed[] = [];
  /** By class, and then by need, a bit for each row in which the class meets that need. */
  private readonly meets: Int32Array;
  private readonly met: Int32Array;
  private readonly choices = new Map<string, Choice>();
  private sentences = 0;

  constructor(rules: RuleSet, numbers: ClassNumbers) {
    this.rules = rules;
    this.numbers = numbers;
    this.negations = this.choiceOf(NEGATIONS);
    this.pronoun = numbers.of('pronoun');
    const needs: number[][][] = [];
    for (const [fact, sayings] of Object.entries(rules.compiled.sayings)) {
      for (const saying of sayings) {
        const listed = { fact, saying, outline: this.outlineOf(saying), triedOn: 0 };
        for (const row of this.needsOf(listed.outline)) {
          needs.push(row);
          this.rows.push(listed);
        }
      }
    }
    const width = Math.ceil(needs.length / 32);
    this.met = new Int32Array(NEEDS * width);
    this.meets = new Int32Array((numbers.names.length + LEADS_LIST + 1) * NEEDS * width);
    needs.forEach((ofRow, row) => {
      for (let need = 0; need < NEEDS; need++) {
        for (const number of ofRow[need] ?? [numbers.names.length + ANY_SENTENCE])
          (this.meets[(number * NEEDS + need) * width + (row >> 5)] as number) |= 1 << row;
      }
    });
  }

  of(sentence: Sentence): readonly Candidate[] {
    const { met } = this;
    const { members } = sentence.likely;
    if (members.length === 0 && !sentence.hasSymbol) return NONE;
    const others = this.numbers.names.length;
    met.fill(0);
    this.meet(others + ANY_SENTENCE);
    if (sentence.hasSymbol) this.meet(others + SYMBOL);
    if (sentence.leadIn) this.meet(others + IN_LIST);
    if (sentence.next?.leadIn === sentence) this.meet(others + LEADS_LIST);
    for (let at = 0; at < members.length; at++) this.meet(members[at] as number);
    this.sentences++;
    let possible = NONE;
    for (let at = 0, width = met.length / NEEDS; at < width; at++) {
      let bits = (met[at] as number) & (met[at + width] as number) & (met[at + 2 * width] as number);
      for (; bits !== 0; bits &= bits - 1) {
        const listed = this.rows[32 * at + 31 - Math.clz32(bits & -bits)] as Listed;
        if (listed.triedOn === this.sentences) continue;
        listed.triedOn = this.sentences;
        // A pattern is costly to compile, so at first any symbol is taken to fit it.
        if (this.maySay(listed.outline, sentence, false) && this.maySay(listed.outline, sentence, true))
          possible = [...possible, listed];
      }
    }
    return possible;
  }

  private meet(number: number): void {
    const { met, meets } = this;
    for (let at = 0, from = number * met.length; at < met.length; at++) (met[at] as number) |= meets[from + at] as number;
  }

  /** For each way in which a saying's head can be found, the lists of numbers of which a sentence must have one each. */
  private needsOf({ negated, own: [head, ...others], object, looksBack, place }: Outline): number[][][] {
    const beyond = this.numbers.names.length;
    const needs: number[][] = [];
    if (object) needs.push([...this.signsOf(object), beyond + LEADS_LIST, ...(looksBack ? [this.pronoun] : [])]);
    for (const choice of others) needs.push(this.signsOf(choice));
    if (negated) needs.push([...this.negations.numbers, beyond + IN_LIST]);
    if (place) needs.push(this.signsOf(place));
    const { said, ...plain } = head as Choice;
    return [
      [this.signsOf({ ...plain, said: [] }), ...needs],
      ...said.flatMap((outline) => this.needsOf(outline).map((inner) => [...inner, ...needs])),
    ];
  }

  private signsOf({ numbers, isPlace, matched, said }: Choice): number[] {
    const beyond = this.numbers.names.length;
    if (isPlace) return [beyond + ANY_SENTENCE];
    const heads = said.flatMap(({ own }) => this.signsOf(own[0] as Choice));
    return matched.length > 0 ? [...numbers, ...heads, beyond + SYMBOL] : [...numbers, ...heads];
  }

  private outlineOf({ negated, head, object, place, with: others, near }: Saying): Outline {
    return {
      negated,
      own: [head, ...others].map((names) => this.choiceOf(names)),
      object: object && this.choiceOf(object),
      looksBack: place !== undefined,
      place: place && this.choiceOf(place),
      near: near.map((names) => this.choiceOf(names)),
    };
  }

  private choiceOf(names: readonly string[]): Choice {
    const key = names.join();
    const known = this.choices.get(key);
    if (known) return known;
    const choice: Choice = { numbers: [], isPlace: false, matched: [], said: [] };
    this.choices.set(key, choice);
    for (const name of names) {
      const { match, says = [], in: places } = this.rules.compiled.words[name] ?? {};
      choice.numbers.push(this.numbers.of(name));
      if (places) choice.isPlace = true;
      if (match) choice.matched.push(name);
      for (const saying of says) choice.said.push(this.outlineOf(saying));
    }
    return choice;
  }

  private maySay(
    { negated, own, object, looksBack, place, near }: Outline,
    sentence: Sentence,
    isExact: boolean,
  ): boolean {
    if (negated && !sentence.leadIn && !this.mayHave(this.negations, sentence, isExact)) return false;
    for (let at = 0; at < own.length; at++) if (!this.mayHave(own[at] as Choice, sentence, isExact)) return false;
    if (object && !this.mayHave(object, sentence, isExact) && !this.mayPointTo(object, sentence, looksBack, isExact))
      return false;
    if (place && !this.mayHave(place, sentence, isExact)) return false;
    for (let at = 0; at < near.length; at++)
      if (!this.anyMayHave(near[at] as Choice, neighbourhood(sentence), isExact)) return false;
    return true;
  }

  private mayPointTo(choice: Choice, sentence: Sentence, looksBack: boolean, isExact: boolean): boolean {
    for (let item = sentence.next; item?.leadIn === sentence; item = item.next)
      if (this.mayHave(choice, item, isExact)) return true;
    return looksBack && sentence.likely.holds(this.pronoun) && this.anyMayHave(choice, earlierOf(sentence), isExact);
  }

  private anyMayHave(choice: Choice, sentences: readonly Sentence[], isExact: boolean): boolean {
    for (let at = 0; at < sentences.length; at++)
      if (this.mayHave(choice, sentences[at] as Sentence, isExact)) return true;
    return false;
  }

  private mayHave({ numbers, isPlace, matched, said }: Choice, sentence: Sentence, isExact: boolean): boolean {
    const { likely } = sentence;
    if (isPlace) return true;
    for (let at = 0; at < numbers.length; at++) if (likely.holds(numbers[at] as number)) return true;
    if (matched.length > 0 && sentence.hasSymbol) {
      if (!isExact) return true;
      for (const { word } of sentence.tokens)
        if (word.symbol && matched.some((name) => fitsClass(word, name, this.rules))) return true;
    }
    for (let at = 0; at < said.length; at++) if (this.maySay(said[at] as Outline, sentence, isExact)) return true;
    return false;
  }
}
