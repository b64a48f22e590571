import type { AllowlistEntry, Finding } from '../model.ts';

/** Marks the findings that an entry covers. They stay in the report. Expired entries must already be left out. */
export function applyAllowlist(
  findings: readonly Finding[],
  entries: readonly AllowlistEntry[],
  fingerprint: string | null,
): Finding[] {
  if (findings.length === 0) return [];
  const reasons = new Map(
    entries
      .filter((entry) => entry.fingerprint === undefined || entry.fingerprint === fingerprint)
      .map(({ rule, sha256, reason }) => [`${rule} ${sha256}`, reason]),
  );
  return findings.map((finding) => {
    const reason = reasons.get(`${finding.rule} ${finding.sha256}`);
    return reason === undefined ? finding : { ...finding, allowed: { reason } };
  });
}
