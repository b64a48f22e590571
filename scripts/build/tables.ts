import { mkdirSync, writeFileSync } from 'node:fs';
import { LANGUAGES_OF_PROSE, lexiconTable } from '../../src/inspect/prose/lexicon-table.ts';
import { shortlistTable } from '../../src/inspect/prose/shortlist-table.ts';
import { automatonBytes, buildAutomaton } from '../../src/match/automaton.ts';
import type { CompiledRules } from '../../src/rules/definitions.ts';
import { RuleSet } from '../../src/rules/rule-set.ts';

/** Saves the tables that take longer to make than a skill takes to scan. `RuleSet.savedTable` reads them. */
export function writeTables(compiled: CompiledRules): void {
  const rules = new RuleSet(compiled);
  mkdirSync('dist/tables');
  writeFileSync('dist/tables/prefilter.bin', automatonBytes(buildAutomaton(compiled.literals, compiled.clues)));
  writeFileSync('dist/tables/shortlist.bin', shortlistTable(rules));
  for (const tongue of LANGUAGES_OF_PROSE)
    writeFileSync(`dist/tables/words-${tongue}.bin`, lexiconTable(rules, tongue));
}
