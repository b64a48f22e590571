import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { listingText } from '../../src/report/listing.ts';
import { parsePasted, readIdentityFile } from '../../src/web/from-seller.ts';
import { newKey } from '../support/keys.ts';

const VALUE = '0123456789abcdef'.repeat(4);
const KEY_ID = 'fedcba9876543210'.repeat(4);

describe('what a buyer pastes', () => {
  it.each([
    VALUE,
    `  ${VALUE.toUpperCase()}\r\n`,
    `sha256:${VALUE}`,
    `SHA-256 fingerprint: \`${VALUE}\`.`,
    `The fingerprint is “${VALUE}”`,
    `${VALUE}  notes.zip`,
    `SHA256 (notes.zip) = ${VALUE}`,
    `Fingerprint: ${VALUE.match(/.{8}/g).join(' ')}`,
    VALUE.match(/../g).join(':'),
    `${VALUE.slice(0, 40)}\n${VALUE.slice(40)}`,
    `${VALUE.slice(0, 40)}\u00ad\u200b${VALUE.slice(40)}`,
  ])('reads %j', (text) => {
    expect(parsePasted(text).digests).toEqual([{ value: VALUE, isKeyId: false }]);
  });

  it.each([`Key ID: sha256:${KEY_ID}\nFingerprint: ${VALUE}`, `key-id ${KEY_ID}, ${VALUE}`])(
    'tells apart %j',
    (text) => {
      expect(parsePasted(text).digests).toEqual([
        { value: KEY_ID, isKeyId: true },
        { value: VALUE, isKeyId: false },
      ]);
    },
  );

  it.each([
    [VALUE.slice(1), 'this has 63'],
    [`${VALUE}0`, 'this has 65'],
    ['0123abcd…cdef', 'shortened'],
    [VALUE.replace('0', 'O'), 'not a fingerprint'],
    [`Fingerprint: ${VALUE.slice(1)} Key id: ${KEY_ID}`, 'this has 63'],
    [[...'abcd'].map((digit) => digit.repeat(64)).join(' '), 'holds 4 values'],
    ['0 '.repeat(5000), 'too long'],
  ])('refuses %j, and says why', (text, cause) => {
    expect(() => parsePasted(text)).toThrow(cause);
  });

  it.each([KEY_ID, null])('reads the whole listing that pack prints, with the key id %s', (keyId) => {
    const report = { fingerprint: VALUE, verdict: 'nothing-known-found', findings: [], gaps: [] };
    const listing = { archiveName: 'notes.zip', archiveSha256: 'a'.repeat(64), report, keyId, rulesVersion: '1' };
    expect(parsePasted(listingText(listing)).digests).toEqual([
      { value: VALUE, isKeyId: false },
      ...(keyId ? [{ value: keyId, isKeyId: true }] : []),
    ]);
  });

  it('reads a public key, and refuses a private one', async () => {
    const { pubFile, keyFile, keyId } = await newKey();
    expect(parsePasted(readFileSync(pubFile, 'utf8')).keys.map(({ id }) => id)).toEqual([keyId]);
    expect(() => parsePasted(readFileSync(keyFile, 'utf8'))).toThrow('private key');
  });
});

describe('an identity file', () => {
  it('is read as Windows saves it', async () => {
    const { identityFile, keyId } = await newKey();
    const saved = Buffer.from(`\ufeff${readFileSync(identityFile, 'utf8').replaceAll('\n', '\r\n')}`, 'utf16le');
    const { trust } = await readIdentityFile(new File([saved], 'seller.txt'));
    expect(trust.identities[0].keys[0].id).toBe(keyId);
  });

  it('is read when it is pasted, even with the spaces and words of a web page', async () => {
    const { identityFile, keyId } = await newKey();
    const { files } = parsePasted(
      `My file:\n${readFileSync(identityFile, 'utf8').replaceAll('  ', '\u00a0\u00a0')}\nThanks`,
    );
    expect(files[0].trust.identities[0].keys[0].id).toBe(keyId);
  });

  it.each([
    ['a cut key', '-----BEGIN PUBLIC KEY-----\nAAAA'],
    ['words', 'hello'],
    [
      'an identity with a cut key',
      JSON.stringify({ version: 1, identities: [{ name: 'a', roles: ['publisher'], keys: ['x'] }] }),
    ],
  ])('is refused in plain words when it is %s', async (_, content) => {
    const { message } = await readIdentityFile(new File([content], 'seller.pub')).catch((error) => error);
    expect(message).toContain('seller.pub');
    expect(message).not.toMatch(/PEM|--/);
  });

  it('is refused by name when it is something else', async () => {
    await expect(readIdentityFile(new File(['{"name":"notes"}'], 'package.json'))).rejects.toThrow('package.json');
  });
});
