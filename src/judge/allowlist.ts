import type { AllowlistEntry, Finding } from '../model.ts';

/** One list serves every packet of a catalogue. */
const indexes = new WeakMap<readonly AllowlistEntry[], Map<string, AllowlistEntry>>();

function keyOf(rule: string, sha256: string | null, fingerprint = ''): string {
  return `${rule} ${sha256} ${fingerprint}`;
}

/** Marks the findings that an entry covers. They stay in the report. Expired entries must already be left out. */
export function applyAllowlist(
  findings: readonly Finding[],
  entries: readonly AllowlistEntry[],
  fingerprint: string | null,
): Finding[] {
  if (findings.length === 0) return [];
  const index =
    indexes.get(entries) ??
    new Map(entries.map((entry) => [keyOf(entry.rule, entry.sha256, entry.fingerprint), entry]));
  indexes.set(entries, index);
  return findings.map((finding) => {
    const { rule, sha256 } = finding;
    const entry = index.get(keyOf(rule, sha256, fingerprint ?? '')) ?? index.get(keyOf(rule, sha256));
    return entry ? { ...finding, allowed: { reason: entry.reason } } : finding;
  });
}
