import fc from 'fast-check';
import { Parser } from 'tar';
import { expect, it } from 'vitest';
import { fromBufferPromise } from 'yauzl';
import { openArchive } from '../../src/archive/open.ts';
import * as zlib from '../../src/node/zlib.ts';
import { DEFAULT_LIMITS } from '../../src/packet/limits.ts';
import { nameFlaw } from '../../src/packet/names.ts';
import { pax, tarOf, zipOf } from '../support/archives.ts';

/** The files of an archive in which nothing is wrong, or null. */
function filesIfSound(bytes) {
  const archive = openArchive(bytes, DEFAULT_LIMITS, zlib);
  if (!archive || archive.flaws.length + archive.gaps.length + archive.leadingBytes > 0) return null;
  if (archive.entries.some(({ kind, path }) => kind !== 'file' || nameFlaw(path))) return null;
  return archive.entries.map(({ path, bytes }) => [path, bytes.length]);
}

async function compare(arbitrary, listWithLibrary) {
  let sound = 0;
  const property = fc.asyncProperty(arbitrary, async (bytes) => {
    const ours = filesIfSound(bytes);
    if (!ours) return;
    sound++;
    expect(await listWithLibrary(bytes)).toEqual(ours);
  });
  await fc.assert(property, { seed: 3, numRuns: 8000 });
  expect(sound).toBeGreaterThan(100);
}

it("a tar that passes has the same files for npm's tar", () => {
  const text = fc.string({
    unit: fc.constantFrom('a', 'b', 'c', '/', '\0', '\n', '10 path=b\n', '9 size=1\n'),
    maxLength: 3,
  });
  const key = fc.constantFrom('path', 'comment', 'size', 'type', 'linkpath', 'uname');
  const file = fc.record({
    name: text.map((name) => `f${name}`),
    prefix: fc.oneof(fc.constant(''), text),
    content: fc.constantFrom('', 'hello'),
    type: fc.constantFrom(...'00000007N5'),
  });
  const extended = fc.oneof(
    fc.tuple(key, text, fc.constantFrom(...'xxg')).map(([name, value, type]) => pax({ [name]: value }, type)),
    text.map((content) => ({ name: 'L', type: 'L', content })),
  );
  const tars = fc.array(fc.oneof(file, file, extended), { minLength: 1, maxLength: 3 }).map(tarOf);
  return compare(tars, (bytes) => {
    const listed = [];
    const parser = new Parser({ strict: true, filter: () => false });
    parser.on('ignoredEntry', ({ path, size, type }) => type !== 'Directory' && listed.push([path, size])).write(bytes);
    return listed;
  });
});

it('a zip that passes has the same files for yauzl', () => {
  const whole = zipOf([
    { name: 'a', content: 'hello' },
    { name: 'b/c', method: 0, descriptor: true, comment: 'x' },
  ]);
  const zips = fc
    .tuple(fc.nat(whole.length - 1), fc.nat(255))
    .map(([at, byte]) => Buffer.from(whole).fill(byte, at, at + 1));
  return compare(zips, async (bytes) => {
    const listed = [];
    const zip = await fromBufferPromise(bytes);
    for await (const entry of zip.eachEntry()) listed.push([entry.fileName, entry.uncompressedSize]);
    return listed;
  });
});
