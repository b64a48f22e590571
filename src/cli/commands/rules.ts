import type { Command } from 'commander';
import { toJson } from '../../formats/visible.ts';
import { counted } from '../../formats/words.ts';
import { loadRules } from '../../node/stores/load-rules.ts';
import { describeRule, explanationText, ruleList } from '../../report/rules.ts';
import { TOOL } from '../../tool.ts';
import { explainRule } from '../../workflows/rules/explain.ts';
import type { RuleTestOptions } from '../../workflows/rules/test-folder.ts';
import { formatOption } from '../format-option.ts';
import { paintFor, print, repeatable } from '../terminal.ts';

interface Flags {
  rules?: string[];
  trace?: string;
  format: 'text' | 'json';
}

export function define(command: Command): void {
  command.description('The catalogue of rules.');
  withFlags(command.command('list').description("List each rule's id, severity and title.")).action(list);
  withFlags(command.command('explain').description('Say why a rule matters, and how to fix what it finds.'))
    .argument('<id>', 'a rule id, as a finding shows it')
    .option('--trace <text>', 'show why it does or does not match this text, or the file or skill at this path')
    .action(explain);
  command
    .command('test')
    .description("Run the examples of a folder's rules. It exits 1 if one fails.")
    .argument(
      '[folder]',
      "a folder of rule files and their .examples.yaml files; by default, skillwax's own in a checkout",
    )
    .option('--strict', 'also require a name for every clause, and an example for every pattern and saying')
    .option('--only <start>', 'only the rules and facts whose names start with this (repeatable)', repeatable)
    .action(test);
}

function withFlags(command: Command): Command {
  return command.option('--rules <folder>', 'add your own rules (repeatable)', repeatable).addOption(formatOption());
}

async function list(flags: Flags): Promise<void> {
  const set = await loadRules(flags.rules);
  const catalogue = set.rules.toSorted((left, right) => (left.id < right.id ? -1 : 1)).map(describeRule);
  const rules = { version: set.version, digest: set.digest };
  print(
    flags.format === 'json'
      ? toJson({ schemaVersion: 1, tool: TOOL, rules, catalogue }, 2)
      : ruleList(catalogue, rules, paintFor()),
  );
}

async function explain(id: string, flags: Flags): Promise<void> {
  const explanation = await explainRule(id, flags);
  print(
    flags.format === 'json'
      ? toJson({ schemaVersion: 1, tool: TOOL, ...explanation }, 2)
      : explanationText(explanation, paintFor()),
  );
}

async function test(folder: string | undefined, flags: RuleTestOptions): Promise<void> {
  const { testRuleFolder } = await import('../../workflows/rules/test-folder.ts');
  const { rules, examples, problems } = await testRuleFolder(folder, flags);
  const summary = `${counted(rules, 'rule')}, ${counted(examples, 'example')}, ${counted(problems.length, 'problem')}`;
  print([...problems, summary].join('\n'));
  process.exitCode = problems.length > 0 ? 1 : 0;
}
