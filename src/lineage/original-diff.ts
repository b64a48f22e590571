import { type FileChange, linesAdded } from '../judge/changed-words.ts';
import { type DiffSigner, type PacketDiff, sideOf, unaskedAmong, type Version } from '../judge/diff.ts';
import type { RuleSet } from '../rules/rule-set.ts';

/**
 * The comparison with the known original, in the form of one with a previous version. An index holds no text and no
 * findings, so removed lines are only counted, and no finding is new or gone. Null for a packet with no lineage.
 */
export function diffWithOriginal(now: Version, rules: RuleSet): PacketDiff | null {
  const { lineage, fingerprint, gaps } = now.report;
  if (!lineage) return null;
  const { name, files, samePublisher } = lineage;
  const old: DiffSigner | null = lineage.signer === null ? null : { keyId: lineage.signer, name: null, trusted: false };
  const changed = old === null ? now.signer !== null : !samePublisher;
  const changes = (now.packet?.files ?? []).flatMap((file): FileChange[] => {
    const ranges = lineage.added.filter(({ path }) => path === file.path);
    return ranges.length > 0 ? [linesAdded(file, ranges, rules)] : [];
  });
  return {
    old: { target: name, name, fingerprint: lineage.fingerprint, verdict: null, state: null, gaps: [] },
    new: sideOf(now),
    identical: !changed && gaps.length === 0 && fingerprint === lineage.fingerprint,
    files,
    changes,
    changedUnasked: unaskedAmong(files, now.report),
    signer: { changed, old: old?.keyId === now.signer?.keyId ? now.signer : old, new: now.signer },
    findings: { new: [], gone: [] },
    capabilities: { new: lineage.newCapabilities, gone: [] },
  };
}
