import type { RuleSet } from '../../rules/rule-set.ts';

/** The classes of words by number, since every sentence is tested against many of them. */
export class ClassNumbers {
  readonly count: number;
  private readonly byName = new Map<string, number>();

  constructor(rules: RuleSet) {
    for (const name of Object.keys(rules.compiled.words)) this.byName.set(name, this.byName.size);
    this.count = this.byName.size;
  }

  /** A name that no class has gets a number that no set holds. */
  of(name: string): number {
    return this.byName.get(name) ?? this.count;
  }
}

export class ClassSet {
  /** In the order in which they were added. */
  readonly members: number[] = [];
  private readonly numbers: ClassNumbers;
  private readonly bits: Int32Array;

  constructor(numbers: ClassNumbers) {
    this.numbers = numbers;
    this.bits = new Int32Array((numbers.count >> 5) + 1);
  }

  add(number: number): void {
    if (this.holds(number)) return;
    (this.bits[number >> 5] as number) |= 1 << number;
    this.members.push(number);
  }

  holds(number: number): boolean {
    return ((this.bits[number >> 5] as number) & (1 << number)) !== 0;
  }

  has(name: string): boolean {
    return this.holds(this.numbers.of(name));
  }
}
