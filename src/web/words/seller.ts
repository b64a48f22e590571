import { holdsKey, identitiesIn, type Role } from '../../signing/trust.ts';
import type { Checked } from '../messages.ts';

export function matchesFingerprint({ verification: { expected, fingerprint } }: Checked): boolean {
  return fingerprint !== null && (expected?.matched === 'fingerprint' || expected?.matched === 'archive');
}

/** The buyer said whose key to expect, and that key is not known to have signed this. */
export function lacksSellersKey({ seller, verification: { signer, states } }: Checked): boolean {
  if (signer?.trusted || states.includes('unsupported') || states.includes('invalid')) return false;
  // A key id alone cannot check a signature that does not carry its key.
  const namesKeyId = seller.digests.some(({ isKeyId }) => isKeyId) && signer?.keyId !== null;
  const hasPublisherKey = seller.files.some(({ trust }) => identitiesIn(trust, 'publisher').length > 0);
  return namesKeyId || hasPublisherKey || seller.keys.length > 0;
}

export function fileHolding({ seller }: Checked, keyId: string | null, role: Role): string | undefined {
  return seller.files.find(({ trust }) => identitiesIn(trust, role).some((identity) => holdsKey(identity, keyId)))
    ?.fileName;
}
