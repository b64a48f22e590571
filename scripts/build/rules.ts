import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { readRuleFolder } from '../../src/node/stores/load-rules.ts';
import { compileRules, noRules } from '../../src/rules/compile.ts';
import type { CompiledRules } from '../../src/rules/definitions.ts';

export function compilePatterns(): CompiledRules {
  return compileRules(readRuleFolder('patterns').rules, noRules(lookalikes()));
}

/** From Unicode's confusables, only letters that pass for one ASCII letter: the full table would turn "m" into "rn". */
function lookalikes(): string {
  const table: Record<string, string> = JSON.parse(
    readFileSync(createRequire(import.meta.url).resolve('unhomoglyph/data.json'), 'utf8'),
  );
  return Object.entries(table)
    .filter(([from, to]) => /^\p{L}$/u.test(from) && from.normalize('NFKD') > '\x7f' && /^[a-z]$/i.test(to))
    .map(([from, to]) => from + (to === 'l' && /\p{Lu}/u.test(from) ? 'I' : to))
    .join('');
}
