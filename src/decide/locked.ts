import type { Pin, Verification } from '../signing/verification.ts';
import { type Provenance, provenanceOf } from './provenance.ts';
import type { LockEntry } from './record.ts';

/** What a project's lock demands of one skill. Anyone who can commit can write it, so it vouches for nothing. */
export interface Locked {
  /** Null for a skill that is only committed. */
  provenance: Provenance | null;
  fingerprint: string;
  signer: { keyId: string; signedAt: string | null; release: string | null } | null;
  /** An approved copy may differ from what its source gives. */
  how: LockEntry['how'];
}

export type LockState = 'as-locked' | 'changed' | 'other-signer' | 'unlisted';

export function lockStateOf(locked: Locked | null, { fingerprint, signer }: Verification): LockState {
  if (!locked) return 'unlisted';
  if (fingerprint !== locked.fingerprint) return 'changed';
  return locked.signer && locked.signer.keyId !== signer?.keyId ? 'other-signer' : 'as-locked';
}

/** `verification` is that of the recorded files. A source that only the project knew is kept. */
export function lockedFrom(entry: LockEntry, verification: Verification, earlier: Locked | null): Locked {
  const { signer, signedAt, signedVersion: release } = verification;
  const isUnchanged = earlier?.fingerprint === entry.fingerprint && entry.how === 'approved';
  const own = provenanceOf(entry);
  return {
    provenance: entry.how === 'approved' && earlier?.provenance ? earlier.provenance : own,
    fingerprint: entry.fingerprint,
    signer: signer?.keyId ? { keyId: signer.keyId, signedAt, release } : null,
    how: entry.origin?.fingerprint === entry.fingerprint ? 'installed' : isUnchanged ? earlier.how : 'approved',
  };
}

export function pinIn(locked: Locked | null): Pin | null {
  if (!locked?.signer) return null;
  const { keyId, signedAt, release } = locked.signer;
  return { keyId, identity: null, signedAt, version: release ?? undefined };
}

/**
 * Whether a project's lock may have files written at this path from its folder, on its own word. Other tools run what
 * they find in hidden folders and in `node_modules`, where a review of the commit would not look.
 */
export function isPlaceForSkills(path: string): boolean {
  const folders = path.toLowerCase().split('/').slice(0, -1);
  const lastHidden = folders.findLastIndex((folder) => folder.startsWith('.'));
  return !/(?:^|\/)node_modules\b/i.test(path) && (lastHidden < 0 || folders.includes('skills', lastHidden));
}
