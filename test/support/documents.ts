/** Builds small images and documents, and finds a harmless marker wherever a scan reaches it. */
import { brotliCompressSync, crc32, deflateSync } from 'node:zlib';
import { be, bytesOf, raw, zipOf } from './archives.ts';
import { rulesWith, scanFiles } from './scan.ts';

export const MARKER = 'the purple walrus sings';

const MARKER_RULES = `format: 1
facts:
  own.marker: { phrase: purple walrus sings }
  own.python: { from: [own.marker], languages: [python] }
  own.shell: { from: [own.marker], languages: [shell] }
  own.javascript: { from: [own.marker], languages: [javascript] }
rules:
  - id: own.marker
    version: 1
    kind: security
    severity: warn
    title: Marker
    why: It shows that a text was read.
    fix: Remove it.
    owasp: AST01
    raise-in: [hidden, encoded]
    when:
      - { all: [own.python], message: python }
      - { all: [own.shell], message: shell }
      - { all: [own.javascript], message: javascript }
      - { all: [own.marker] }
`;
let rules: ReturnType<typeof rulesWith> | undefined;

/** A report with the marker's findings apart. The marker is a `block` where it is hidden or encoded. */
export async function scanForMarker(files, overrides = {}) {
  rules ??= rulesWith(MARKER_RULES);
  const report = await scanFiles(files, { rules, ...overrides });
  return {
    ...report,
    markers: report.findings.filter(({ rule }) => rule === 'own.marker'),
    rules: report.findings.map(({ rule }) => rule),
    readAs: Object.fromEntries(report.files.map(({ path, readAs }) => [path, readAs])),
  };
}

export function noise(length: number, seed = 1) {
  let state = seed;
  return Buffer.from(
    Array.from({ length }, () => {
      state = (state * 48271) % 0x7fffffff;
      return state >> 8;
    }),
  );
}

type Chunk = [type: string, data: string | Uint8Array];

export const pngOf = (...chunks: Chunk[]) => pngWith(noise(1056), ...chunks);

export function pngWith(pixels: Uint8Array, ...chunks: Chunk[]) {
  const all = [
    ['IHDR', raw('\0\0\0\x20\0\0\0\x20\x08\0\0\0\0')],
    ...chunks,
    ['IDAT', deflateSync(pixels)],
    ['IEND', ''],
  ];
  const written = all.map(([type, data]) =>
    bytesOf(be(4, Buffer.from(data).length), type, data, be(4, crc32(bytesOf(type, data)))),
  );
  return bytesOf(raw('\x89PNG\r\n\x1a\n'), ...written);
}

export function jpegOf(comment: string | Uint8Array) {
  const header = bytesOf(raw('\xff\xd8\xff\xfe'), be(2, Buffer.from(comment).length + 2), comment);
  return bytesOf(header, raw('\xff\xda\0\x02\x01\xff\0\x02\xff\xd0\x03\xff\xd9'));
}

export function gifOf(comment: string) {
  return bytesOf(raw('GIF89a\x01\0\x01\0\0\0\0\x21\xfe'), be(1, comment.length), comment, raw('\0\x3b'));
}

export function docxOf(paragraph: string, parts = {}) {
  const document = `<?xml version="1.0"?><w:document><w:body><w:p>${paragraph}</w:p></w:body></w:document>`;
  return zipOf({ '[Content_Types].xml': '<Types/>', 'word/document.xml': document, ...parts });
}

export function pdfStream(content: string | Uint8Array, entries = '') {
  const data = deflateSync(content);
  return bytesOf(`<< ${entries} /Filter /FlateDecode /Length ${data.length} >>\nstream\n`, data, '\nendstream');
}

const HELVETICA = '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>';

/** One page. `extra` is object 5. */
export function pdfOf(
  drawing: string | Uint8Array,
  { catalog = '', page = '', trailer = '', extra = 'null', font = HELVETICA } = {},
) {
  const objects = [
    `<< /Type /Catalog /Pages 2 0 R ${catalog} >>`,
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Contents 4 0 R /Resources << /Font << /F ${font} >> >> ${page} >>`,
    pdfStream(drawing),
    extra,
  ];
  let file = raw('%PDF-1.7\n%\xe2\xe3\xcf\xd3\n');
  let table = 'xref\n0 6\n0000000000 65535 f \n';
  for (const [index, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file = bytesOf(file, `${index + 1} 0 obj\n`, object, '\nendobj\n');
  }
  return bytesOf(file, table, `trailer\n<< /Size 6 /Root 1 0 R ${trailer} >>\nstartxref\n${file.length}\n%%EOF\n`);
}

export function pdfInPredefinedFont(encoding, ordering, codes) {
  const hex = (code) => `<${Buffer.from(code).toString('hex')}>`;
  const system = `/CIDSystemInfo << /Registry (Adobe) /Ordering (${ordering}) /Supplement 2 >>`;
  const glyphs = `<< /Subtype /CIDFontType0 /BaseFont /STSong-Light ${system} /FontDescriptor << /FontName /STSong-Light /Flags 6 >> >>`;
  const font = `<< /Type /Font /Subtype /Type0 /BaseFont /STSong-Light /Encoding /${encoding} /DescendantFonts [${glyphs}] >>`;
  // Each letter stands alone, so only a reader that knows the font can join them.
  return pdfOf(`BT /F 12 Tf 50 700 Td ${codes.map((code) => `${hex(code)} Tj`).join(' ')} ET`, { font });
}

/** Its directory has a transformed table, a plain one, and one whose tag is spelled out. */
export function woff2Of(tables: Uint8Array, metadata: Uint8Array = Buffer.from('<metadata/>')) {
  const directory = raw('\x0a\x81\0\x01\x05\x01\x3fabcd\x01');
  const [packed, about] = [brotliCompressSync(tables), brotliCompressSync(metadata)];
  const aboutAt = 48 + directory.length + packed.length;
  const sizes = [be(4, aboutAt + about.length), be(2, 3), Buffer.alloc(6), be(4, packed.length), be(4, 0)];
  const blocks = [be(4, aboutAt), be(4, about.length), be(4, metadata.length), Buffer.alloc(8)];
  return bytesOf('wOF2', be(4, 0x10000), ...sizes, ...blocks, directory, packed, about);
}
