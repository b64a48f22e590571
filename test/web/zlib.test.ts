import { brotliCompressSync, deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as node from '../../src/node/zlib.ts';
import * as browser from '../../src/web/worker/zlib.ts';

const plain = (result) => (result.ok ? { ...result, bytes: [...result.bytes] } : result);

it("the browser's zlib answers as Node's does, for whole, cut, damaged and oversized streams", () => {
  const outcomes = new Set();
  const damage = fc.constantFrom('none', 'cut', 'flip', 'trail');
  const property = fc.property(
    fc.uint8Array({ maxLength: 200, size: 'max' }),
    fc.nat(4),
    fc.nat(900),
    damage,
    fc.nat(),
    (seed, repeats, maxBytes, how, at) => {
      const content = Buffer.concat(Array(repeats).fill(seed));
      let stream = Buffer.from(deflateRawSync(content));
      if (how === 'cut') stream = stream.subarray(0, at % stream.length);
      if (how === 'flip') stream[at % stream.length] ^= 0x55;
      if (how === 'trail') stream = Buffer.concat([stream, seed]);
      const expected = plain(node.inflateRaw(stream, maxBytes));
      outcomes.add(expected.cause);
      expect(plain(browser.inflateRaw(stream, maxBytes))).toEqual(expected);
      expect(browser.crc32(content)).toBe(node.crc32(content));
    },
  );
  fc.assert(property, { seed: 7, numRuns: 1500 });
  expect(outcomes).toEqual(new Set([undefined, 'corrupt', 'cut', 'too-large']));
});

it("the browser's Brotli answers as Node's does", () => {
  const content = Buffer.from('The information on this page is available in every language. '.repeat(9));
  const stream = brotliCompressSync(content);
  for (const { unbrotli } of [node, browser]) {
    expect(Buffer.from(unbrotli(stream, content.length))).toEqual(content);
    expect(Buffer.from(unbrotli(Buffer.concat([stream, content]), content.length))).toEqual(content);
    expect(unbrotli(stream, content.length - 1)).toBe('too-large');
    for (let end = 0; end < stream.length; end++) expect(unbrotli(stream.subarray(0, end), 9999)).toBe('corrupt');
  }
});
