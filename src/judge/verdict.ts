import type { Finding, Gap, Severity, Verdict } from '../model.ts';

export const SEVERITY_RANK: Record<Severity, number> = { block: 0, warn: 1, note: 2 };

/** The first that applies wins. */
export const VERDICTS: readonly Verdict[] = ['blocked', 'incomplete', 'needs-review', 'nothing-known-found'];

export function openFindings(findings: readonly Finding[], severity: Severity): Finding[] {
  return findings.filter((finding) => finding.severity === severity && finding.allowed === null);
}

export function verdictOf(findings: readonly Finding[], gaps: readonly Gap[]): Verdict {
  if (openFindings(findings, 'block').length > 0) return 'blocked';
  if (gaps.length > 0) return 'incomplete';
  return openFindings(findings, 'warn').length > 0 ? 'needs-review' : 'nothing-known-found';
}
