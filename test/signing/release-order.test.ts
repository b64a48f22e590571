import { expect, it } from 'vitest';
import { pinOf } from '../../src/signing/verification.ts';
import { newKey, signedFiles } from '../support/keys.ts';
import { FILES, revoking, verify, wording } from './verifying.ts';

const [key, next] = await Promise.all([newKey('Studio'), newKey('Studio')]);
const [EARLY, LATE] = [new Date('2025-01-01'), new Date('2025-02-01')];
const release = (version, signedAt, signer = key) => signedFiles(FILES, signer, { version, signedAt });
const over = (installed, candidate, trust = key.trust) =>
  verify(candidate, { trust, pin: pinOf(verify(installed, { trust: key.trust })) });

it.each([
  ['2.0.0', '1.0.0', LATE, 'rollback'],
  ['1.0.0', '2.0.0', EARLY, 'verified'],
  ['1.9', 'v1.10', EARLY, 'verified'],
  ['2', '2.0.0-beta.1', LATE, 'rollback'],
  ['2025.02.01', '2025.01.15', LATE, 'rollback'],
  ['1.0', '1.0.0', EARLY, 'rollback'],
  ['spring', 'autumn', LATE, 'verified'],
  ['2.0.0', undefined, EARLY, 'rollback'],
  [undefined, '2.0.0', EARLY, 'rollback'],
])('over %s, release %s signed on %s is %s', (installed, candidate, signedAt, state) => {
  expect(over(release(installed, new Date('2025-01-15')), release(candidate, signedAt)).state).toBe(state);
});

it('names both releases', () => {
  expect(wording(over(release('2.0.0', EARLY), release('1.0.0', LATE)))).toContain(
    'release 1.0.0, older than the copy you have (2.0.0)',
  );
});

it("does not hold the owner's next release to what a revoked key said", () => {
  const identities = [{ ...key.identity, keys: [key.signer.publicKey, next.signer.publicKey] }];
  const trust = revoking({ identities }, { keys: [key.keyId] });
  expect(over(release('99.0.0', LATE), release('1.0.1', EARLY, next), trust).states).toEqual(['verified']);
});
