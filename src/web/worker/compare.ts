import { diffChars } from 'diff';
import { joinRevoked, type Trust } from '../../signing/trust.ts';
import type { Verification } from '../../signing/verification.ts';
import { verifyPacket } from '../../signing/verify.ts';
import type { FromSeller } from '../from-seller.ts';
import type { Compared, SetAside } from '../messages.ts';
import { browserCrypto } from './crypto.ts';
import type { InnerSkill } from './open-download.ts';

/** Six wrong characters. Nobody can make other files whose hash comes that close. */
const MOST_EDITS = 12;

/** `verify`, with the identity files as `--trust`, and each pasted value as `--key-id` or `--expect`. */
export function compareWithSeller(
  skill: InnerSkill,
  others: readonly InnerSkill[],
  seller: FromSeller,
  now: Date,
): Compared {
  const { keys, files } = seller;
  const { packet, checksums } = skill;
  const verify = (keyIds: string[], expect?: string): Verification => {
    const trust: Trust = {
      identities: files.flatMap((file) => file.trust.identities),
      revoked: joinRevoked(files.map((file) => file.trust.revoked)),
      ...(keys.length + keyIds.length > 0 && { required: { keys, keyIds, roots: [] } }),
    };
    // A wrapper's checksum covers all that is in it.
    const archiveSha256 = checksums.find((checksum) => checksum === expect) ?? packet.archiveSha256;
    return verifyPacket({ ...packet, archiveSha256 }, { now, trust, expect, crypto: browserCrypto });
  };
  const plain = verify([]);
  // Never the key id that a signature only claims: a forger could claim the real fingerprint, and avoid a mismatch.
  const keyId = plain.signer?.keyId ?? null;
  const asides = seller.digests.map(({ value }) => whySetAside(value, skill, others, keyId));
  const digests = seller.digests.filter((_, index) => !asides[index]);
  const setAside = asides.find(Boolean) ?? null;
  if (digests.length === 0) return { verification: plain, setAside };
  const namesKey = ({ value, isKeyId }: FromSeller['digests'][number]): boolean => isKeyId || value === keyId;
  const keyIds = digests.filter(namesKey).map(({ value }) => value);
  const expected = digests.filter((digest) => !namesKey(digest)).map(({ value }) => value);
  // Every value must hold, so one that does not is the one to report.
  const wrong = expected.find((value) => value !== packet.fingerprint && !checksums.includes(value));
  const expect = wrong ?? expected.find((value) => value === packet.fingerprint) ?? expected[0];
  return { verification: verify(keyIds, expect), setAside };
}

function whySetAside(
  value: string,
  { packet, checksums }: InnerSkill,
  others: readonly InnerSkill[],
  keyId: string | null,
): SetAside | null {
  const own = [
    ['fingerprint', packet.fingerprint] as const,
    ['key id', keyId] as const,
    ...checksums.map((checksum) => ['checksum', checksum] as const),
  ];
  if (own.some(([, known]) => known === value)) return null;
  const other = others.find((skill) => skill.packet.fingerprint === value);
  if (other) return { kind: 'other-skill', value, path: other.path };
  const [meant, near] = own.find(([, known]) => known && diffChars(known, value, { maxEditLength: MOST_EDITS })) ?? [];
  if (!meant || !near) return null;
  return {
    kind: 'mistyped',
    value,
    meant,
    position: [...value].findIndex((digit, index) => digit !== near[index]) + 1,
  };
}
