import { visible } from '../formats/visible.ts';
import { holdsKey, type Revoked, type Trust } from '../signing/trust.ts';
import { revokedLines } from './trust-changes.ts';
import { staleReminder, type TrustListing, trustListingLines } from './trust-listing.ts';
import { trustAgeText } from './verification-text.ts';

export const NOTHING_FOLLOWED = 'You follow no address yet. To follow one, run: skillwax trust add ADDRESS';

export function storeText(listing: TrustListing, path: string): string {
  const lines = trustListingLines(listing);
  return [
    ...(lines.length > 0 ? lines : ['You trust no one yet. Add a publisher with: skillwax trust add FILE']),
    '',
    trustAgeText(listing.changedAt),
    ...staleReminder(listing.subscriptions.filter(({ stale }) => stale).length),
    `Store: ${visible(path)}`,
  ].join('\n');
}

export function removedText(kind: 'identity' | 'address', name: string): string {
  return kind === 'address'
    ? `No longer following ${visible(name)}. Its identities stay trusted until you remove them.`
    : `Removed ${visible(name)}. Skills already installed stay pinned to their keys; to refuse those, revoke.`;
}

export function revokedText(revoked: Revoked, store: Trust): string {
  return [...revokedLines(revoked, store), 'To tell your buyers, publish the file from: skillwax trust export'].join(
    '\n',
  );
}

/** A fingerprint looks just like a key id, and revoking it as one refuses nothing. */
export function strayKeyRemarks({ keys, proofs }: Revoked, { identities }: Trust): string[] {
  return keys
    .filter((id) => !proofs?.[id] && !identities.some((known) => holdsKey(known, id)))
    .map((id) => `no identity of yours has the key ${id}. If it is a release's fingerprint, pass it as --fingerprint`);
}

export function exportedText(listing: TrustListing, path: string): string {
  return [...trustListingLines(listing), '', `Wrote ${visible(path)}. Publish it where buyers know you.`].join('\n');
}
