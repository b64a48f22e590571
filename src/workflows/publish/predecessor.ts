import { SkillwaxError } from '../../model.ts';
import { identityFileBeside } from '../../node/keys/identity-beside.ts';
import { readText } from '../../node/keys/read-text.ts';
import { readTrustStore } from '../../node/stores/trust/store.ts';
import { holdsPrivateKey, type PublicKey, parsePublicKeys, type Signer } from '../../signing/keys.ts';
import { signRevocation } from '../../signing/revocation.ts';
import { holdsKey, type Identity, joinRevoked, NO_TRUST, onlyFor, type Revoked } from '../../signing/trust.ts';

/** What a new key's identity file takes over from the key that it replaces. */
export interface Predecessor {
  keyId: string;
  /** `listed` is revoked without the key's own signature. */
  fate: 'kept' | 'revoked' | 'listed';
  identity: Identity | undefined;
  /** The old key, and those before it. */
  keys: PublicKey[];
  revoked: Revoked;
}

/** `leakReason` is null for a plain rotation. */
export async function predecessorAt(
  path: string,
  leakReason: string | null,
  openKey: (path: string) => Promise<Signer>,
): Promise<Predecessor> {
  const text = readText(path, 'the old key');
  const signer = holdsPrivateKey(text) ? await openKey(path) : null;
  const [key, ...others] = signer ? [signer.publicKey] : parsePublicKeys(text, path);
  if (!key || others.length > 0) throw new SkillwaxError('usage', `${path} holds several keys. Replace one at a time`);
  const beside = identityFileBeside(path, key.id);
  const identity = beside?.identities.find((known) => holdsKey(known, key.id));
  const keys = identity?.keys ?? [key];
  const revoked = joinRevoked([
    leakReason === null ? NO_TRUST.revoked : leakOf(key, signer, leakReason),
    beside?.revoked ?? NO_TRUST.revoked,
    revokedInStore(keys),
  ]);
  const fate = revoked.proofs?.[key.id] ? 'revoked' : revoked.keys.includes(key.id) ? 'listed' : 'kept';
  return { keyId: key.id, fate, identity, keys, revoked };
}

function leakOf({ id }: PublicKey, signer: Signer | null, reason: string): Revoked {
  return signer
    ? signRevocation(signer, new Date(), reason)
    : { keys: [id], fingerprints: [], reasons: { [id]: reason } };
}

/** A key that its owner has revoked must not be published as live again. */
function revokedInStore(own: readonly PublicKey[]): Revoked {
  const { revoked } = readTrustStore();
  const keys = own.map(({ id }) => id).filter((id) => revoked.keys.includes(id));
  return { keys, fingerprints: [], reasons: onlyFor(revoked.reasons, keys), proofs: onlyFor(revoked.proofs, keys) };
}
