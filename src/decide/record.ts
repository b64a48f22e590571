import type { Packet, PacketFile } from '../model.ts';
import type { ManifestEntry } from '../packet/manifest.ts';
import { type Comparison, compareManifest } from '../signing/compare.ts';
import { type Pin, pinOf, STATES, type State, type Verification } from '../signing/verification.ts';
import type { VerifyOptions } from '../signing/verify.ts';
import type { Fetched, Provenance } from './provenance.ts';
import type { Takeover } from './takeover.ts';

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
  origin: (Fetched & { fingerprint: string; files?: ManifestEntry[] }) | null;
  /** Where another installer says that it fetched a copy which the user then approved. */
  adoptedFrom?: Provenance;
  takeover?: Takeover;
  /** The signature and screening files too. */
  files: ManifestEntry[];
}

const AGAINST_EARLIER: readonly State[] = ['signer-changed', 'rollback'];

/** The signature files are recorded too, so that stripping or swapping one is drift. */
export function recordedFiles(files: readonly PacketFile[]): ManifestEntry[] {
  return files
    .filter(({ role }) => role === 'content' || role === 'signature')
    .map(({ path, sha256 }) => ({ path, sha256 }));
}

export function driftFrom(entry: Pick<LockEntry, 'files'>, packet: Packet): Comparison {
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
    verification.states.filter((state) => !AGAINST_EARLIER.includes(state)),
  );
}

/** A signed copy that another installer put there holds its update to its signer just the same. */
export function pinFor(entry: LockEntry | null, installed: Verification | null): Pin | null {
  const ofCopy = installed?.signer?.keyId ? pinOf(installed) : null;
  if (!entry?.pin.keyId) return ofCopy;
  // An entry from before releases were recorded learns its release from the copy that it is about.
  const isSameSigning = ofCopy?.keyId === entry.pin.keyId && ofCopy.signedAt === entry.pin.signedAt;
  return isSameSigning && ofCopy.version ? { version: ofCopy.version, ...entry.pin } : entry.pin;
}

/** Adds what a second pin holds against a packet, and nothing that it would vouch for. */
export function withDemandsOf(other: Verification, verification: Verification): Verification {
  const added = other.states.filter((state) => AGAINST_EARLIER.includes(state) && !verification.states.includes(state));
  return added.length > 0
    ? withStates({ ...verification, pin: other.pin }, [...verification.states, ...added])
    : verification;
}

/** The files that `install` last wrote at a place, where the lock still knows them. */
export function filesAsInstalled(entry: LockEntry | null): ManifestEntry[] | null {
  return entry?.how === 'installed' ? entry.files : (entry?.origin?.files ?? null);
}
