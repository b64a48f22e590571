import { holdsKey, identitiesIn, type Role } from '../../signing/trust.ts';
import type { IdentityFile } from '../from-seller.ts';
import type { Checked } from '../messages.ts';

export function matchesFingerprint({ verification: { expected, fingerprint } }: Checked): boolean {
  return fingerprint !== null && (expected?.matched === 'fingerprint' || expected?.matched === 'archive');
}

/** The buyer said whose key to expect, and that key is not known to have signed this. A screener's key says nothing of that. */
export function lacksSellersKey({ seller, setAside, verification: { signer, states, screening } }: Checked): boolean {
  if (signer?.trusted || states.includes('unsupported') || states.includes('invalid')) return false;
  // A key id alone cannot check a signature that does not carry its key.
  const namesKeyId =
    seller.digests.some(({ isKeyId, value }) => isKeyId && value !== setAside?.value) && signer?.keyId !== null;
  // Where the key is at hand, a record that names it has been checked against it.
  const screenerId =
    'keyId' in screening ? screening.keyId : screening.state === 'untrusted' ? screening.claimedKeyId : null;
  const isSellers = ({ trust }: IdentityFile): boolean =>
    trust.identities.length > 0 &&
    !trust.identities.some((identity) => identity.roles.includes('screener') || holdsKey(identity, screenerId));
  return namesKeyId || seller.files.some(isSellers) || seller.keys.some(({ id }) => id !== screenerId);
}

export function fileHolding({ seller }: Checked, keyId: string | null, role: Role): string | undefined {
  return seller.files.find(({ trust }) => identitiesIn(trust, role).some((identity) => holdsKey(identity, keyId)))
    ?.fileName;
}
