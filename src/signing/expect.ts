import { type Packet, SkillwaxError } from '../model.ts';
import { skillFileOf } from '../packet/layout.ts';
import type { Expectation } from './verification.ts';

const SHA256SUM_LINE = /^([0-9a-f]{64}) [ *]\S.*$/i;

/** Reads a fingerprint or key id as people paste it: in either case, spaced, after `sha256:`, or before a file name. */
export function parseDigest(pasted: string, what = 'a fingerprint'): string {
  const digits = (SHA256SUM_LINE.exec(pasted.trim())?.[1] ?? pasted)
    .toLowerCase()
    .replace(/[\s\u200b`'"]/g, '')
    .replace(/^sha-?256[:=]?/, '')
    .replace(/[:-]/g, '');
  if (/^[0-9a-f]{64}$/.test(digits)) return digits;
  const fault = /^[0-9a-f]*$/.test(digits) ? `this has ${digits.length}` : 'this holds other characters';
  throw new SkillwaxError('usage', `${what} is 64 hex digits, and all are needed; ${fault}`);
}

/** Some listings give the hash of the download, or of `SKILL.md` alone, where a fingerprint belongs. */
export function matchExpected(packet: Packet, pasted: string): Expectation {
  const value = parseDigest(pasted);
  if (value === packet.fingerprint) return { value, matched: 'fingerprint' };
  if (value === packet.archiveSha256) return { value, matched: 'archive' };
  return { value, matched: value === skillFileOf(packet)?.sha256 ? 'skill-file' : null };
}
