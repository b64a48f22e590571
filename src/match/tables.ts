/** What the prefilter knows of a rule set's patterns, as plain data. */
export interface PrefilterTables {
  literals: string[];
  needs: number[][];
  ways: number[];
}

export function emptyTables(): PrefilterTables {
  return { literals: [], needs: [], ways: [] };
}
