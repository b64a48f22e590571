import { SkillwaxError } from '../../model.ts';
import { packageFile } from '../../node/fs/package-root.ts';
import { nodePlatform } from '../../node/platform.ts';
import { firstRelease } from '../../node/stores/first-release.ts';
import { builtinRules, readRuleFolder } from '../../node/stores/load-rules.ts';
import { DEFAULT_LIMITS } from '../../packet/limits.ts';
import { compileRules, noRules, standsAlone } from '../../rules/compile.ts';
import { readExamples } from '../../rules/examples.ts';
import { RuleSet } from '../../rules/rule-set.ts';
import { unexercisedPatterns, unexercisedSayings, unnamedClauses } from './coverage.ts';
import { FACT_PREFIX, RuleTester, subjectsOf } from './tester.ts';

export interface RuleTestOptions {
  /** Also wants a name for every clause, and an example for every pattern. */
  strict?: boolean | undefined;
  /** Only the rules and facts whose names start with one of these. */
  only?: readonly string[] | undefined;
}

export interface RuleTestResult {
  rules: number;
  examples: number;
  problems: string[];
}

/** Tests an operator's rules on top of the built-in ones, or a copy of the built-in ones by themselves. */
export async function testRuleFolder(
  folder: string | undefined,
  options: RuleTestOptions = {},
): Promise<RuleTestResult> {
  const files = readRuleFolder(folder ?? packageFile('patterns'));
  if (folder === undefined && files.examples.length === 0) {
    throw new SkillwaxError('usage', "the built-in rules' examples are not shipped. Name a folder of your own rules");
  }
  const builtin = builtinRules().compiled;
  const base = standsAlone(files.rules) ? noRules(builtin.lookalikes) : builtin;
  const set = new RuleSet(compileRules(files.rules, base, base === builtin ? firstRelease() : undefined));
  const isChosen = (name: string): boolean => options.only?.some((start) => name.startsWith(start)) ?? true;
  const rules = set.rules.slice(base.rules.length).filter(({ id }) => isChosen(id));
  const facts = set.facts.slice(base.facts.length).filter(({ name }) => isChosen(name));
  const names = [...rules.map(({ id }) => id), ...facts.map(({ name }) => name), ...Object.keys(set.compiled.words)];
  const unmatched = options.only?.find((start) => !names.some((name) => name.startsWith(start)));
  if (unmatched !== undefined) throw new SkillwaxError('usage', `no rule or fact here starts with "${unmatched}"`);
  const all = files.examples.flatMap(readExamples);
  const examples = all.filter(({ subject }) => isChosen(subject.replace(FACT_PREFIX, '')));

  const subjects = subjectsOf(rules, facts);
  const known = examples.filter(({ subject }) => subjects.has(subject));
  const problems = examples
    .filter(({ subject }) => !subjects.has(subject))
    .map((example) => example.failure(`this folder has no rule ${example.subject}`));
  const setup = { rules: set, platform: nodePlatform, limits: DEFAULT_LIMITS, allowlist: [] };
  const tester = new RuleTester(setup);
  for (const rule of rules) problems.push(...(await tester.problems(rule, known)));
  problems.push(...(await tester.factProblems(known)));
  if (options.strict) {
    const isOwn = (name: string): boolean => !Object.hasOwn(base.words, name) && !Object.hasOwn(base.sayings, name);
    problems.push(...unnamedClauses(rules), ...unexercisedPatterns(facts, all, set));
    problems.push(...(await unexercisedSayings((name) => isChosen(name) && isOwn(name), all, setup)));
  }
  return { rules: rules.length, examples: examples.length, problems };
}
