import { crc32, deflateRawSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { nodePlatform } from '../../src/node/platform.ts';
import { packetFromArchive } from '../../src/packet/from-archive.ts';
import { DEFAULT_LIMITS } from '../../src/packet/limits.ts';
import { fingerprintObstacles } from '../../src/packet/manifest.ts';
import { bytesOf, le, pax, raw, tarBlocks, tarOf, zipOf } from '../support/archives.ts';

const read = (bytes, limits = {}) => packetFromArchive(bytes, nodePlatform, { ...DEFAULT_LIMITS, ...limits });
const skill = { name: 'SKILL.md', content: 'Tidy the notes.\n' };
const other = { name: 'a.txt', content: 'hello' };
const zipWith = (...members) => zipOf([skill, ...members]);
const tarWith = (...members) => tarOf([skill, ...members]);
const changed = (bytes, at) =>
  Buffer.from(bytes).fill(
    bytes.at(at) ^ 1,
    (at + bytes.length) % bytes.length,
    ((at + bytes.length) % bytes.length) + 1,
  );
const unicodePath = (name) => bytesOf(le(2, 0x7075, 5 + name.length), '\x01', le(4, crc32('a.txt')), name);

async function expectRefusal(bytes, cause, limits = {}) {
  const packet = await read(bytes, limits);
  expect(packet.fingerprint).toBeNull();
  expect(fingerprintObstacles(packet).join('\n')).toMatch(cause);
  return packet;
}

describe('a zip that readers could take two ways', () => {
  it.each([
    ['a wrong CRC', zipWith({ ...other, crc: 1 }), /wrong CRC/],
    ['a size declared too small', zipWith({ ...other, size: 2 }), /expands past its declared size/],
    ['a size declared too large', zipWith({ ...other, size: 9 }), /declared size/],
    ['an entry count that is too low', zipOf([skill, other], { count: 1 }), /entry count/],
    ['an entry count that is too high', zipOf([skill, other], { count: 3 }), /directory cannot be read/],
    ['an entry missing from the directory', zipWith({ ...other, unlisted: true }), /outside its listed entries/],
    ['another local name', zipWith({ ...other, local: { name: 'b.txt' } }), /disagree about its name/],
    ['another local method', zipWith({ ...other, local: { method: 0 } }), /compression method/],
    ['another local size', zipWith({ ...other, local: { size: 1 } }), /size or CRC/],
    ['a Unicode Path field', zipWith({ ...other, extra: unicodePath('b.txt') }), /second name, "b.txt"/],
    ['a local Unicode Path field', zipWith({ ...other, local: { extra: unicodePath('b.txt') } }), /second name/],
    ['a NUL in a name', zipWith({ name: 'a.sh\0.txt' }), /control character/],
    ['a NUL in a CP437 name', zipWith({ name: raw('\x82.sh\0.txt') }), /control character/],
    ['a name that is not the UTF-8 it claims', zipWith({ name: raw('\xff'), flags: 0x800 }), /not UTF-8/],
    ['a name given twice', zipWith(other, other), /appears twice/],
    ['one name with each separator', zipWith({ name: 'a/b' }, { name: 'a\\b' }), /appears twice/],
    ['names that differ in case', zipWith({ name: 'skill.md' }), /differ only in case/],
    ['overlapping entries', zipWith({ ...other, offset: 0 }), /overlaps/],
    ['data in a folder', zipWith({ name: 'a/', content: 'x' }), /holds data/],
    ['a file marked as a folder', zipWith({ ...other, dosAttributes: 0x10 }), /marked as a folder/],
    ['an empty path part', zipWith({ name: './a//b' }), /empty or "."/],
    ['an escaping path', zipWith({ name: '../a' }), /".." part/],
    ['an escaping path with backslashes', zipWith({ name: 'a\\..\\..\\b' }), /".." part/],
    ['an absolute path', zipWith({ name: 'C:\\a' }), /absolute/],
    ['a link', zipWith({ name: 'a', content: '/etc', mode: 0o120777 }), /a link to \/etc/],
    ['a counted prefix', zipOf([skill], { prefix: '#!/bin/sh\n' }), /10 bytes in front/],
    ['an uncounted prefix', bytesOf('#!/bin/sh\n', zipWith()), /10 bytes in front/],
    ['a second zip in front', bytesOf(zipOf([other]), zipWith()), /in front/],
    ['trailing bytes', bytesOf(zipWith(), 'more'), /4 bytes after its end/],
    [
      'bytes after a deflate stream',
      zipWith({ ...other, data: bytesOf(deflateRawSync('hello'), 'x') }),
      /bytes follow/,
    ],
    [
      'stored data that holds its own descriptor',
      zipWith({
        name: 'a',
        method: 0,
        descriptor: true,
        content: bytesOf('hi', 'PK\x07\x08', le(4, crc32('hi'), 2, 2), 'x'),
      }),
      /disagree about its end/,
    ],
    ['an encrypted entry', zipWith({ ...other, flags: 1 }), /a.txt: it is encrypted/],
    ['Deflate64', zipWith({ ...other, method: 9 }), /Deflate64/],
    ['damaged data', zipWith({ ...other, data: raw('\xff\xff') }), /damaged/],
  ])('has no fingerprint with %s, and its other files are still read', async (name, bytes, cause) => {
    const packet = await expectRefusal(bytes, cause);
    if (name !== 'overlapping entries') expect(packet.files.map(({ path }) => path)).toContain('SKILL.md');
  });
});

describe('a tar that readers could take two ways', () => {
  const hidden = tarBlocks(other);
  it.each([
    ['a wrong header checksum', changed(tarWith(other), 1024), /damaged header at byte 1024/],
    ['a cut inside a file', tarWith(other).subarray(0, 1538), /cut short/],
    ['a cut between files', tarWith(other).subarray(0, 1024), /no end marker/],
    [
      'a file after one zero block',
      bytesOf(tarBlocks(skill), Buffer.alloc(512), tarOf([other])),
      /follows the tar's end/,
    ],
    ['a file after the end marker', bytesOf(tarWith(), hidden), /follows the tar's end/],
    ['data in the padding', changed(tarWith(), 1000), /padding/],
    ['an unknown type', tarWith({ ...other, type: 'Q' }), /tar type "Q"/],
    ['a GNU sparse file', tarWith({ ...other, type: 'S' }), /sparse/],
    ['a pax sparse file', tarWith(pax({ 'GNU.sparse.name': 'b' }), other), /sparse/],
    ['a huge pax header', tarWith(pax({ comment: 'x'.repeat(1 << 20) }), other), /more metadata/],
    ['a malformed pax header', tarWith({ name: 'x', type: 'x', content: '99 path=a\n' }, other), /damaged extended/],
    ['a pax path with a newline', tarWith(pax({ path: 'a\nb' }), other), /disagree about the name/],
    ['a pax record inside a value', tarWith(pax({ comment: '\n10 path=b\n' }), other), /disagree about the name/],
    ['a pax size that hides a file', tarWith(pax({ size: '1024' }), { name: 'b', size: 0, content: hidden }), /size/],
    ['a global path', tarWith(pax({ path: 'b' }, 'g'), other), /global header/],
    ['a pax and a GNU name', tarWith(pax({ path: 'b' }), { name: 'L', type: 'L', content: 'c' }, other), /path twice/],
    ['a file inside a folder entry', tarWith({ name: 'd/', type: '5', content: hidden }), /disagree/],
    ['a link with data', tarWith({ name: 'l', type: '2', link: 'a', content: hidden }), /size/],
    ['a name that is not UTF-8', tarWith({ name: raw('\xfe') }, { name: raw('\xff') }), /\\xfe: .*\n.*\\xff: /],
    ['a name given twice', tarWith(other, { ...other, name: './a.txt' }), /appears twice/],
    ['an escaping path', tarWith({ name: 'a', prefix: '..' }), /".." part/],
    ['an absolute path', tarWith({ name: '/a' }), /absolute/],
    ['a symbolic link', tarWith({ name: 'a', type: '2', link: '/etc' }), /a link to \/etc/],
    ['a hard link to outside', tarWith({ name: 'a', type: '1', link: '/etc/passwd' }), /a link to/],
    ['a FIFO', tarWith({ name: 'a', type: '6' }), /FIFO/],
    ['a zip in a pax comment', tarWith(pax({ comment: zipOf([other]) }), other), /also a zip/],
    ['bytes after the gzip data', bytesOf(gzipSync(tarWith()), 'more'), /4 bytes after its end/],
  ])('has no fingerprint with %s, and its other files are still read', async (_, bytes, cause) => {
    expect((await expectRefusal(bytes, cause)).files.map(({ path }) => path)).toContain('SKILL.md');
  });
});

describe('bytes that cannot be listed', () => {
  it.each([
    ['nothing', Buffer.alloc(0), /it is empty/],
    ['text', bytesOf('hello'), /not a zip, tar or tar.gz archive$/],
    ['a failed download', bytesOf('<!DOCTYPE html><title>Sign in'), /a web page/],
    ['7-Zip', raw('7z\xbc\xaf\x27\x1c'), /7-Zip/],
    ['a cut zip', zipWith().subarray(0, 60), /cut short or damaged/],
    ['a cut gzip', gzipSync(tarWith()).subarray(0, -3), /cut short or damaged/],
    ['a wrong gzip CRC', changed(gzipSync(tarWith()), -6), /cut short or damaged/],
    ['two gzip layers', gzipSync(gzipSync(tarWith())), /no tar directly inside/],
  ])('leave a gap that names the cause: %s', async (_, bytes, cause) => {
    expect((await read(bytes)).gaps).toEqual([{ path: '.', reason: expect.stringMatching(cause) }]);
  });
});

describe.each([
  ['zip', zipOf],
  ['tar', tarOf],
  ['tar.gz', (files) => gzipSync(tarOf(files))],
])('limits on a %s', (_, build) => {
  const many = (count, name = (index) => `f${index}`) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [name(index), 'x'.repeat(10)]));

  it('admit a packet that is exactly at each limit', async () => {
    const packet = await read(build(many(5, (index) => `notes/d${index}/f`)), {
      files: 5,
      fileBytes: 10,
      packetBytes: 50,
    });
    expect(packet.fingerprint).not.toBeNull();
  });

  it('name the file that is too large and keep its neighbours', async () => {
    const packet = await expectRefusal(build({ big: 'x'.repeat(11), small: 'x' }), /big: .*10 B for one file/, {
      fileBytes: 10,
    });
    expect(packet.files.map(({ path }) => path)).toEqual(['small']);
  });

  it('stop at the size of the packet', () =>
    expectRefusal(build(many(5)), /49 B for an expanded/, { packetBytes: 49 }));
  it('keep the smallest files of a packet that cannot fit', async () => {
    const packet = await read(build({ a: 'x'.repeat(30), b: 'x'.repeat(25), c: 'x'.repeat(5) }), { packetBytes: 32 });
    expect([packet.files.map(({ path }) => path), packet.gaps.map(({ path }) => path)]).toEqual([['b', 'c'], ['a']]);
  });

  it('stop at the number of files', () => expectRefusal(build(many(50)), /limit of 5 files/, { files: 5 }));
  it('count the folders that names imply', () =>
    expectRefusal(build({ 'a/b/c/d/e/f/g/h': '' }), /5 files/, { files: 5 }));
  it('refuse an endless name', () => expectRefusal(build({ ['a'.repeat(5000)]: '' }), /4,096 bytes/));
  it('refuse a bomb', () =>
    expectRefusal(build({ a: Buffer.alloc(1 << 20) }), /expanded/, { packetBytes: 1000, files: 2 }));
});

it('charges each hard link as a copy', () => {
  const link = { name: 'b', type: '1', link: 'a.txt' };
  return expectRefusal(tarOf([other, link]), /b: over the limit/, { packetBytes: 9 });
});

it("names the setting that makes room for an archive's own records, and reads them once it is raised", async () => {
  const bytes = tarWith(pax({ comment: 'x'.repeat(1 << 20) }), other);
  expect((await read(bytes)).gaps[0].reason).toContain('limits.packet-bytes');
  expect((await read(bytes, { packetBytes: 2 * DEFAULT_LIMITS.packetBytes })).gaps).toEqual([]);
});
