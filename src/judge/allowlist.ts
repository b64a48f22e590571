import type { AllowlistEntry, Finding } from '../model.ts';
import { sha256Hex } from '../packet/manifest.ts';
import { SEVERITY_RANK } from './verdict.ts';

const DIGEST_LENGTH = 12;
/** One list serves every packet of a catalogue. */
const indexes = new WeakMap<readonly AllowlistEntry[], Map<string, AllowlistEntry[]>>();

function keyOf(rule: string, sha256: string | null, fingerprint = ''): string {
  return `${rule} ${sha256} ${fingerprint}`;
}

/** Marks the findings that an entry covers, and those whose line was accepted in another file. Expired entries must already be left out. */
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
    if (entry) return { ...finding, allowed: { reason: entry.reason } };
    const earlier = finding.excerpt !== '' && index.get(`${rule} ${shownDigest(finding)}`)?.at(-1);
    if (!earlier || earlier.sha256 === sha256) return finding;
    const { reason, path, packet, date, reviewer } = earlier;
    return { ...finding, acceptedBefore: { reason, path, packet, date, reviewer } };
  });
}

/** For an entry's `lines`: a digest of what a report shows of the finding, then one of its whole line, which can be longer. */
export function lineDigest(finding: Finding, wholeLine: string): string {
  return shownDigest(finding) + sha256Hex(wholeLine.trim()).slice(0, 2 * DIGEST_LENGTH);
}

function shownDigest({ excerpt, decoded, related = [] }: Finding): string {
  const shown = [excerpt, decoded?.text ?? '', ...related.map((place) => place.excerpt)];
  return sha256Hex(shown.map((text) => text.trim()).join('\n')).slice(0, DIGEST_LENGTH);
}

function indexOf(entries: readonly AllowlistEntry[]): Map<string, AllowlistEntry[]> {
  const index = new Map<string, AllowlistEntry[]>();
  for (const entry of entries) {
    const { rule, sha256, fingerprint, lines = [] } = entry;
    const byLine = lines.map((line) => `${rule} ${line.slice(0, DIGEST_LENGTH)}`);
    for (const key of [keyOf(rule, sha256, fingerprint), ...byLine]) index.set(key, [...(index.get(key) ?? []), entry]);
  }
  return index;
}
