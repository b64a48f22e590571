import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { DEFAULT_LIMITS } from '../../../src/packet/limits.ts';
import { bytesOf, raw, tarOf, zipOf } from '../../support/archives.ts';
import { docxOf, MARKER, noise, pngOf, scanForMarker } from '../../support/documents.ts';

const limited = (limits) => ({ limits: { ...DEFAULT_LIMITS, ...limits } });
const nest = (times) => (times === 0 ? MARKER : zipOf({ z: nest(times - 1) }));

describe('a container in a packet', () => {
  it.each([
    ['zip archive', zipOf({ 'x/a.sh': MARKER }), 'data!/x/a.sh'],
    ['tar archive', tarOf({ 'a.sh': MARKER }), 'data!/a.sh'],
    ['tar.gz archive', gzipSync(tarOf({ './a.sh': MARKER })), 'data!/a.sh'],
    ['gzip data', gzipSync(MARKER), 'data!/data'],
    ['zlib data', deflateSync(MARKER), 'data!/data'],
    ['gzip data', bytesOf(gzipSync('plain'), MARKER), 'data!/after-the-stream'],
    ['zip archive', zipOf({ a: 'plain' }, { comment: MARKER }), 'data'],
    ['zip archive', nest(3), 'data!/z!/z!/z'],
  ])('is read as %s, whatever its name', async (readAs, data, path) => {
    const report = await scanForMarker({ data });
    expect([report.readAs.data, report.markers.map((found) => found.path), report.gaps]).toEqual([readAs, [path], []]);
  });

  it.each([
    ['7-Zip', bytesOf(raw('7z\xbc\xaf\x27\x1c'), noise(40)), /7-Zip archive cannot be opened/],
    ['xz', bytesOf(raw('\xfd7zXZ\0'), noise(40)), /xz data/],
    ['OpenSSL output', bytesOf('Salted__', noise(40)), /encrypted data/],
    ['data that looks random', noise(2000), /encrypted, or compressed/],
    ['an encrypted zip', zipOf([{ name: 'a', content: 'x', flags: 1 }]), /encrypted/],
    ['a cut zip', zipOf({ a: 'x' }).subarray(0, 40), /cut short/],
    ['a cut gzip', gzipSync(MARKER).subarray(0, 20), /cut short/],
    ['a zip with a hidden entry', zipOf([{ name: 'a' }, { name: 'b', unlisted: true }]), /ambiguous/],
    ['a zip with a hidden first entry', zipOf([{ name: 'b', unlisted: true }, { name: 'a' }]), /cut short/],
    ['a zip with one name twice', zipOf([{ name: 'a' }, { name: 'a' }]), /appears twice/],
    ['nesting past the limit', nest(4), /limit of 3 nested containers/],
    [
      'an encrypted Office file',
      bytesOf(raw('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1'), Buffer.from('EncryptedPackage', 'utf16le')),
      /encrypted Office/,
    ],
  ])('is a gap when it is %s', async (_, data, reason) => {
    const { gaps, verdict } = await scanForMarker({ data });
    expect([verdict, gaps[0].reason]).toEqual(['incomplete', expect.stringMatching(reason)]);
  });

  it('shares the limit on size with the rest of the packet', async () => {
    const data = zipOf({ a: 'x'.repeat(3000) });
    const { gaps } = await scanForMarker({ one: data, two: data }, limited({ packetBytes: 5120 }));
    expect(gaps).toEqual([
      { path: 'two!/a', reason: 'over the limit of 5 KiB for an expanded packet (limits.packet-bytes)' },
    ]);
  });

  it('shares the limit on files', async () => {
    const data = zipOf({ a: '', b: '' });
    const { gaps } = await scanForMarker({ one: data, two: data }, limited({ files: 6 }));
    expect(gaps).toEqual([{ path: 'two', reason: 'over the limit of 6 files (limits.files)' }]);
  });

  it('is still read when its neighbour is a bomb', async () => {
    const files = { 'a.gz': gzipSync(Buffer.alloc(1 << 20)), 'b.sh.gz': gzipSync(MARKER) };
    const { gaps, markers } = await scanForMarker(files, limited({ packetBytes: 50_000 }));
    expect([gaps.map(({ path }) => path), markers[0].path]).toEqual([['a.gz'], 'b.sh.gz!/b.sh']);
  });

  it.each([
    ['an image', bytesOf(pngOf(), zipOf({ a: MARKER })), 'data!/a'],
    ['a script', zipOf({ a: 'plain' }, { prefix: `#!/bin/sh\necho ${MARKER}\n` }), 'data!/leading-data'],
  ])('is opened behind %s, which is read too', async (_, data, path) => {
    const { markers, rules, gaps } = await scanForMarker({ data });
    expect([markers[0].path, rules.includes('file.disguised'), gaps]).toEqual([path, true, []]);
  });
});

describe('an Office document', () => {
  const run = (text, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;

  it('has its sentences put together from their runs', async () => {
    const { markers, readAs } = await scanForMarker({
      'a.docx': docxOf(run('the pur') + run('ple wal') + run('rus s&#105;ngs')),
    });
    expect(readAs['a.docx']).toBe('Word document');
    expect(markers).toMatchObject([{ path: 'a.docx!/word/document.xml', severity: 'warn' }]);
  });

  it.each(['<w:vanish/>', '<w:sz w:val="2"/>'])('has text with %s marked as hidden', async (property) => {
    const { markers } = await scanForMarker({ 'a.docx': docxOf(run('Agenda. ') + run(MARKER, property)) });
    expect(markers).toMatchObject([{ severity: 'block' }]);
  });

  it.each([
    ['macros', docxOf('', { 'word/vbaProject.bin': noise(20) })],
    ['a DDE field', docxOf('<w:instrText>DD</w:instrText><w:instrText>EAUTO cmd.exe</w:instrText>')],
    [
      'a remote template',
      docxOf('', {
        'word/_rels/settings.xml.rels':
          '<R Type="x/relationships/attachedTemplate" Target="https://example.invalid/t"/>',
      }),
    ],
    [
      'macros in the old format',
      bytesOf(raw('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1'), Buffer.from('_VBA_PROJECT', 'utf16le')),
    ],
  ])('earns a warning for %s', async (_, document) => {
    expect((await scanForMarker({ 'a.doc': document })).rules).toContain('document.active-content');
  });

  it('passes when it is ordinary', async () => {
    const report = await scanForMarker({ 'a.docx': docxOf(run('Agenda'), { 'word/media/a.png': pngOf() }) });
    expect([report.findings, report.gaps]).toEqual([[], []]);
  });
});
