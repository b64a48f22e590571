import { SkillwaxError } from '../model.ts';
import type { PublicKey } from './keys.ts';
import {
  holdsKey,
  type Identity,
  joinRevoked,
  onlyFor,
  type Revoked,
  ROLES,
  type Role,
  type Subscription,
  type Trust,
} from './trust.ts';

/** What importing does to one identity. */
export interface IdentityChange {
  /** As it will be stored. */
  identity: Identity;
  isNew: boolean;
  newRoles: Role[];
  newKeys: PublicKey[];
  newRoots: string[];
}

export interface ImportPlan {
  identities: IdentityChange[];
  revokeKeys: string[];
  /** These can name anyone's release, so they need their own consent. */
  withdraw: string[];
  /** The file's reasons for both. */
  reasons: Record<string, string>;
  /** Things to know before agreeing. */
  remarks: string[];
  /** What the file asks for and will not get. */
  skipped: string[];
}

/**
 * Works out an import, for the user to confirm. `roles` is the user's own choice. Without it, a new identity takes
 * the file's roles and a known one keeps its own, so that a rotation never widens trust.
 */
export function planImport(store: Trust, file: Trust, roles?: readonly Role[]): ImportPlan {
  const remarks: string[] = [];
  const skipped = storeOnlyParts(file);
  const identities: IdentityChange[] = [];
  const ownKeys = new Set<string>();
  const holders = new Map(store.identities.flatMap(({ name, keys }) => keys.map(({ id }) => [id, name])));
  for (const offered of mergedByName(file.identities)) {
    const known = store.identities.find(({ name }) => name === offered.name);
    const keys = offered.keys.filter(({ id }) => {
      const holder = holders.get(id) ?? offered.name;
      if (holder !== offered.name) {
        const remedy = `If they are one and the same, pass --name "${holder}"`;
        skipped.push(`Key ${id} is left out of "${offered.name}": you hold it under "${holder}". ${remedy}`);
      }
      holders.set(id, holder);
      return holder === offered.name;
    });
    for (const { id } of [...keys, ...(known?.keys ?? [])]) ownKeys.add(id);
    const change = changeOf(known, { ...offered, keys }, roles);
    if (change) identities.push(change);
    remarks.push(...cautions(store, file, offered, known));
    skipped.push(...withheldRoles(offered, known, roles));
  }
  const fresh = (wanted: string[], held: string[]): string[] => [...new Set(wanted)].filter((id) => !held.includes(id));
  const revocations = fresh(file.revoked.keys, store.revoked.keys);
  for (const id of revocations.filter((id) => !ownKeys.has(id))) {
    const why = 'the key did not sign that revocation, and it belongs to no identity in the file';
    skipped.push(`Key ${id} is not revoked: ${why}. If you believe the file, run: skillwax trust revoke ${id}`);
  }
  return {
    identities,
    revokeKeys: revocations.filter((id) => ownKeys.has(id)),
    withdraw: fresh(file.revoked.fingerprints, store.revoked.fingerprints),
    reasons: file.revoked.reasons ?? {},
    remarks,
    skipped,
  };
}

function storeOnlyParts({ subscriptions, revoked }: Trust): string[] {
  if (!subscriptions?.length && !revoked.releases?.length) return [];
  return ['The addresses that its owner follows, and their withdrawals, are not taken. Add each address yourself.'];
}

function mergedByName(identities: readonly Identity[]): Identity[] {
  const byName = new Map<string, Identity>();
  for (const identity of identities) {
    const earlier = byName.get(identity.name);
    if (earlier && earlier.roles.join() !== identity.roles.join()) {
      throw new SkillwaxError('bad-config', `"${identity.name}" is listed twice, with different roles`);
    }
    byName.set(identity.name, joined(earlier, identity));
  }
  return [...byName.values()];
}

function joined(known: Identity | undefined, added: Identity): Identity {
  const keys = [...(known?.keys ?? []), ...added.keys];
  return {
    name: added.name,
    roles: ROLES.filter((role) => known?.roles.includes(role) || added.roles.includes(role)),
    keys: [...new Map(keys.map((key) => [key.id, key])).values()],
    roots: [...new Set([...(known?.roots ?? []), ...added.roots])],
  };
}

function changeOf(known: Identity | undefined, offered: Identity, roles?: readonly Role[]): IdentityChange | null {
  const identity = joined(known, { ...offered, roles: [...(roles ?? known?.roles ?? offered.roles)] });
  const newRoles = identity.roles.filter((role) => !known?.roles.includes(role));
  const newKeys = identity.keys.slice(known?.keys.length);
  const newRoots = identity.roots.slice(known?.roots.length);
  const additions = newKeys.length + newRoots.length + (known ? newRoles.length : 0);
  return additions > 0 ? { identity, isNew: !known, newRoles, newKeys, newRoots } : null;
}

function cautions(store: Trust, file: Trust, offered: Identity, known: Identity | undefined): string[] {
  const skeleton = (name: string): string =>
    name
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, '');
  const alike = !known && store.identities.find(({ name }) => skeleton(name) === skeleton(offered.name));
  const dead = offered.keys.filter(({ id }) => store.revoked.keys.includes(id) && !file.revoked.keys.includes(id));
  return [
    ...(alike ? [`"${offered.name}" is not the "${alike.name}" that you already trust.`] : []),
    ...dead.map(({ id }) => `Key ${id} stays revoked.`),
  ];
}

function withheldRoles(offered: Identity, known: Identity | undefined, roles?: readonly Role[]): string[] {
  const withheld = known && !roles ? offered.roles.filter((role) => !known.roles.includes(role)) : [];
  return withheld.map((role) => `"${offered.name}" does not become a ${role} unless you pass --role ${role}.`);
}

export function applyImport(store: Trust, { identities, revokeKeys, withdraw, reasons }: ImportPlan): Trust {
  const byName = new Map(store.identities.map((identity) => [identity.name, identity]));
  for (const { identity } of identities) byName.set(identity.name, identity);
  return revoke(
    { ...store, identities: [...byName.values()] },
    { keys: revokeKeys, fingerprints: withdraw, reasons: onlyFor(reasons, [...revokeKeys, ...withdraw]) },
  );
}

/** There is no way back: nothing takes an entry off these lists. */
export function revoke(store: Trust, revoked: Revoked): Trust {
  return { ...store, revoked: joinRevoked([store.revoked, revoked]) };
}

export function subscriptionTo({ subscriptions }: Trust, address: string | null): Subscription | undefined {
  return subscriptions?.find((subscription) => subscription.address === address);
}

export function subscribe(store: Trust, added: Subscription): Trust {
  const byAddress = new Map([...(store.subscriptions ?? []), added].map((entry) => [entry.address, entry]));
  return { ...store, subscriptions: [...byAddress.values()] };
}

export function unsubscribe(store: Trust, address: string): Trust {
  return { ...store, subscriptions: (store.subscriptions ?? []).filter((entry) => entry.address !== address) };
}

export function removeIdentity(store: Trust, name: string): Trust {
  return withIdentities(
    store,
    store.identities.filter((identity) => identity.name !== name),
  );
}

/** An address stops speaking for an identity that is gone, and goes with the last that it spoke for. */
function withIdentities(store: Trust, identities: Identity[]): Trust {
  const subscriptions = (store.subscriptions ?? []).flatMap((subscription) => {
    const kept = subscription.identities.filter((name) => identities.some((identity) => identity.name === name));
    return kept.length === 0 && subscription.identities.length > 0 ? [] : [{ ...subscription, identities: kept }];
  });
  return { ...store, identities, subscriptions };
}

/** An identity goes with its last key. */
export function removeKey(store: Trust, keyId: string): Trust {
  const identities = store.identities.flatMap((identity) => {
    if (!holdsKey(identity, keyId)) return [identity];
    const keys = identity.keys.filter(({ id }) => id !== keyId);
    return keys.length + identity.roots.length > 0 ? [{ ...identity, keys }] : [];
  });
  return withIdentities(store, identities);
}
