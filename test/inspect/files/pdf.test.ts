import { describe, expect, it } from 'vitest';
import { nodePlatform } from '../../../src/node/platform.ts';
import { raw } from '../../support/archives.ts';
import { MARKER, pdfOf, pdfStream, scanForMarker } from '../../support/documents.ts';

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
      { readPdf: (bytes) => nodePlatform.readPdf(bytes, 1) },
      /limit of time/,
    ],
  ])('is a gap when it %s', async (_, pdf, overrides, reason) => {
    const { gaps, readAs } = await scanForMarker({ 'a.pdf': pdf }, { platform: { ...nodePlatform, ...overrides } });
    expect([gaps, readAs['a.pdf']]).toEqual([
      [{ path: 'a.pdf', reason: expect.stringMatching(reason) }],
      'PDF (strings only)',
    ]);
  });
});
