import type { RuleSet } from '../../rules/rule-set.ts';

const LONG_LIST = 24;

/** The classes of words by number, since every sentence is tested against many of them. */
export class ClassNumbers {
  readonly names: string[];
  private readonly byName = new Map<string, number>();

  constructor(rules: RuleSet) {
    this.names = Object.keys(rules.compiled.words);
    for (const name of this.names) this.byName.set(name, this.byName.size);
  }

  /** A name that no class has gets a number that no set holds. */
  of(name: string): number {
    return this.byName.get(name) ?? this.names.length;
  }
}

/** Most sentences have a handful of classes, for which a list is quicker to make than a table. */
export class ClassSet {
  readonly members: number[] = [];
  private readonly numbers: ClassNumbers;
  /** By class, once the list is long. */
  private flags: Uint8Array | undefined;

  constructor(numbers: ClassNumbers) {
    this.numbers = numbers;
  }

  add(number: number): void {
    if (this.holds(number)) return;
    if (this.members.push(number) === LONG_LIST) {
      this.flags = new Uint8Array(this.numbers.names.length + 1);
      for (const member of this.members) this.flags[member] = 1;
    } else if (this.flags) this.flags[number] = 1;
  }

  holds(number: number): boolean {
    const { members, flags } = this;
    if (flags) return flags[number] === 1;
    for (let at = 0; at < members.length; at++) if (members[at] === number) return true;
    return false;
  }

  has(name: string): boolean {
    return this.holds(this.numbers.of(name));
  }
}
