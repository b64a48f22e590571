import type { Packet } from '../model.ts';
import { contentFiles, fingerprintOf } from '../packet/manifest.ts';
import { timestampOf } from '../signing/fields.ts';
import type { Trust } from '../signing/trust.ts';
import { pinOf, type Verification } from '../signing/verification.ts';
import type { Destination } from './edits.ts';
import type { InstallCode, InstallFacts } from './install.ts';
import type { Provenance } from './provenance.ts';
import { filesAsInstalled, isIntactlySigned, type LockEntry, recordedFiles } from './record.ts';
import type { Takeover } from './takeover.ts';

interface Occasion {
  /** The trust store alone, without what options added. */
  store: Trust;
  now: Date;
}

/** With files of the user's own kept in it, the copy is recorded as approved: no signature covers those. */
export function installedEntry(
  { name, files, kept, fetched, verification, takeover }: InstallFacts,
  { location, entry: earlier }: Destination,
  { agreed, store, now }: Occasion & { agreed: readonly InstallCode[] },
): LockEntry {
  const released = files.filter(({ path }) => !kept.includes(path));
  return {
    location,
    name,
    fingerprint: fingerprintOf(contentFiles({ files })),
    how: kept.length > 0 ? 'approved' : 'installed',
    recordedAt: timestampOf(now),
    pin: pinOf(verification),
    keyAccepted: agreed.includes('unknown-signer') || isKeyAccepted(verification, earlier, store),
    origin: {
      source: fetched.source,
      fingerprint: fingerprintOf(contentFiles({ files: released })),
      ...(fetched.ref && { ref: fetched.ref }),
      ...(fetched.plugin && { plugin: fetched.plugin }),
      ...(kept.length > 0 && { files: recordedFiles(released) }),
    },
    ...(takeover && { takeover }),
    files: recordedFiles(files),
  };
}

export interface Approval {
  location: string;
  /** The bytes that the user was shown. */
  packet: Packet;
  /** Their verification, with no pin. */
  signed: Verification;
  takeover: Takeover | null;
  adoptedFrom: Provenance | null;
}

export function approvedEntry(approval: Approval, earlier: LockEntry | null, { store, now }: Occasion): LockEntry {
  const { location, packet, signed, takeover, adoptedFrom } = approval;
  // Edits break a signature, and updates must still be held to the signer from before them.
  const keepsPin = earlier !== null && earlier.pin.keyId !== null && !isIntactlySigned(signed);
  const files = filesAsInstalled(earlier);
  return {
    location,
    name: signed.name ?? packet.folderName,
    fingerprint: fingerprintOf(contentFiles(packet)),
    how: 'approved',
    recordedAt: timestampOf(now),
    pin: keepsPin ? earlier.pin : pinOf(signed),
    keyAccepted: keepsPin ? earlier.keyAccepted : isKeyAccepted(signed, earlier, store),
    origin: earlier?.origin ? { ...earlier.origin, ...(files && { files }) } : null,
    ...(adoptedFrom && !earlier?.origin && { adoptedFrom }),
    ...(takeover && { takeover }),
    files: recordedFiles(packet.files),
  };
}

/**
 * Whether the user has accepted this signer for this skill: earlier, or by naming it in an option. A key that the
 * store vouches for gets no standing of its own, so that `trust remove` takes it all away.
 */
function isKeyAccepted({ states, signer }: Verification, earlier: LockEntry | null, store: Trust): boolean {
  if (states.includes('pinned') || (earlier?.keyAccepted && earlier.pin.keyId === signer?.keyId)) return true;
  if (!signer?.trusted) return false;
  return signer.trustedBy !== 'identity' || !store.identities.some(({ name }) => name === signer.name);
}
