import type { Rule } from './definitions.ts';
import type { RuleClause } from './evidence.ts';

/** The facts that each clause needs, as one flat list. Most clauses end here, for most texts. */
export class ClauseTable {
  private readonly clauses: RuleClause[];
  /** For each group in turn, its facts and then -1. */
  private readonly groups: Int32Array;
  /** By clause, where its groups end. */
  private readonly ends: Int32Array;

  constructor(rules: readonly Rule[]) {
    const groups: number[] = [];
    this.clauses = rules.flatMap((rule) => rule.when.map((clause) => ({ rule, clause })));
    this.ends = Int32Array.from(this.clauses, ({ clause: { scope, all } }) => {
      // Across a packet, the other groups may be in other texts.
      for (const group of scope === 'packet' ? all.slice(0, 1) : all) groups.push(...group, -1);
      return groups.length;
    });
    this.groups = Int32Array.from(groups);
  }

  /** In the order of the rules, the clauses of which a text could have a fact of every group. `isPossible` is by fact. */
  possible(isPossible: Uint16Array): RuleClause[] {
    const { clauses, groups, ends } = this;
    const found: RuleClause[] = [];
    for (let clause = 0, at = 0; clause < ends.length; clause++) {
      const end = ends[clause] as number;
      let count = 1;
      for (; count !== 0 && at < end; at++) {
        count = 0;
        for (; groups[at] !== -1; at++) count |= isPossible[groups[at] as number] as number;
      }
      if (count !== 0) found.push(clauses[clause] as RuleClause);
      at = end;
    }
    return found;
  }
}
