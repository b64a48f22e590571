import type { Packet } from '../../model.ts';
import type { Trust } from '../../signing/trust.ts';
import type { Verification } from '../../signing/verification.ts';
import { verifyPacket } from '../../signing/verify.ts';
import type { FromSeller } from '../from-seller.ts';
import { browserCrypto } from './crypto.ts';

/** `verify`, with the identity files as `--trust`, and each pasted value as `--key-id` or `--expect`. */
export function compareWithSeller(packet: Packet, { digests, keys, files }: FromSeller, now: Date): Verification {
  const verify = (keyIds: string[], expect?: string): Verification => {
    const trust: Trust = {
      identities: files.flatMap((file) => file.trust.identities),
      revoked: {
        keys: files.flatMap((file) => file.trust.revoked.keys),
        fingerprints: files.flatMap((file) => file.trust.revoked.fingerprints),
      },
      ...(keys.length + keyIds.length > 0 && { required: { keys, keyIds, roots: [] } }),
    };
    return verifyPacket(packet, { now, trust, expect, crypto: browserCrypto });
  };
  const plain = verify([]);
  if (digests.length === 0) return plain;
  // Never the key id that a signature only claims: a forger could claim the real fingerprint, and avoid a mismatch.
  const namesKey = ({ value, isKeyId }: FromSeller['digests'][number]): boolean =>
    isKeyId || value === plain.signer?.keyId;
  const keyIds = digests.filter(namesKey).map(({ value }) => value);
  const expected = digests.filter((digest) => !namesKey(digest)).map(({ value }) => value);
  // Every value must hold, so one that does not is the one to report.
  const wrong = expected.find((value) => value !== packet.fingerprint && value !== packet.archiveSha256);
  return verify(keyIds, wrong ?? expected.find((value) => value === packet.fingerprint) ?? expected[0]);
}
