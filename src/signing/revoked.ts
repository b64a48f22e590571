import type { Bundle } from './bundle.ts';
import type { Publisher } from './publisher.ts';
import type { Revoked } from './trust.ts';
import type { Pin, Verification } from './verification.ts';

const OUT_OF_REACH =
  'An address that you follow withdrew this fingerprint. Its word was not taken, as it did not sign or screen this copy.';

/** Whether a copy's key is revoked or its release withdrawn, and why. `records` are its verified screening records. */
export function revocationOf(
  { keys, fingerprints, releases = [], reasons = {} }: Revoked,
  fingerprint: string | null,
  publisher: Publisher | null,
  records: readonly Bundle[],
  pin: Pin | null | undefined,
): Pick<Verification, 'revoked' | 'notices'> {
  const signedBy = publisher?.keyIds ?? [];
  const vouchers = [...signedBy, ...records.map(({ hint }) => hint), pin?.keyId];
  const release = releases.find((withdrawn) => withdrawn.fingerprint === fingerprint);
  const isWithdrawn =
    fingerprint !== null &&
    (fingerprints.includes(fingerprint) || Boolean(release?.keys.some((id) => vouchers.includes(id))));
  const revokedKeys = signedBy.filter((id) => keys.includes(id));
  const ids = isWithdrawn ? [...revokedKeys, fingerprint] : revokedKeys;
  return {
    revoked: {
      key: revokedKeys.length > 0,
      fingerprint: isWithdrawn,
      reasons: [...new Set(ids.flatMap((id) => reasons[id] ?? []))],
    },
    notices: release && !isWithdrawn ? [OUT_OF_REACH] : [],
  };
}
