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
  fingerprints: string[];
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
