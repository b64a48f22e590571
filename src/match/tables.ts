/**
 * What the prefilter knows of a rule set's patterns, as plain data. A *clue* is a set of literals, such as "curl" and
 * "wget", of which a match holds at least one. A *branch* is one of a pattern's alternatives, with the clues that must
 * stand together for it to match.
 */
export interface PrefilterTables {
  /** Lower case. A backspace at either end stands for a word edge. */
  literals: string[];
  /** Sets of indexes into `literals`. */
  clues: number[][];
  /** A row for each branch, in the order of the patterns. `BRANCH` names the columns. */
  branches: number[];
}

/** After a branch's fact, its pattern's place in that fact and its count of clues come each clue's index, `from` and `to`, and then padding. */
export const BRANCH = { fact: 0, pattern: 1, count: 2, clues: 3, mostClues: 4, size: 15 } as const;

export function emptyTables(): PrefilterTables {
  return { literals: [], clues: [], branches: [] };
}
