import type { AllowlistEntry, Report } from '../model.ts';

/** What an allowlist entry names in place of a rule, to accept the gaps of the packet whose fingerprint is its `sha256`. */
export const GAP_RULE = 'scan.gap';

/**
 * A block may lie in what was not inspected, so only what would clear a block clears a gap: an allowlist entry. It
 * names the whole packet, because any of its files can be what cut the scan short.
 */
export function hasOpenGaps({ gaps, fingerprint }: Report, allowlist: readonly AllowlistEntry[]): boolean {
  const clears = ({ rule, sha256, severity = 'block' }: AllowlistEntry): boolean =>
    rule === GAP_RULE && sha256 === fingerprint && severity === 'block';
  return gaps.length > 0 && !allowlist.some(clears);
}
