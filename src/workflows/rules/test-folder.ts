import { SkillwaxError } from '../../model.ts';
import { packageFile } from '../../node/fs/package-root.ts';
import { nodePlatform } from '../../node/platform.ts';
import { builtinRules, readRuleFolder } from '../../node/stores/load-rules.ts';
import { DEFAULT_LIMITS } from '../../packet/limits.ts';
import { compileRules, noRules } from '../../rules/compile.ts';
import { readExamples } from '../../rules/examples.ts';
import { RuleSet } from '../../rules/rule-set.ts';
import { RuleTester } from './tester.ts';

export interface RuleTestResult {
  rules: number;
  examples: number;
  problems: string[];
}

/** Tests an operator's rules on top of the built-in ones, or a checkout's own `patterns/` by themselves. */
export async function testRuleFolder(folder: string | undefined): Promise<RuleTestResult> {
  const files = readRuleFolder(folder ?? packageFile('patterns'));
  if (folder === undefined && files.examples.length === 0) {
    throw new SkillwaxError('usage', "the built-in rules' examples are not shipped. Name a folder of your own rules");
  }
  const builtin = builtinRules().compiled;
  const isBuiltin = files.rules.some(({ name }) => /patterns[/\\]packet\.yaml$/.test(name));
  const base = isBuiltin ? noRules(builtin.lookalikes) : builtin;
  const set = new RuleSet(compileRules(files.rules, base));
  const rules = set.rules.slice(base.rules.length);
  const examples = files.examples.flatMap(readExamples);
  const tester = new RuleTester({ rules: set, platform: nodePlatform, limits: DEFAULT_LIMITS, allowlist: [] });

  const problems = examples
    .filter((example) => !rules.some(({ id }) => id === example.rule))
    .map((example) => example.failure(`this folder has no rule ${example.rule}`));
  for (const rule of rules) problems.push(...(await tester.problems(rule, examples)));
  return { rules: rules.length, examples: examples.length, problems };
}
