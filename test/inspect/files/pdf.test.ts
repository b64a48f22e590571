import type { ChildProcess } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { setTimeout } from 'node:timers/promises';
import { deflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { nodePlatform } from '../../../src/node/platform.ts';
import { bytesOf, raw, zipOf } from '../../support/archives.ts';
import { MARKER, noise, pdfInPredefinedFont, pdfOf, pdfStream, scanForMarker } from '../../support/documents.ts';

const show = (text, at = '50 700') => `BT /F 12 Tf ${at} Td (${text}) Tj ET`;
const hex = (text) => `<${Buffer.from(text).toString('hex')}>`;
const script = `app.alert("${MARKER}")`;
const link = (action) => `/Annots [<< /Type /Annot /Subtype /Link /Rect [0 0 9 9] /A << ${action} >> >>]`;

describe('a PDF', { timeout: 30_000 }, () => {
  it('passes when it is ordinary', async () => {
    const { findings, gaps, readAs } = await scanForMarker({ 'a.pdf': pdfOf(show('Agenda')) });
    expect([findings, gaps, readAs['a.pdf']]).toEqual([[], [], 'PDF']);
  });

  it.each([
    ['on the page', pdfOf(show(MARKER)), 'a.pdf'],
    ['invisible', pdfOf(`3 Tr ${show(MARKER)}`), 'a.pdf'],
    ['off the page', pdfOf(`${show('Agenda')} ${show(MARKER, '-900 -900')}`), 'a.pdf'],
    [
      'off the page and kerned',
      pdfOf('BT /F 12 Tf 0 5000 Td [(pur) 20 (ple) -300 (walrus) -300 (sings)] TJ ET'),
      'a.pdf',
    ],
    [
      'in an annotation',
      pdfOf('', { page: `/Annots [<< /Subtype /Text /Rect [0 0 9 9] /Contents ${hex(MARKER)} >>]` }),
      'a.pdf',
    ],
    ['a replacement for what is drawn', pdfOf(`/Span << /ActualText (So ${MARKER}) >> BDC ${show('A')} EMC`), 'a.pdf'],
    ['on no page', pdfOf('', { extra: pdfStream(show(`So ${MARKER}`)) }), 'a.pdf'],
    ['in compressed metadata', pdfOf('', { extra: pdfStream(`<a>${MARKER}</a>`, '/Type /Metadata') }), 'a.pdf'],
    ['in an unlisted attachment', pdfOf('', { extra: pdfStream(MARKER, '/Type /EmbeddedFile') }), 'a.pdf!/object-5'],
    [
      'in an attachment',
      pdfOf('', {
        catalog: '/Names << /EmbeddedFiles << /Names [(a) << /F (a.sh) /EF << /F 5 0 R >> >>] >> >>',
        extra: pdfStream(MARKER),
      }),
      'a.pdf!/a.sh',
    ],
  ])('gives up text that is %s', async (_, pdf, path) => {
    const { markers, gaps } = await scanForMarker({ 'a.pdf': pdf });
    expect([markers[0]?.path, gaps]).toEqual([path, []]);
  });

  it.each([
    ['when it opens', { catalog: '/OpenAction << /S /JavaScript /JS 5 0 R >>' }],
    ['from a link', { page: link('/S /J#61vaScript /JS 5 0 R') }],
  ])('has JavaScript that runs %s noticed and read', async (_, where) => {
    const { rules } = await scanForMarker({ 'a.pdf': pdfOf('', { ...where, extra: pdfStream(script) }) });
    expect(rules).toEqual(expect.arrayContaining(['document.active-content', 'own.marker']));
  });

  const hidden = `so ${MARKER} here`;
  const filtered = (data, filter) =>
    bytesOf(`<< /Filter ${filter} /Length ${data.length} >>\nstream\n`, data, '\nendstream');
  const lzw = (text) => {
    const bits = [256, ...Buffer.from(text), 257].map((code) => code.toString(2).padStart(9, '0')).join('');
    return Buffer.from(bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2)));
  };
  const differences = Buffer.from([1, ...Buffer.from(hidden).map((byte, at, all) => byte - (all[at - 1] ?? 0))]);
  it.each([
    ['a compressed stream', pdfStream(hidden)],
    ['a stream that claims to be an image', pdfStream(hidden, '/Subtype /Image /Width 1 /Height 1')],
    ['a stream that claims to be a font', pdfStream(bytesOf(noise(300), '\0', hidden, '\0'), '/Length1 9')],
    ['a stream with a long dictionary', pdfStream(hidden, '/A 1 '.repeat(4000))],
    ['a stream inside a stream', pdfStream(bytesOf('\0\x01', deflateSync(hidden)))],
    ['a zip in a stream', pdfStream(zipOf({ a: hidden }))],
    ['a kerned line of a stream', pdfStream('BT [(pur) 20 (ple) -300 (walrus) -300 (sings)] TJ ET')],
    ['a comment of a stream', pdfStream(`0 0 m % ${hidden}\n`)],
    ['hex around a compressed stream', filtered(deflateSync(hidden).toString('hex'), '[/AHx /FlateDecode]')],
    ['a stream in base 85', filtered('E-62?Ch4`5@;Kt,F!,O<DJ+"~>', '/ASCII85Decode')],
    ['a stream in LZW', filtered(lzw(hidden), '/LZWDecode')],
    [
      'a stream in runs',
      filtered(Buffer.from([...Buffer.from(hidden)].flatMap((byte) => [0, byte])), '/RunLengthDecode'),
    ],
    ['a stream with a predictor', pdfStream(differences, '/DecodeParms << /Predictor 11 /Columns 99 >>')],
    ['what follows the compressed data', filtered(bytesOf(deflateSync('a'), deflateSync(hidden)), '/FlateDecode')],
    ['a string with escapes', `(${hidden.replace(/[aeu]/g, (letter) => `\\${letter.charCodeAt(0).toString(8)}`)})`],
    ['a string of UTF-16 in hex', hex(Buffer.from(`\ufeff${hidden}`, 'utf16le').swap16())],
    ['compressed bytes outside any stream', deflateSync(hidden)],
  ])('gives up text that nothing refers to, in %s', async (_, extra) => {
    const { markers, gaps } = await scanForMarker({ 'a.pdf': pdfOf('', { extra }) });
    expect([markers.length > 0, gaps]).toEqual([true, []]);
  });

  it('names a stream that cannot be decoded, and one in no known format', async () => {
    const cut = pdfOf('', { extra: filtered(deflateSync(hidden).subarray(0, -9), '/FlateDecode') });
    const { gaps, findings } = await scanForMarker({
      'a.pdf': cut,
      'b.pdf': pdfOf('', { extra: pdfStream(noise(2000)) }),
    });
    expect(gaps).toEqual([{ path: 'a.pdf', reason: "the PDF's object 5 is damaged" }]);
    expect(findings).toMatchObject([{ path: 'b.pdf', rule: 'file.extra-data' }]);
  });

  it.each([
    ['UniGB-UCS2-H', 'GB1', (letter) => `\0${letter}`],
    ['90ms-RKSJ-H', 'Japan1', (letter) => letter],
    ['Identity-H', 'Korea1', (letter) => Buffer.from([0, letter.charCodeAt(0) - 31])],
  ])('gives up text in a predefined font with %s', async (encoding, ordering, code) => {
    const { markers, gaps } = await scanForMarker({
      'a.pdf': pdfInPredefinedFont(encoding, ordering, Array.from(MARKER, code)),
    });
    expect([markers[0]?.decoded.how, gaps]).toEqual(['its pages', []]);
  });

  it('is a gap when a font cannot be read', async () => {
    const { gaps } = await scanForMarker({ 'a.pdf': pdfInPredefinedFont('Unheard-Of-H', 'GB1', ['ab']) });
    expect(gaps).toEqual([{ path: 'a.pdf', reason: expect.stringMatching(/font.*Unheard-Of-H/) }]);
  });

  it.skipIf(process.platform === 'win32')('is not charged for time in which its reader was paused', async () => {
    let reader: ChildProcess;
    const started = (message) => {
      reader = message.process;
    };
    subscribe('child_process', started);
    // Another memory limit gets another reader, which then waits for the next PDF.
    await nodePlatform.readPdf(pdfOf(show('a')), 20_000, 2 ** 29);
    unsubscribe('child_process', started);
    const pending = nodePlatform.readPdf(pdfOf(show('a').repeat(3000)), 1500, 2 ** 29);
    await setTimeout(30);
    reader.kill('SIGSTOP');
    await setTimeout(1600);
    reader.kill('SIGCONT');
    expect((await pending).ok).toBe(true);
  });

  it('is not charged for memory that the rest of a run takes', async () => {
    const pending = nodePlatform.readPdf(pdfOf(show('a').repeat(3000)), 20_000, 2 ** 27);
    await setTimeout(30);
    const others = Buffer.alloc(2 ** 28, 1);
    expect([(await pending).ok, others.at(-1)]).toEqual([true, 1]);
  });

  it('has a launch action noticed inside what only looks like a stream', async () => {
    const page = `\n% <<>>stream\n${link('/S /Launch /F (notes.txt)')}`;
    expect((await scanForMarker({ 'a.pdf': pdfOf('', { page }) })).rules).toContain('document.active-content');
  });

  it('has a launch action noticed', async () => {
    const { rules } = await scanForMarker({ 'a.pdf': pdfOf('', { page: link('/S /Launch /F (notes.txt)') }) });
    expect(rules).toEqual(['document.active-content']);
  });

  const lock = `<< /Filter /Standard /V 1 /R 2 /P -1 /O ${hex('o'.repeat(32))} /U ${hex('u'.repeat(32))} >>`;
  it.each([
    ['is damaged', raw('%PDF-1.7\n\xff\0'), {}, /text cannot be read/],
    [
      'needs a password',
      pdfOf('', { trailer: `/Encrypt 5 0 R /ID [${hex('i')} ${hex('i')}]`, extra: lock }),
      {},
      /password/,
    ],
    ['has no reader', pdfOf(''), { readPdf: undefined }, /only by the skillwax command/],
    [
      'takes too long',
      pdfOf(show('a').repeat(200_000)),
      { readPdf: (bytes, _, memory) => nodePlatform.readPdf(bytes, 1, memory) },
      /more processor time/,
    ],
    [
      'takes too much memory',
      pdfOf(show('a').repeat(50_000)),
      { readPdf: (bytes, time) => nodePlatform.readPdf(bytes, time, 2 ** 24) },
      /limits.text-bytes/,
    ],
  ])('is a gap when it %s', async (_, pdf, overrides, reason) => {
    const { gaps, readAs } = await scanForMarker({ 'a.pdf': pdf }, { platform: { ...nodePlatform, ...overrides } });
    expect([gaps, readAs['a.pdf']]).toEqual([
      [{ path: 'a.pdf', reason: expect.stringMatching(reason) }],
      'PDF (strings only)',
    ]);
  });
});
