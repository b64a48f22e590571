import { DAY_MS } from './fields.ts';
import type { PublicKey } from './keys.ts';

export const ROLES = ['publisher', 'screener'] as const;
export type Role = (typeof ROLES)[number];

export interface Identity {
  name: string;
  roles: Role[];
  keys: PublicKey[];
  /** Root certificates, as base64 DER. */
  roots: string[];
}

export interface Revoked {
  keys: string[];
  /** Releases that are withdrawn whoever signed them. */
  fingerprints: string[];
  /** Releases that a followed address withdrew. Its word covers only a copy that one of `keys` signed or screened. */
  releases?: { fingerprint: string; keys: string[] }[];
  /** By key id or fingerprint. Someone else's words: quote them. */
  reasons?: Record<string, string>;
  /** By key id: the bundle in which that key revoked itself. */
  proofs?: Record<string, string>;
}

/** An address that `trust update` fetches again. */
export interface Subscription {
  address: string;
  /** The identities that the user let it speak for. */
  identities: string[];
  /** What the user chose with `--name` and `--role`. */
  name?: string | undefined;
  roles?: Role[] | undefined;
  /** When a current file last came from it. */
  fetchedAt: string;
  /** The date in that file. An older file is stale. */
  changedAt?: string | undefined;
}

/** Whom the user trusts. Plain data, so that it can be sent to a worker. */
export interface Trust {
  identities: Identity[];
  revoked: Revoked;
  /** The publishers named for this one call. When present, no other identity and no pin will do. */
  required?: { keys: PublicKey[]; keyIds: string[]; roots: string[] };
  /** Screeners' keys named for this one call. */
  screenerKeys?: PublicKey[];
  /** When the store last changed: no later revocation is known. */
  changedAt?: string;
  subscriptions?: Subscription[];
}

export const NO_TRUST: Trust = { identities: [], revoked: { keys: [], fingerprints: [] } };

export function identitiesIn(trust: Trust, role: Role): Identity[] {
  return trust.identities.filter(({ roles }) => roles.includes(role));
}

export function holdsKey(identity: Identity, keyId: string | null): boolean {
  return identity.keys.some(({ id }) => id === keyId);
}

/** Every public key at hand, trusted for the purpose or not. */
export function knownKeys({ identities, required, screenerKeys = [] }: Trust): PublicKey[] {
  return [...(required?.keys ?? []), ...screenerKeys, ...identities.flatMap(({ keys }) => keys)];
}

/** All that any of these revoke. The first reason or proof for a key or release stays. */
export function joinRevoked(all: readonly Revoked[]): Revoked {
  const fingerprints = new Set(all.flatMap((revoked) => revoked.fingerprints));
  const keysByRelease = new Map<string, string[]>();
  for (const { fingerprint, keys } of all.flatMap(({ releases = [] }) => releases)) {
    if (!fingerprints.has(fingerprint))
      keysByRelease.set(fingerprint, [...new Set([...(keysByRelease.get(fingerprint) ?? []), ...keys])]);
  }
  const firstOfEach = (field: 'reasons' | 'proofs'): Record<string, string> => {
    const kept: Record<string, string> = {};
    for (const [id, value] of all.flatMap((revoked) => Object.entries(revoked[field] ?? {}))) kept[id] ??= value;
    return kept;
  };
  return {
    keys: [...new Set(all.flatMap(({ keys }) => keys))],
    fingerprints: [...fingerprints],
    releases: Array.from(keysByRelease, ([fingerprint, keys]) => ({ fingerprint, keys })),
    reasons: firstOfEach('reasons'),
    proofs: firstOfEach('proofs'),
  };
}

/** The reasons or proofs of these keys and releases. */
export function onlyFor(byId: Record<string, string> | undefined, ids: readonly string[]): Record<string, string> {
  const wanted = new Set(ids);
  return Object.fromEntries(Object.entries(byId ?? {}).filter(([id]) => wanted.has(id)));
}

export const STALE_AFTER_DAYS = 30;

/** The addresses from which no current file has come for so long that a revocation may well be waiting. */
export function staleSubscriptions({ subscriptions = [] }: Trust, now: Date): Subscription[] {
  return subscriptions.filter(({ fetchedAt }) => now.getTime() - Date.parse(fetchedAt) > STALE_AFTER_DAYS * DAY_MS);
}
