import { type Path, pathFault, pathTo } from './chain.ts';
import type { Context, Signature } from './signature.ts';
import { holdsKey, type Identity, identitiesIn } from './trust.ts';
import type { Pin, SignerReport } from './verification.ts';

export interface Publisher {
  signer: SignerReport;
  identity: Identity | null;
  /** The key that signed, and each key in its certificate chain. */
  keyIds: string[];
  notices: string[];
}

/** Decides what the user's trust makes of a signature's key. */
export function identifyPublisher(signature: Signature, context: Context): Publisher {
  const { trust } = context;
  const keyId = signature.key?.id ?? null;
  const chains = new ChainCheck(signature, context);
  const identity =
    identitiesIn(trust, 'publisher').find((known) => holdsKey(known, keyId) || chains.reaches(known.roots)) ?? null;
  const vouchedBy = voucher(keyId, identity, chains, context);
  // A claim to a revoked key counts even where it cannot be checked.
  const keyIds = [
    keyId ?? signature.bundle.hint,
    ...[...signature.certificates, ...chains.paths.flat()].map(({ key }) => key?.id),
  ].filter((id) => typeof id === 'string');
  const revoked = keyIds.some((id) => trust.revoked.keys.includes(id));
  const trustedBy = revoked ? null : vouchedBy;
  const signer: SignerReport = {
    keyId,
    publicKey: signature.key?.pem ?? null,
    name: identity?.name ?? null,
    trusted: trustedBy !== null,
    trustedBy,
    claimedName: (signature.statement.profile?.publisher ?? signature.certificates[0]?.name) || null,
    claimedKeyId: keyId === null ? signature.bundle.hint : null,
  };
  return { signer, identity, keyIds, notices: vouchedBy ? [] : whyUntrusted(signature, chains, context) };
}

function voucher(
  keyId: string | null,
  identity: Identity | null,
  chains: ChainCheck,
  { trust: { required } }: Context,
): SignerReport['trustedBy'] {
  if (!required) return identity && 'identity';
  if (keyId === null) return null;
  if (required.keyIds.includes(keyId) || required.keys.some(({ id }) => id === keyId)) return 'key';
  return chains.reaches(required.roots) ? 'root' : null;
}

function whyUntrusted({ key, certificates }: Signature, chains: ChainCheck, { trust, now }: Context): string[] {
  const fault = chains.paths.map((path) => pathFault(path, now)).find(Boolean);
  if (fault) return [fault];
  const top = certificates.at(-1);
  if (top) return [`Its certificate chain ends at "${top.name}", and leads to no root that you trust.`];
  if (trust.required) return ['It is not signed by the key that you named.'];
  const screener = identitiesIn(trust, 'screener').find((known) => holdsKey(known, key?.id ?? null));
  return screener ? [`You trust this key, under "${screener.name}", as a screener only.`] : [];
}

/** Tries a signature's certificates against roots, and keeps each path found, sound or not. */
class ChainCheck {
  readonly paths: Path[] = [];
  readonly #signature: Signature;
  readonly #context: Context;

  constructor(signature: Signature, context: Context) {
    this.#signature = signature;
    this.#context = context;
  }

  reaches(roots: readonly string[]): boolean {
    const [leaf, ...links] = this.#signature.certificates;
    if (!leaf) return false;
    return roots.some((base64) => {
      const root = this.#context.crypto?.readCertificate(base64);
      const path = root && pathTo(root, leaf, links);
      if (!path) return false;
      this.paths.push(path);
      return pathFault(path, this.#context.now) === null;
    });
  }
}

/** A pin follows the identity, so a key that the user imported under the same name continues it. */
export function continuesPin(pin: Pin, { signer, identity }: Publisher): boolean {
  if (signer.keyId !== null && signer.keyId === pin.keyId) return true;
  return identity !== null && (identity.name === pin.identity || holdsKey(identity, pin.keyId));
}
