import { visible } from '../formats/visible.ts';
import { counted } from '../formats/words.ts';
import type { SigningCrypto } from '../signing/crypto.ts';
import { holdsKey, type Revoked, type Trust } from '../signing/trust.ts';
import type { IdentityChange } from '../signing/trust-changes.ts';
import type { Imported, Offer } from '../signing/trust-offer.ts';
import {
  keyLine,
  listedKey,
  listedRoot,
  type Revocation,
  reasonLines,
  revocationsIn,
  rootLine,
  withoutSecrets,
} from './trust-listing.ts';

/** One address in the JSON of `trust update`. */
export interface ImportedJson extends Omit<Imported, 'revoked'> {
  address: string;
  revocations: Revocation[];
}

export function importedJson(address: string, { revoked, ...rest }: Imported): ImportedJson {
  return { address: withoutSecrets(address), ...rest, revocations: revocationsIn(revoked) };
}

/** All of an offer but its withdrawals, which are asked about apart. */
export function offerLines(
  { identities, revokeKeys, reasons, follow, alreadyRevoked }: Offer,
  crypto: SigningCrypto,
): string[] {
  const whose = follow?.identities.length
    ? `, and let it revoke the keys and releases of: ${follow.identities.join(', ')}`
    : '';
  return [
    ...identities.flatMap((change) => [
      changeHeading(change),
      ...change.newKeys.map((key) => keyLine(listedKey(key, [...revokeKeys, ...alreadyRevoked]))),
      ...change.newRoots.map((root) => rootLine(listedRoot(root, crypto))),
    ]),
    ...revokeKeys.flatMap((id) => [`Revoke for good: key ${id}`, ...reasonLines(reasons[id])]),
    ...(follow ? [`Follow ${withoutSecrets(follow.address)}${whose}`] : []),
  ].map(visible);
}

function changeHeading({ identity: { name, roles, keys }, isNew, newRoles, newKeys }: IdentityChange): string {
  if (isNew) return `New: ${name} (${roles.join(', ')})`;
  const earlier = counted(keys.length - newKeys.length, 'key');
  const gains = newRoles.length > 0 ? `, and becomes a ${newRoles.join(' and ')}` : '';
  return `Add to ${name} (${roles.join(', ')}), whom you already trust with ${earlier}${gains}`;
}

export function withdrawalLines({ withdraw, reasons }: Offer): string[] {
  return [
    `The file withdraws ${counted(withdraw.length, 'release')}, which may be anyone's:`,
    ...withdraw.flatMap((id) => [`  ${id}`, ...reasonLines(reasons[id])]),
  ].map(visible);
}

export function revokedLines(revoked: Revoked, { identities }: Trust): string[] {
  const holdersOf = (ids: string[]): string =>
    identities.flatMap((identity) => (ids.some((id) => holdsKey(identity, id)) ? [identity.name] : [])).join(' or ');
  const lines = revocationsIn(revoked).flatMap(({ kind, id, reason, onlySignedBy }) => {
    const holder = holdersOf(onlySignedBy ?? [id]);
    const reach = onlySignedBy ? `, where ${holder || 'that publisher'} signed or screened it` : '';
    const heading =
      kind === 'key' ? `Revoked key ${id}${holder && ` of ${holder}`}` : `Withdrew fingerprint ${id}${reach}`;
    return [heading, ...reasonLines(reason)];
  });
  return lines.length > 0
    ? [...lines.map(visible), 'To find installed skills that this affects, run: skillwax audit']
    : [];
}

export function importedLines({ status, revoked }: Imported, store: Trust, path: string): string[] {
  const lines = revokedLines(revoked, store);
  if (status === 'unchanged') return ['The trust store is unchanged.'];
  return status === 'changed' || lines.length > 0 ? [...lines, `Saved in ${visible(path)}`] : [];
}

const PROBLEMS: Partial<Record<Imported['status'], string>> = {
  'needs-consent': 'no key was added. Compare the ids with those that their owner published, then pass --yes',
  stale: 'stale: the address serves an older file than it did before, so a revocation may be missing. No key was added',
};

/** Why an import is no success. Empty when it is one. */
export function problemLines({ status, skipped, error }: Imported): string[] {
  return [...skipped, error ?? PROBLEMS[status] ?? []].flat();
}
