import { counted } from '../../formats/words.ts';
import { readPacket } from '../../node/fs/read-packet.ts';
import { nodeCrypto } from '../../node/keys/node-crypto.ts';
import { readLock } from '../../node/stores/lock/store.ts';
import type { Trust } from '../../signing/trust.ts';
import type { Offer } from '../../signing/trust-offer.ts';
import { verifyPacket } from '../../signing/verify.ts';

const REMEDY = 'To refuse every copy, whoever signed it, pass --accept-withdrawals';

/** Anyone can list a public key as theirs, and a pin follows the identity that holds its key. */
export function pinsTakenOver({ identities }: Offer): string[] {
  const withSeveral = identities.filter(({ identity }) => identity.keys.length + identity.roots.length > 1);
  if (withSeveral.length === 0) return [];
  const { skills } = readLock();
  return withSeveral.flatMap(({ identity, newKeys }) => {
    const [first, ...others] = skills.filter(({ pin }) => newKeys.some(({ id }) => id === pin.keyId));
    const rest =
      others.length > 0
        ? ` and ${counted(others.length, 'other skill')}, and could then update them`
        : ', and could then update it';
    return first ? [`"${identity.name}" claims the key that signed ${first.location}${rest}.`] : [];
  });
}

/** Each withdrawal that the store did not take, or that does not reach a copy that is installed. */
export async function withdrawalsNotTaken(asked: readonly string[], trust: Trust): Promise<string[]> {
  const open = asked.filter((fingerprint) => !trust.revoked.fingerprints.includes(fingerprint));
  const limited = open.filter((wanted) => trust.revoked.releases?.some(({ fingerprint }) => fingerprint === wanted));
  const untaken = open.length - limited.length;
  const lines = untaken > 0 ? [`${counted(untaken, 'withdrawal')} not taken. ${REMEDY}`] : [];
  for (const { location, fingerprint, pin } of limited.length > 0 ? readLock().skills : []) {
    // A copy that is gone or unreadable is for `audit` to report.
    const copy = limited.includes(fingerprint) ? await readPacket(location).catch(() => null) : null;
    if (copy?.fingerprint !== fingerprint) continue;
    if (verifyPacket(copy, { now: new Date(), trust, pin, crypto: nodeCrypto }).revoked.fingerprint) continue;
    lines.push(`${location} is not withdrawn: the address speaks for no one who signed or screened it. ${REMEDY}`);
  }
  return lines;
}
