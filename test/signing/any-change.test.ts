import fc from 'fast-check';
import { expect, it } from 'vitest';
import { passes } from '../../src/signing/verification.ts';
import { bundleOf, omsStatement } from '../support/bundles.ts';
import { newKey, signedFiles } from '../support/keys.ts';
import { packetOf, skillMd } from '../support/packets.ts';
import { verify, without } from './verifying.ts';

const key = await newKey('Studio', { type: 'p256' });
const PARTS = ['a', 'A', 'b c', '\u00e9', '\u{1f600}', '.github', '.DS_Store', '._a', '__pycache__', 'node_modules'];
const path = fc.array(fc.constantFrom(...PARTS), { minLength: 1, maxLength: 3 }).map((parts) => parts.join('/'));
const content = fc.uint8Array({ maxLength: 40 }).map((bytes) => Buffer.from(bytes));
const packets = fc
  .dictionary(path, content, { maxKeys: 4 })
  .map((files) => ({ ...files, 'SKILL.md': Buffer.from(skillMd()) }))
  .filter((files) => packetOf(files).fingerprint !== null);

function flipped(bytes, at) {
  const copy = Buffer.from(bytes);
  if (copy.length > 0) copy[at % copy.length] ^= 1 << (at % 8);
  return copy;
}

const CHANGES = {
  'a flipped bit': (files, { own, at }) => ({ ...files, [own]: flipped(files[own], at) }),
  'an added byte': (files, { own, at }) => ({ ...files, [own]: Buffer.concat([files[own], Buffer.of(at % 256)]) }),
  'a lost byte': (files, { own }) => ({ ...files, [own]: files[own].subarray(1) }),
  'a removed file': (files, { own }) => without(files, own),
  'an added file': (files, { own, other }) => ({ ...files, [other]: files[own] }),
  'a renamed file': (files, { own, other }) => ({ ...without(files, own), [other]: files[own] }),
  'a name in capitals': (files, { own }) => ({ ...without(files, own), [own.toUpperCase()]: files[own] }),
  'two files swapped': (files, { own }) => ({ ...files, [own]: files['SKILL.md'], 'SKILL.md': files[own] }),
  'a file made a link': (files, { own }) => ({ ...files, [own]: { link: 'SKILL.md' } }),
};
const SIGNERS = {
  skillwax: (files) => signedFiles(files, key)['skill.oms.sig'],
  'another tool': (files) => bundleOf(omsStatement(Object.entries(files)), key),
};
const listed = (files) => JSON.stringify(Object.entries(files).sort(([left], [right]) => (left < right ? -1 : 1)));

it.each(Object.keys(SIGNERS))('any change to a byte or name that %s signed fails verification', (signer) => {
  const property = fc.property(packets, fc.nat(), fc.nat(), path, (files, pick, at, other) => {
    const signature = { 'skill.oms.sig': SIGNERS[signer](files) };
    const check = (copy) => verify({ ...copy, ...signature }, { trust: key.trust });
    expect(check(files).state).toBe('verified');
    const own = Object.keys(files)[pick % Object.keys(files).length];
    for (const [name, change] of Object.entries(CHANGES)) {
      const copy = change(files, { own, other, at });
      expect(passes(check(copy)), name).toBe(listed(copy) === listed(files));
    }
  });
  fc.assert(property, { seed: 2, numRuns: 60 });
});
