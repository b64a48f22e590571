import { openFindings } from '../judge/verdict.ts';
import type { Finding, Report, Severity } from '../model.ts';

/** Only these can stop an install or a load. A format fault is shown, since forgiving agents read the skill anyway. */
export function securityFindings({ findings }: Pick<Report, 'findings'>, severity: Severity): Finding[] {
  return openFindings(findings, severity).filter(({ kind }) => kind === 'security');
}

/** Rule ids come from the operator's rules, so they may be quoted where packet text may not. */
export function rulesOf(findings: readonly Finding[]): string {
  return [...new Set(findings.map(({ rule }) => rule))].join(', ');
}
