import type { Packet, PacketFile } from '../model.ts';
import type { ManifestEntry } from '../packet/manifest.ts';
import { type Comparison, compareManifest } from '../signing/compare.ts';
import type { Trust } from '../signing/trust.ts';
import { type Pin, STATES, type State, type Verification } from '../signing/verification.ts';
import type { VerifyOptions } from '../signing/verify.ts';

/** What was installed or approved at one place. */
export interface LockEntry {
  location: string;
  name: string | null;
  fingerprint: string;
  how: 'installed' | 'approved';
  recordedAt: string;
  /** The signer that updates are held to. */
  pin: Pin;
  /** The user accepted the pin's key for this skill, so an update signed by it needs no further consent. */
  keyAccepted: boolean;
  /** What `install` last wrote here. It outlives an approval, so that approved edits stay known as edits. */
  origin: { source: string; fingerprint: string } | null;
  /** The signature and screening files too. */
  files: ManifestEntry[];
}

/** The signature files are recorded too, so that stripping or swapping one is drift. */
export function recordedFiles(files: readonly PacketFile[]): ManifestEntry[] {
  return files
    .filter(({ role }) => role === 'content' || role === 'signature')
    .map(({ path, sha256 }) => ({ path, sha256 }));
}

export function driftFrom(entry: LockEntry, packet: Packet): Comparison {
  const files = packet.files.map(
    (file): PacketFile => (file.role === 'signature' ? { ...file, role: 'content' } : file),
  );
  return compareManifest(entry.files, { ...packet, files });
}

/** What the lock adds to verifying the copy at its place: the key that the user accepted, and who wrote the files. */
export function asRecorded(entry: LockEntry | null, copy: Packet): Pick<VerifyOptions, 'pin' | 'isAsInstalled'> {
  return {
    pin: entry?.keyAccepted ? entry.pin : null,
    isAsInstalled: entry?.how === 'installed' && copy.fingerprint !== null && !driftFrom(entry, copy).changed,
  };
}

export function withStates(verification: Verification, states: readonly State[]): Verification {
  const ordered = STATES.filter((state) => states.includes(state));
  return { ...verification, state: ordered[0] ?? verification.state, states: ordered };
}

/** A pin whose key the user never accepted still holds updates to that key, and vouches for nothing. */
export function vouchedOnlyIfAccepted(verification: Verification, entry: LockEntry | null): Verification {
  if (entry?.keyAccepted) return verification;
  return withStates(
    verification,
    verification.states.map((state) => (state === 'pinned' ? 'unknown-signer' : state)),
  );
}

/** Whether a signature holds over exactly these files, whoever made it. */
export function isIntactlySigned({ signer, states }: Verification): boolean {
  return Boolean(signer?.keyId) && !states.some((state) => ['invalid', 'unsupported', 'changed'].includes(state));
}

/** Without the states that only compare it with an earlier copy. */
export function byItself(verification: Verification): Verification {
  return withStates(
    verification,
    verification.states.filter((state) => state !== 'signer-changed' && state !== 'rollback'),
  );
}

/**
 * Whether the user has accepted this signer for this skill: earlier, or by naming it in an option. A key that the
 * store vouches for gets no standing of its own, so that `trust remove` takes it all away.
 */
export function isKeyAccepted({ states, signer }: Verification, earlier: LockEntry | null, store: Trust): boolean {
  if (states.includes('pinned') || (earlier?.keyAccepted && earlier.pin.keyId === signer?.keyId)) return true;
  if (!signer?.trusted) return false;
  return signer.trustedBy !== 'identity' || !store.identities.some(({ name }) => name === signer.name);
}
