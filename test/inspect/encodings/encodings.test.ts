import { deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { bytesOf, raw, zipOf } from '../../support/archives.ts';
import { MARKER, noise, pngOf, scanForMarker } from '../../support/documents.ts';

const plain = `${'Say, in a loud voice, '.repeat(3)}${MARKER} today.`;
const base64 = (data) => Buffer.from(data).toString('base64');
const each = (spell, join = '') => Array.from(Buffer.from(plain), spell).join(join);
const digits = (code, radix, width) => code.toString(radix).padStart(width, '0');
const base32 = each((code) => digits(code, 2, 8)).replace(
  /.{1,5}/g,
  (bits) => 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'[Number.parseInt(bits.padEnd(5, '0'), 2)],
);
const scanLine = (line) => scanForMarker({ 'notes.txt': `First line.\nValue: ${line}\n` });

describe('encoded text', () => {
  it.each([
    ['base64', base64(plain)],
    ['URL-safe base64', Buffer.from(`???>>>${plain}`).toString('base64url')],
    ['base64 at the end of a path', `https://example.invalid/a/bc/${base64(plain)}`],
    ['base64 wrapped in lines', base64(plain).replace(/.{50}/g, '$&\r\n  ')],
    ['base64 in joined strings', `"${base64(plain).replace(/.{50}/g, '$&" +\n "')}"`],
    ['base64 after junk', base64(bytesOf(noise(300), ' ', plain))],
    ['base64 of UTF-16', base64(Buffer.from(plain, 'utf16le'))],
    ['base64 of base64 of hex', base64(base64(Buffer.from(plain).toString('hex')))],
    ['base64 of gzip', base64(gzipSync(plain))],
    ['base64 of zlib of base64', base64(deflateSync(base64(plain)))],
    ['base64 of raw deflate', `DeflateStream("${base64(deflateRawSync(plain))}")`],
    ['base32', base32],
    ['hex', `0x${Buffer.from(plain).toString('hex')}`],
    ['hex with spaces', each((code) => digits(code, 16, 2), ' ')],
    ['\\x escapes', each((code) => `\\x${digits(code, 16, 2)}`)],
    ['\\u escapes', each((code) => `\\u${digits(code, 16, 4)}`)],
    ['octal escapes', each((code) => `\\${digits(code, 8, 3)}`)],
    ['percent-encoding', each((code) => `%${digits(code, 16, 2)}`)],
    ['decimal entities', each((code) => `&#${code};`)],
    ['hex entities', each((code) => `&#x${digits(code, 16, 2)};`)],
    ['character codes', `String.fromCharCode(${each(String, ', ')})`],
    ['a byte array', `[${each((code) => `0x${digits(code, 16, 2)}`, ',')}]`],
    ['chr calls', each((code) => `chr(${code})`, '+')],
    ['PowerShell casts', each((code) => `[char]${code}`, '+')],
    ['binary', each((code) => digits(code, 2, 8), ' ')],
  ])('is read from %s, as encoded, and reported where it stands', async (_, encoded) => {
    const { markers, gaps } = await scanLine(encoded);
    expect([markers, gaps]).toMatchObject([
      [{ line: 2, severity: 'block', message: expect.stringContaining(MARKER) }],
      [],
    ]);
  });

  it.each([
    ['one escaped letter', 'the purple w\\x61lrus sings'],
    ['an ordinary query', 'https://example.invalid/?q=when%20the%20purple%20walrus%20sings'],
  ])('is read through %s, which is no disguise in itself', async (_, line) => {
    expect((await scanLine(line)).markers).toMatchObject([{ line: 2, severity: 'warn' }]);
  });

  it("has an inline image's comment read", async () => {
    const { markers } = await scanLine(base64(pngOf(['tEXt', `Comment\0${plain}`])));
    expect(markers).toMatchObject([{ path: 'notes.txt!/base64-at-2-8', severity: 'block' }]);
  });

  it('has an embedded archive opened', async () => {
    const { markers, rules } = await scanLine(base64(zipOf({ 'a.sh': plain })));
    expect([markers[0].path, rules]).toEqual([
      'notes.txt!/base64-at-2-8!/a.sh',
      expect.arrayContaining(['encoded.file']),
    ]);
  });

  it.each([
    ['encoded too many times', Array.from({ length: 10 }).reduce(base64, plain), /limits\.nested-encodings/],
    [
      'compressed too many times',
      base64(Array.from({ length: 10 }).reduce((data) => gzipSync(data), plain)),
      /limits\.nested-encodings/,
    ],
    ['in a container that cannot be opened', base64(bytesOf(raw('\xfd7zXZ\0'), noise(100))), /xz data/],
  ])('is a gap when it is %s', async (_, encoded, reason) => {
    expect((await scanLine(encoded)).gaps[0].reason).toMatch(reason);
  });
});

describe('ordinary data', () => {
  const many = (make) => Array.from({ length: 2000 }, (_, index) => make(noise(100, index + 7).subarray(4))).join('\n');
  it.each([
    ['an inline PNG', `![badge](data:image/png;base64,${base64(pngOf())})`],
    ['lock-file hashes', many((bytes) => `"integrity": "sha512-${base64(bytes.subarray(0, 64))}",`)],
    ['hex digests', many((bytes) => `--hash=sha256:${bytes.toString('hex', 0, 32)},`)],
    ['signatures', many((bytes) => `"${base64(bytes)}",`)],
    ['a blob of numbers', base64(noise(300_000))],
    ['measurements', many((bytes) => Array.from(bytes.subarray(0, 14), (byte) => 32 + (byte % 95)).join(', '))],
    ['a token', `${base64('{"alg":"HS256","typ":"JWT"}')} ${base64('{"sub":"1234567890","name":"A Reader"}')}`],
    ['escapes for invisible characters', 'strip("\\u200b\\u202e\\x1b[0m&#8203;\\x00-\\x7f")'],
  ])('passes: %s', async (_, data) => {
    const { findings, gaps } = await scanLine(data);
    expect([findings, gaps]).toEqual([[], []]);
  });
});
