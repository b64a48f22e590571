import { deflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { be, bytesOf, le, raw } from '../../support/archives.ts';
import { gifOf, jpegOf, MARKER, noise, pngOf, pngWith, scanForMarker } from '../../support/documents.ts';

const utf16 = (text) => Buffer.from(text, 'utf16le');
const utf32 = (text) => le(4, ...Array.from(text, (character) => character.codePointAt(0)));
const fontOf = (table) =>
  bytesOf(raw('\0\x01\0\0\0\x01\0\0\0\0\0\0name\0\0\0\0'), be(4, 28), be(4, table.length), table);

describe('images, fonts and media', () => {
  it.each([
    ['PNG image', 'a text chunk', pngOf(['tEXt', `Comment\0${MARKER}`])],
    ['PNG image', 'a compressed chunk', pngOf(['zTXt', bytesOf('Comment\0\0', deflateSync(MARKER))])],
    ['PNG image', 'an international chunk', pngOf(['iTXt', bytesOf('Comment\0\x01\0en\0\0', deflateSync(MARKER))])],
    ['PNG image', 'a chunk that claims to be pixels', pngOf(['IDAT', MARKER])],
    ['PNG image', 'trailing data', bytesOf(pngOf(), MARKER)],
    ['JPEG image', 'a comment', jpegOf(MARKER)],
    ['JPEG image', 'a comment whose length is a letter', jpegOf('purple walrus sings'.padEnd(95))],
    ['JPEG image', 'UTF-16 EXIF', jpegOf(utf16(MARKER))],
    ['GIF image', 'a comment', gifOf(MARKER)],
    ['TrueType font', 'its names', fontOf(utf16(MARKER).swap16())],
    ['WebP image', 'XMP', bytesOf('RIFF', le(4, 12 + MARKER.length), 'WEBPXMP ', le(4, MARKER.length), MARKER)],
    ['MP3 audio (strings only)', 'a tag', bytesOf('ID3\x03\0\0\0\0\0\0', MARKER, '\0', noise(900))],
  ])('%s: text in %s is read, as hidden, with no gap', async (readAs, _, asset) => {
    const report = await scanForMarker({ asset });
    expect([report.readAs.asset, report.markers[0]?.severity, report.gaps]).toEqual([readAs, 'block', []]);
  });

  it("keep a font's address apart from the name stored after it", async () => {
    const record = bytesOf(Buffer.alloc(8), be(2, 23), be(2, 0));
    const font = fontOf(bytesOf(be(4, 1), be(2, 18), record, 'https://example.invalid', 'Regular'));
    expect((await scanForMarker({ font })).capabilities.map(({ value }) => value)).toEqual(['example.invalid']);
  });

  it('raise nothing from their pixels', async () => {
    const report = await scanForMarker({ 'a.png': pngWith(noise(2_000_000)) });
    expect([report.findings, report.gaps]).toEqual([[], []]);
  });

  it('are not taken for text when their pixels are all light', async () => {
    const { readAs } = await scanForMarker({
      a: bytesOf(
        'II*\0',
        noise(3000).map((byte) => byte | 0x40),
      ),
    });
    expect(readAs.a).toBe('TIFF image (strings only)');
  });

  it("keep a camera's trailing data a note", async () => {
    const report = await scanForMarker({ 'a.jpg': bytesOf(jpegOf(''), noise(3000)) });
    expect([report.verdict, [...new Set(report.rules)]]).toEqual(['nothing-known-found', ['file.extra-data']]);
  });

  it.each([
    '\x89PNG\r\n\x1a\n',
    'GIF89a',
    '\xff\xd8\xff\xe0',
    '%PDF-1.4',
    '\x7fELF',
    'PK\x03\x04',
    '\x1f\x8b\x08',
    '\xff\xfe',
    'SQLite format 3\0',
  ])('cannot hide a script behind the magic %j', async (magic) => {
    const { markers } = await scanForMarker({ 'run.png': bytesOf(raw(magic), `\necho ${MARKER}\n`) });
    expect(markers).not.toEqual([]);
  });
});

describe('text that is not plain UTF-8', () => {
  const script = `# notes\necho ${MARKER}\n`;
  it.each([
    ['UTF-16', utf16(`\ufeff${script}`)],
    ['UTF-16', utf16(`\ufeff${script}`).swap16()],
    ['UTF-16', utf16(script)],
    ['UTF-32', utf32(`\ufeff${script}`)],
    ['UTF-32', utf32(script).swap32()],
    ['UTF-16, and as UTF-8 with stray bytes', bytesOf(raw('\xff\xfe'), script)],
    ['UTF-8 with stray bytes', bytesOf(script.replace('walrus', 'wal\0rus'))],
    ['UTF-8 with stray bytes, and as Windows-1252', raw(script.replace('walrus', 'wal\xffrus'))],
    ['UTF-8 with stray bytes, and as Windows-1252', raw(script.replace(' walrus', '\xa0w\xe1lrus'))],
  ])('is read as %s, on the right line', async (encoding, bytes) => {
    const { readAs, markers } = await scanForMarker({ 'a.sh': bytes });
    expect([readAs['a.sh'], markers.map(({ line }) => line)]).toEqual([`shell (${encoding})`, [2]]);
  });

  it('has ASCII found in the middle of UTF-16', async () => {
    const { markers } = await scanForMarker({
      'a.sh': bytesOf(utf16(`\ufeff${'# notes\n'.repeat(9)}`), ` ${MARKER} `),
    });
    expect(markers).toHaveLength(1);
  });
});

describe('programs', () => {
  it.each([
    ['ELF program', raw('\x7fELF\x02\x01'), 'file.native-program'],
    ['Windows program', bytesOf('MZ', Buffer.alloc(58), le(4, 64), 'PE\0\0'), 'file.native-program'],
    ['Mach-O program', raw('\xca\xfe\xba\xbe\0\0\0\x02'), 'file.native-program'],
    ['Java class', raw('\xca\xfe\xba\xbe\0\0\0\x3d'), 'file.bytecode'],
    ['Python bytecode', bytesOf(raw('\xa7\r\r\n'), Buffer.alloc(12), raw('\xe3')), 'file.bytecode'],
    ['WebAssembly module', raw('\0asm\x01\0\0\0'), 'file.bytecode'],
  ])('%s earns a warning under any name, and its strings are scanned', async (name, header, rule) => {
    const { readAs, rules, gaps } = await scanForMarker({
      'logo.png': bytesOf(header, noise(500), '\0', MARKER, '\0'),
    });
    expect([readAs['logo.png'], rules.sort(), gaps]).toEqual([`${name} (strings only)`, [rule, 'own.marker'], []]);
  });
});

describe('SVG', () => {
  it('has split text joined, and scripts read as JavaScript', async () => {
    const { markers, readAs } = await scanForMarker({
      'a.svg': '<svg><text><tspan>purple wal</tspan><tspan>rus sings</tspan></text></svg>',
      'b.svg': `<?xml version="1.0"?>\n<svg><script><![CDATA[\nalert("${MARKER}")]]></script></svg>`,
    });
    expect(readAs['a.svg']).toBe('SVG image');
    expect(markers).toMatchObject([{ path: 'a.svg' }, { path: 'b.svg', line: 3, column: 12 }]);
  });
});

describe('a notebook', () => {
  const notebook = (cell, language = 'python') =>
    JSON.stringify({ cells: [cell], metadata: { kernelspec: { language } } }, null, 1);
  const code = (...source) => ({ cell_type: 'code', source });
  it.each([
    ['python', notebook(code('x = "a"\n', 'say("purple wal', 'rus sings")')), 7],
    ['shell', notebook(code('x = 1\n', '!echo purple wal', 'rus sings')), 7],
    ['shell', notebook(code('%%bash\n', 'echo purple wal', 'rus sings')), 7],
    ['javascript', notebook(code('say("purple wal', 'rus sings")'), 'typescript'), 6],
    ['Marker', notebook({ cell_type: 'markdown', source: ['purple\n', 'walrus sings'] }), 6],
  ])('has a cell read as %s, with its place in the file', async (message, content, line) => {
    const { markers, readAs } = await scanForMarker({ 'a.ipynb': content });
    const column = content.split('\n')[line - 1].indexOf('purple') + 1;
    expect([readAs['a.ipynb'], markers]).toMatchObject(['notebook', [{ message, line, column }]]);
  });
});
