import { counted } from '../formats/words.ts';
import { SEVERITY_RANK } from '../judge/verdict.ts';
import type { Severity } from '../model.ts';
import type { Rule } from '../rules/definitions.ts';
import type { Paint } from './paint.ts';
import { type Trace, traceText } from './trace.ts';

export interface RuleDescription
  extends Pick<Rule, 'id' | 'version' | 'kind' | 'severity' | 'title' | 'why' | 'fix' | 'owasp'> {
  /** Every severity that a finding can have, gravest first. */
  severities: Severity[];
  /** Present for a retired rule, which finds nothing. */
  replacedBy?: string[];
}

export interface Explanation {
  rule: RuleDescription;
  trace?: Trace;
}

export function describeRetired(id: string, replacedBy: string[]): RuleDescription {
  const why = 'This rule finds nothing. A policy or an allowlist may still name it, to no effect.';
  const fix =
    replacedBy.length > 0 ? `Name ${replacedBy.join(', ')} in its place.` : 'Remove it from your files when you like.';
  return { id, version: 1, kind: 'security', severity: 'note', severities: [], title: 'Retired', why, fix, replacedBy };
}

export function describeRule(rule: Rule): RuleDescription {
  const { id, version, kind, severity, title, why, fix, owasp } = rule;
  const severities = new Set(rule.raisedBy ? [severity] : rule.when.map((clause) => clause.severity ?? severity));
  if (rule.raiseIn.length > 0) severities.add('block');
  if (rule.lowerIn.length > 0 && severities.has('block')) severities.add('warn');
  if (rule.noteIn.length > 0) severities.add('note');
  const sorted = [...severities].sort((left, right) => SEVERITY_RANK[left] - SEVERITY_RANK[right]);
  return { id, version, kind, severity, severities: sorted, title, why, fix, owasp };
}

export function ruleList(
  rules: readonly RuleDescription[],
  set: { version: string; digest: string },
  paint: Paint,
): string {
  const width = Math.max(...rules.map(({ id }) => id.length));
  const lines = rules.map(
    ({ id, severity, kind, title }) =>
      `${paint('bold', id.padEnd(width))}  ${severity.padEnd(5)}  ${kind.padEnd(8)}  ${title}`,
  );
  return [...lines, '', `${counted(rules.length, 'rule')}, version ${set.version}, digest ${set.digest}`].join('\n');
}

export function explanationText({ rule, trace }: Explanation, paint: Paint): string {
  return [ruleInFull(rule, paint), ...(trace ? [traceText(trace, paint)] : [])].join('\n\n');
}

function ruleInFull(rule: RuleDescription, paint: Paint): string {
  return [
    `${paint('bold', rule.id)}  ${rule.title}`,
    paint(
      'dim',
      `${rule.kind}; ${rule.severities.join(' or ')}; ${rule.owasp ? `OWASP ${rule.owasp}; ` : ''}version ${rule.version}`,
    ),
    '',
    `${paint('bold', 'Why it matters:')} ${rule.why}`,
    `${paint('bold', 'What to do:')} ${rule.fix}`,
  ].join('\n');
}
