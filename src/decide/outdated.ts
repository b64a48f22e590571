import type { Verification } from '../signing/verification.ts';
import type { Locked } from './locked.ts';
import type { LockEntry } from './record.ts';

/** Whether a source still gives what it gave. The user's own edits do not make a skill outdated. */
export function isUpToDate(
  { entry, locked }: { entry: LockEntry | null; locked: Locked | null },
  { fingerprint, signer }: Verification,
  commit: string | null,
): boolean {
  if (entry && locked && entry.fingerprint !== locked.fingerprint) return false;
  if (commit !== null && commit === locked?.provenance?.commit) return true;
  const known = entry?.origin?.fingerprint ?? entry?.fingerprint ?? locked?.fingerprint;
  const knownSigner = entry ? entry.pin.keyId : (locked?.signer?.keyId ?? null);
  return fingerprint === known && (signer?.keyId ?? null) === knownSigner;
}
