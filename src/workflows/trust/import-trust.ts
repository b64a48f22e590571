import { isDeepStrictEqual } from 'node:util';
import { SkillwaxError } from '../../model.ts';
import { nodeCrypto } from '../../node/keys/node-crypto.ts';
import { readTrustStore, updateTrustStore } from '../../node/stores/trust/store.ts';
import { knownKeys, type Trust } from '../../signing/trust.ts';
import { revoke, subscriptionTo } from '../../signing/trust-changes.ts';
import {
  acceptOffer,
  type Delivery,
  type Imported,
  isStale,
  needsConsent,
  type Offer,
  offerOf,
  withDelivery,
} from '../../signing/trust-offer.ts';
import { type Believed, believedAtOnce, revokedSince } from '../../signing/trust-revocations.ts';
import { pinsTakenOver, withdrawalsNotTaken } from './installed.ts';

/** The user's answers. */
export interface Consent {
  /** Sees every offer, and is heeded where the offer needs consent. */
  toTrust(offer: Offer): Promise<boolean>;
  /** Whether the offer's withdrawals shall hold for every copy, whoever signed it. */
  toWithdrawAnyCopy(offer: Offer, delivery: Delivery): Promise<boolean>;
}

/** Takes a file into the store. Revocations that need no consent are saved first, whatever becomes of the rest. */
export async function importTrust(delivery: Delivery, consent: Consent): Promise<Imported> {
  const before = readTrustStore();
  const followed = subscriptionTo(before, delivery.address);
  const badProofs = believed(before, delivery).skipped;
  const stale = followed !== undefined && isStale(delivery, followed);
  const store = await updateTrustStore((current) => {
    const revoked = withBelieved(current, delivery);
    const kept = subscriptionTo(current, delivery.address);
    return kept && !stale ? withDelivery(revoked, { ...delivery, name: kept.name, roles: kept.roles }) : revoked;
  });
  if (stale) return { ...changesBetween(before, store, badProofs), status: 'stale' };

  const offer = offerOf(store, delivery);
  const skipped = [...badProofs, ...offer.skipped];
  const agreed = await consent.toTrust({ ...offer, remarks: [...offer.remarks, ...pinsTakenOver(offer)] });
  if (!agreed && needsConsent(offer)) return { ...changesBetween(before, store, skipped), status: 'needs-consent' };

  const isForAnyCopy = offer.withdraw.length > 0 && (await consent.toWithdrawAnyCopy(offer, delivery));
  const after = await updateTrustStore((current) => {
    requireSameOffer(offerOf(current, delivery), offer);
    const accepted = acceptOffer(current, { ...offer, withdraw: isForAnyCopy ? offer.withdraw : [] }, delivery);
    return withBelieved(accepted, delivery);
  });
  return changesBetween(before, after, [...skipped, ...(await withdrawalsNotTaken(offer.withdraw, after))]);
}

function believed(store: Trust, { file, address }: Delivery): Believed {
  return believedAtOnce(store, file, subscriptionTo(store, address)?.identities ?? [], nodeCrypto);
}

function withBelieved(store: Trust, delivery: Delivery): Trust {
  return revoke(store, believed(store, delivery).revoked);
}

/** Consent was given to what was shown, and another command may have written since. */
function requireSameOffer(current: Offer, shown: Offer): void {
  if (isDeepStrictEqual([current.identities, current.follow], [shown.identities, shown.follow])) return;
  throw new SkillwaxError('refused', 'the trust store changed meanwhile, so nothing was added. Run this again');
}

function changesBetween(before: Trust, after: Trust, skipped: string[]): Imported {
  const held = new Set([...knownKeys(before).map(({ id }) => id), ...after.revoked.keys]);
  const followedOf = ({ subscriptions = [] }: Trust): string[][] =>
    subscriptions.map(({ address, identities }) => [address, ...identities]);
  const isSame = before.changedAt === after.changedAt && isDeepStrictEqual(followedOf(before), followedOf(after));
  return {
    status: isSame ? 'unchanged' : 'changed',
    addedKeys: knownKeys(after).flatMap(({ id }) => (held.has(id) ? [] : [id])),
    revoked: revokedSince(before.revoked, after.revoked),
    skipped,
    error: null,
  };
}
