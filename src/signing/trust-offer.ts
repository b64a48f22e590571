import { SkillwaxError } from '../model.ts';
import { isInFuture, timestampOf } from './fields.ts';
import { knownKeys, type Revoked, type Role, type Subscription, type Trust } from './trust.ts';
import { applyImport, type ImportPlan, planImport, subscribe, subscriptionTo } from './trust-changes.ts';

/** A trust file, with where it came from and what the user chose for it. */
export interface Delivery {
  file: Trust;
  /** Null for a file on this machine. */
  address: string | null;
  name?: string | undefined;
  roles?: Role[] | undefined;
  at: Date;
}

/** What a delivery asks of the user. */
export interface Offer extends ImportPlan {
  /** Set when the address is new, or would speak for identities for which it did not. */
  follow: { address: string; identities: string[] } | null;
  /** The file's keys that the store has revoked. */
  alreadyRevoked: string[];
}

/** What came of a delivery. Only `unchanged` and `changed`, with nothing skipped, are a success. */
export interface Imported {
  status: 'unchanged' | 'changed' | 'needs-consent' | 'stale' | 'failed';
  /** The ids of the keys that are newly trusted. */
  addedKeys: string[];
  /** What is newly revoked or withdrawn. */
  revoked: Revoked;
  skipped: string[];
  /** Why it failed. */
  error: string | null;
}

export function offerOf(store: Trust, delivery: Delivery): Offer {
  const { address, roles } = delivery;
  const file = renamed(delivery);
  const plan = planImport(store, file, roles);
  const followed = subscriptionTo(store, address);
  const known = [...store.identities, ...plan.identities.map(({ identity }) => identity)].map(({ name }) => name);
  const identities = [...new Set(file.identities.map(({ name }) => name))].filter(
    (name) => known.includes(name) && !followed?.identities.includes(name),
  );
  return {
    ...plan,
    follow: address !== null && (!followed || identities.length > 0) ? { address, identities } : null,
    alreadyRevoked: knownKeys(file).flatMap(({ id }) => (store.revoked.keys.includes(id) ? [id] : [])),
  };
}

function renamed({ file, name }: Delivery): Trust {
  if (name === undefined) return file;
  if (file.identities.length !== 1)
    throw new SkillwaxError('usage', `--name needs a file with one identity, and this has ${file.identities.length}`);
  return { ...file, identities: file.identities.map((identity) => ({ ...identity, name })) };
}

export function needsConsent({ identities, revokeKeys, follow }: Offer): boolean {
  return identities.length + revokeKeys.length > 0 || follow !== null;
}

export function acceptOffer(store: Trust, offer: Offer, delivery: Delivery): Trust {
  return withDelivery(applyImport(store, offer), delivery, offer.follow?.identities);
}

/** Records that a current file came from the address, which now also speaks for `gained`. */
export function withDelivery(store: Trust, delivery: Delivery, gained: readonly string[] = []): Trust {
  const { file, address, name, roles, at } = delivery;
  if (address === null) return store;
  const earlier = subscriptionTo(store, address);
  // One date set far ahead would make every later file stale.
  const changedAt = file.changedAt && !isInFuture(file.changedAt, at) ? file.changedAt : earlier?.changedAt;
  const identities = [...(earlier?.identities ?? []), ...gained];
  return subscribe(store, { address, identities, name, roles, fetchedAt: timestampOf(at), changedAt });
}

/** An address that serves an older file than it once did may be hiding a revocation. */
export function isStale({ file }: Delivery, { changedAt }: Subscription): boolean {
  return (
    changedAt !== undefined && (file.changedAt === undefined || Date.parse(file.changedAt) < Date.parse(changedAt))
  );
}
