import { visible } from '../formats/visible.ts';
import { counted } from '../formats/words.ts';
import { sha256Hex } from '../packet/manifest.ts';
import { fromBase64 } from '../signing/base64.ts';
import type { SigningCrypto } from '../signing/crypto.ts';
import type { KeyType, PublicKey } from '../signing/keys.ts';
import type { Revoked, Role, Trust } from '../signing/trust.ts';
import type { IdentityChange, ImportPlan } from '../signing/trust-changes.ts';

interface ListedKey {
  keyId: string;
  type: KeyType;
  revoked: boolean;
}

interface ListedRoot {
  /** Of the certificate's DER. */
  sha256: string;
  name: string | null;
  keyId: string | null;
  notAfter: string | null;
}

/** The JSON of `trust list`. */
export interface TrustListing {
  changedAt: string | null;
  identities: { name: string; roles: Role[]; keys: ListedKey[]; roots: ListedRoot[] }[];
  revoked: Revoked;
}

export function trustListing({ identities, revoked, changedAt }: Trust, crypto: SigningCrypto): TrustListing {
  return {
    changedAt: changedAt ?? null,
    identities: identities.map(({ name, roles, keys, roots }) => ({
      name,
      roles,
      keys: keys.map((key) => listedKey(key, revoked.keys)),
      roots: roots.map((root) => listedRoot(root, crypto)),
    })),
    revoked,
  };
}

function listedKey({ id, type }: PublicKey, revokedKeys: readonly string[]): ListedKey {
  return { keyId: id, type, revoked: revokedKeys.includes(id) };
}

function listedRoot(root: string, crypto: SigningCrypto): ListedRoot {
  const certificate = crypto.readCertificate(root);
  return {
    sha256: sha256Hex(fromBase64(root) ?? ''),
    name: certificate?.name ?? null,
    keyId: certificate?.key?.id ?? null,
    notAfter: certificate?.notAfter.toISOString() ?? null,
  };
}

function keyLine({ keyId, type, revoked }: ListedKey): string {
  return `  key   ${keyId}  ${type}${revoked ? '  revoked' : ''}`;
}

function rootLine({ sha256, name, notAfter }: ListedRoot): string {
  return `  root  ${sha256}  ${notAfter ? `"${name}", until ${notAfter.slice(0, 10)}` : 'damaged'}`;
}

export function trustListingLines({ identities, revoked }: TrustListing): string[] {
  const section = (title: string, ids: string[]): string[] =>
    ids.length ? [title, ...ids.map((id) => `  ${id}`)] : [];
  return [
    ...identities.flatMap(({ name, roles, keys, roots }) => [
      `${name} (${roles.join(', ')})`,
      ...keys.map(keyLine),
      ...roots.map(rootLine),
    ]),
    ...section('Revoked keys', revoked.keys),
    ...section('Withdrawn fingerprints', revoked.fingerprints),
  ].map(visible);
}

/** All of a plan but its withdrawals, which are asked about apart. */
export function importLines({ identities, revokeKeys }: ImportPlan, crypto: SigningCrypto): string[] {
  return [
    ...identities.flatMap((change) => [
      changeHeading(change),
      ...change.newKeys.map((key) => keyLine(listedKey(key, revokeKeys))),
      ...change.newRoots.map((root) => rootLine(listedRoot(root, crypto))),
    ]),
    ...revokeKeys.map((id) => `Revoke for good: key ${id}`),
  ].map(visible);
}

function changeHeading({ identity: { name, roles, keys }, isNew, newRoles, newKeys }: IdentityChange): string {
  if (isNew) return `New: ${name} (${roles.join(', ')})`;
  const earlier = counted(keys.length - newKeys.length, 'key');
  const gains = newRoles.length > 0 ? `, and becomes a ${newRoles.join(' and ')}` : '';
  return `Add to ${name} (${roles.join(', ')}), whom you already trust with ${earlier}${gains}`;
}
