import { SkillwaxError } from '../../model.ts';
import { loadRules } from '../../node/stores/load-rules.ts';
import { describeRetired, describeRule, type Explanation } from '../../report/rules.ts';
import type { RuleSet } from '../../rules/rule-set.ts';

export async function explainRule(id: string, options: { rules?: string[]; trace?: string }): Promise<Explanation> {
  const set = await loadRules(options.rules);
  const rule = set.rule(id);
  const successors = Object.hasOwn(set.compiled.retired, id) ? set.compiled.retired[id] : undefined;
  if (!rule && !successors) throw new SkillwaxError('usage', `there is no rule ${id}. ${hintFor(id, set)}`);
  const described = rule ? describeRule(rule) : describeRetired(id, successors ?? []);
  if (options.trace === undefined) return { rule: described };
  if (!rule?.when.length) throw new SkillwaxError('usage', `${id} has no clauses to trace`);
  return { rule: described, trace: await (await import('./trace.ts')).traceRule(rule, options.trace, set) };
}

function hintFor(id: string, { rules }: RuleSet): string {
  const words = id.split(/[.-]/).filter((word) => word.length > 2);
  const shared = (other: string): number => words.filter((word) => other.includes(word)).length;
  const [nearest] = rules.map((other) => other.id).sort((left, right) => shared(right) - shared(left));
  return nearest && shared(nearest) > 0 ? `Did you mean ${nearest}?` : '`skillwax rules list` shows them all.';
}
