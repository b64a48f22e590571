import { SkillwaxError } from '../../model.ts';
import { shownUrl } from '../../node/sources/address.ts';
import { addressIn, fetchOfferedTrust, readOfferedTrust } from '../../node/stores/trust/offered-trust.ts';
import { readTrustStore } from '../../node/stores/trust/store.ts';
import { NO_TRUST, type Role, type Subscription } from '../../signing/trust.ts';
import { subscriptionTo } from '../../signing/trust-changes.ts';
import { identityNameFault } from '../../signing/trust-file.ts';
import type { Imported } from '../../signing/trust-offer.ts';
import { type Consent, importTrust } from './import-trust.ts';

export interface AddOptions {
  name?: string | undefined;
  role?: Role[] | undefined;
  /** Seconds for one download. */
  timeout: number;
}

/** Imports a file, or the file at an address. The address is then followed, with this name and these roles. */
export async function addTrust(typed: string, options: AddOptions, consent: Consent): Promise<Imported> {
  const nameFault = options.name === undefined ? null : identityNameFault(options.name);
  if (nameFault) throw new SkillwaxError('usage', nameFault);
  const address = addressIn(typed);
  const followed = subscriptionTo(readTrustStore(), address);
  const [name, roles] = [options.name ?? followed?.name, options.role ?? followed?.roles];
  const file = address ? await fetchOfferedTrust(address, name, options.timeout) : readOfferedTrust(typed, name);
  return importTrust({ file, address, name, roles, at: new Date() }, consent);
}

/** The addresses that these names or addresses stand for; for none, every one that is followed. */
export function addressesFor(wanted: readonly string[]): string[] {
  const { subscriptions = [] } = readTrustStore();
  const chosen = wanted.flatMap((given) => {
    const found = subscriptions.filter((subscription) => isCalled(subscription, given));
    if (found.length > 0) return found;
    throw new SkillwaxError('not-found', `you follow no address for "${given}". See: skillwax trust list`);
  });
  return [...new Set(wanted.length > 0 ? chosen : subscriptions)].map(({ address }) => address);
}

/** An address is shown without its token, and may be typed back that way. */
export function isAt({ address }: Subscription, given: string): boolean {
  return address === addressIn(given) || shownUrl(address) === given;
}

function isCalled(subscription: Subscription, given: string): boolean {
  return subscription.identities.includes(given) || isAt(subscription, given);
}

/** Fetches a followed address again. A failure is a result, so that it costs no other address its turn. */
export async function updateFrom(address: string, timeout: number, consent: Consent): Promise<Imported> {
  try {
    return await addTrust(address, { timeout }, consent);
  } catch (error) {
    if (!(error instanceof SkillwaxError)) throw error;
    return { status: 'failed', addedKeys: [], revoked: NO_TRUST.revoked, skipped: [], error: error.message };
  }
}
