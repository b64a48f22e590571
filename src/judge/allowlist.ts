import type { AllowlistEntry, Finding } from '../model.ts';
import { SEVERITY_RANK } from './verdict.ts';

/** One list serves every packet of a catalogue. */
const indexes = new WeakMap<readonly AllowlistEntry[], Map<string, AllowlistEntry[]>>();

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
  const index = indexes.get(entries) ?? indexOf(entries);
  indexes.set(entries, index);
  return findings.map((finding) => {
    const { rule, sha256, severity } = finding;
    const covering = (key: string): AllowlistEntry | undefined =>
      index.get(key)?.findLast((entry) => SEVERITY_RANK[entry.severity ?? 'block'] <= SEVERITY_RANK[severity]);
    const entry = covering(keyOf(rule, sha256, fingerprint ?? '')) ?? covering(keyOf(rule, sha256));
    return entry ? { ...finding, allowed: { reason: entry.reason } } : finding;
  });
}

function indexOf(entries: readonly AllowlistEntry[]): Map<string, AllowlistEntry[]> {
  const index = new Map<string, AllowlistEntry[]>();
  for (const entry of entries) {
    const key = keyOf(entry.rule, entry.sha256, entry.fingerprint);
    index.set(key, [...(index.get(key) ?? []), entry]);
  }
  return index;
}
