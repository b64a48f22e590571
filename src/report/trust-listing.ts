import { visible } from '../formats/visible.ts';
import { counted } from '../formats/words.ts';
import { sha256Hex } from '../packet/manifest.ts';
import { fromBase64 } from '../signing/base64.ts';
import type { SigningCrypto } from '../signing/crypto.ts';
import type { KeyType, PublicKey } from '../signing/keys.ts';
import { type Revoked, type Role, STALE_AFTER_DAYS, staleSubscriptions, type Trust } from '../signing/trust.ts';
import { reasonLine } from './verification-said.ts';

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

export interface Revocation {
  kind: 'key' | 'release';
  /** The key id, or the fingerprint. */
  id: string;
  reason: string | null;
  signedByKey: boolean;
  /** Set when only copies that one of these keys signed or screened are withdrawn. */
  onlySignedBy: string[] | null;
}

interface ListedSubscription {
  address: string;
  identities: string[];
  fetchedAt: string;
  stale: boolean;
}

/** The JSON of `trust list`. */
export interface TrustListing {
  changedAt: string | null;
  identities: { name: string; roles: Role[]; keys: ListedKey[]; roots: ListedRoot[] }[];
  revoked: Pick<Revoked, 'keys' | 'fingerprints'>;
  revocations: Revocation[];
  subscriptions: ListedSubscription[];
}

export function trustListing(trust: Trust, crypto: SigningCrypto, now: Date): TrustListing {
  const { identities, revoked, changedAt, subscriptions = [] } = trust;
  const revocations = revocationsIn(revoked);
  const stale = staleSubscriptions(trust, now);
  return {
    changedAt: changedAt ?? null,
    identities: identities.map(({ name, roles, keys, roots }) => ({
      name,
      roles,
      keys: keys.map((key) => listedKey(key, revoked.keys)),
      roots: roots.map((root) => listedRoot(root, crypto)),
    })),
    revoked: {
      keys: revoked.keys,
      fingerprints: revocations.filter(({ kind }) => kind === 'release').map(({ id }) => id),
    },
    revocations,
    subscriptions: subscriptions.map((subscription) => ({
      address: withoutSecrets(subscription.address),
      identities: subscription.identities,
      fetchedAt: subscription.fetchedAt,
      stale: stale.includes(subscription),
    })),
  };
}

export function withoutSecrets(address: string): string {
  const { origin, pathname } = new URL(address);
  return origin + pathname;
}

export function revocationsIn({ keys, fingerprints, releases = [], reasons = {}, proofs = {} }: Revoked): Revocation[] {
  const entry = (kind: Revocation['kind'], id: string, onlySignedBy: string[] | null = null): Revocation => ({
    kind,
    id,
    reason: reasons[id] ?? null,
    signedByKey: kind === 'key' && id in proofs,
    onlySignedBy,
  });
  return [
    ...keys.map((id) => entry('key', id)),
    ...fingerprints.map((id) => entry('release', id)),
    ...releases.map(({ fingerprint, keys: signers }) => entry('release', fingerprint, signers)),
  ];
}

export function listedKey({ id, type }: PublicKey, revokedKeys: readonly string[]): ListedKey {
  return { keyId: id, type, revoked: revokedKeys.includes(id) };
}

export function listedRoot(root: string, crypto: SigningCrypto): ListedRoot {
  const certificate = crypto.readCertificate(root);
  return {
    sha256: sha256Hex(fromBase64(root) ?? ''),
    name: certificate?.name ?? null,
    keyId: certificate?.key?.id ?? null,
    notAfter: certificate?.notAfter.toISOString() ?? null,
  };
}

export function keyLine({ keyId, type, revoked }: ListedKey): string {
  return `  key   ${keyId}  ${type}${revoked ? '  revoked' : ''}`;
}

export function rootLine({ sha256, name, notAfter }: ListedRoot): string {
  return `  root  ${sha256}  ${notAfter ? `"${name}", until ${notAfter.slice(0, 10)}` : 'damaged'}`;
}

export function trustListingLines({ identities, revocations, subscriptions }: TrustListing): string[] {
  const section = (title: string, lines: string[]): string[] => (lines.length ? [title, ...lines] : []);
  const revoked = (wanted: Revocation['kind']): string[] =>
    revocations
      .filter(({ kind }) => kind === wanted)
      .flatMap(({ id, reason, signedByKey, onlySignedBy }) => [
        `  ${id}${signedByKey ? '  signed by the key itself' : ''}${onlySignedBy ? "  only its publisher's copies" : ''}`,
        ...reasonLines(reason),
      ]);
  return [
    ...identities.flatMap(({ name, roles, keys, roots }) => [
      `${name} (${roles.join(', ')})`,
      ...keys.map(keyLine),
      ...roots.map(rootLine),
    ]),
    ...section('Followed addresses', subscriptions.map(subscriptionLine)),
    ...section('Revoked keys', revoked('key')),
    ...section('Withdrawn fingerprints', revoked('release')),
  ].map(visible);
}

function subscriptionLine({ address, identities, fetchedAt, stale }: ListedSubscription): string {
  const whose = identities.length > 0 ? `for ${identities.join(', ')}, ` : '';
  return `  ${address}  ${whose}fetched on ${fetchedAt.slice(0, 10)}${stale ? ', stale' : ''}`;
}

export function reasonLines(reason: string | null | undefined): string[] {
  return reason ? [`    ${reasonLine(reason)}`] : [];
}

/** A reminder, when an address has gone unheard for long. */
export function staleLines(trust: Trust, now: Date): string[] {
  return staleReminder(staleSubscriptions(trust, now).length);
}

export function staleReminder(count: number): string[] {
  const stale = `No current file has come from ${counted(count, 'followed address', 'followed addresses')}`;
  return count > 0 ? [`${stale} for over ${STALE_AFTER_DAYS} days. Run: skillwax trust update`] : [];
}
