import { existsSync, statSync } from 'node:fs';
import { SkillwaxError } from '../../model.ts';
import { readText } from '../../node/keys/read-text.ts';
import { readPublicKeys } from '../../node/stores/trust/load-trust.ts';
import { updateTrustStore } from '../../node/stores/trust/store.ts';
import { parseDigest } from '../../signing/expect.ts';
import { holdsPrivateKey, type Signer } from '../../signing/keys.ts';
import { signRevocation } from '../../signing/revocation.ts';
import { holdsKey, joinRevoked, type Revoked, type Trust } from '../../signing/trust.ts';
import { removeIdentity, removeKey, revoke, unsubscribe } from '../../signing/trust-changes.ts';
import { reasonFault } from '../../signing/trust-file.ts';
import { isAt } from './add-and-update.ts';

/** Forgets an identity, a key or a followed address, and says which it was. */
export async function removeTrust(given: string): Promise<'identity' | 'address'> {
  const keyId = given.toLowerCase();
  let removed: 'identity' | 'address' = 'identity';
  await updateTrustStore((store) => {
    if (store.identities.some(({ name }) => name === given)) return removeIdentity(store, given);
    if (store.identities.some((identity) => holdsKey(identity, keyId))) return removeKey(store, keyId);
    const followed = store.subscriptions?.find((subscription) => isAt(subscription, given));
    if (!followed)
      throw new SkillwaxError(
        'not-found',
        `no identity, key or address is called "${given}". See: skillwax trust list`,
      );
    removed = 'address';
    return unsubscribe(store, followed.address);
  });
  return removed;
}

export interface RevokeRequest {
  /** Key ids and key files. A private key signs its own revocation. */
  keys: readonly string[];
  fingerprints: readonly string[];
  reason: string | undefined;
  openKey(path: string): Promise<Signer>;
}

export async function revokeTrust(request: RevokeRequest): Promise<{ revoked: Revoked; store: Trust }> {
  const { keys, reason } = request;
  const fault = reason === undefined ? null : reasonFault(reason);
  if (fault) throw new SkillwaxError('usage', fault);
  const parts: Revoked[] = [{ keys: [], fingerprints: request.fingerprints.map((pasted) => parseDigest(pasted)) }];
  for (const given of keys) parts.push(await revocationFor(given, request));
  const joined = joinRevoked(parts);
  const ids = [...joined.keys, ...joined.fingerprints];
  if (ids.length === 0) throw new SkillwaxError('usage', 'give a key id, or --fingerprint');
  const reasons = Object.fromEntries(reason === undefined ? [] : ids.map((id) => [id, reason]));
  const store = await updateTrustStore((current) => {
    const { revoked } = revoke(current, joined);
    // Unlike an imported reason, the user's own replaces the one that was there.
    return { ...current, revoked: { ...revoked, reasons: { ...revoked.reasons, ...reasons } } };
  });
  return { revoked: { ...joined, reasons }, store };
}

async function revocationFor(given: string, { reason, openKey }: RevokeRequest): Promise<Revoked> {
  if (!existsSync(given)) return { keys: [parseDigest(given, 'a key id')], fingerprints: [] };
  const isPrivate = statSync(given).isFile() && holdsPrivateKey(readText(given, 'the key'));
  if (isPrivate) return signRevocation(await openKey(given), new Date(), reason);
  return { keys: readPublicKeys(given).map(({ id }) => id), fingerprints: [] };
}
