import type { AST } from '@eslint-community/regexpp';
import { requiredLiterals } from './required-literals.ts';
import { BRANCH, type PrefilterTables } from './tables.ts';

/** Adds patterns to the prefilter's tables. */
export class TableBuilder {
  private readonly tables: PrefilterTables;
  private readonly literals: Map<string, number>;
  private readonly clues: Map<string, number>;

  constructor(tables: PrefilterTables) {
    this.tables = tables;
    this.literals = new Map(tables.literals.map((literal, index) => [literal, index]));
    this.clues = new Map(tables.clues.map((members, index) => [members.join(), index]));
  }

  /** Patterns must come in the order of their facts. `pattern` is this one's place in its fact. */
  add(fact: number, pattern: number, tree: AST.Pattern): void {
    for (const branch of requiredLiterals(tree)) {
      const clues = branch.flatMap(({ literals, from, to }) => [this.clue(literals), from, to]);
      const row = [fact, pattern, branch.length, ...clues];
      this.tables.branches.push(...row, ...new Array<number>(BRANCH.size - row.length).fill(0));
    }
  }

  private clue(literals: readonly string[]): number {
    const members = literals.map((literal) => intern(this.literals, literal, this.tables.literals, literal));
    members.sort((left, right) => left - right);
    return intern(this.clues, members.join(), this.tables.clues, members);
  }
}

function intern<Item>(indexes: Map<string, number>, key: string, table: Item[], item: Item): number {
  const index = indexes.get(key) ?? table.push(item) - 1;
  indexes.set(key, index);
  return index;
}
