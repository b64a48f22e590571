import assert from 'node:assert/strict';
import { deflateSync, gzipSync } from 'node:zlib';
import { DEFAULT_LIMITS } from '../../../src/packet/limits.ts';
import { bytesOf, tarOf, zipOf } from '../../support/archives.ts';
import { docxOf, gifOf, jpegOf, pdfOf, pngOf } from '../../support/documents.ts';
import { scanFiles } from '../../support/scan.ts';

const limits = { ...DEFAULT_LIMITS, packetBytes: 1 << 22 };
const notebook = { cells: [{ cell_type: 'code', source: ['x = "\\n"\n', '!ls'] }], nbformat: 4 };

/** No inspector fails, and every file is either read or named in a gap. */
export async function scanAs(path: string, bytes: Uint8Array) {
  const { gaps, files } = await scanFiles({ [path]: bytes }, { limits });
  assert.deepEqual(
    gaps.filter(({ reason }) => reason.startsWith('an inspector failed')),
    [],
  );
  assert.deepEqual(
    files.filter(({ readAs }) => readAs === 'not read'),
    [],
  );
  assert.ok(files.some((file) => file.path === path));
}

const target = (name: string, path: string, seeds: () => Uint8Array[]) => ({
  name,
  seeds,
  run: (bytes: Uint8Array) => scanAs(path, bytes),
});

export default [
  target('nested archives', 'data', () => [
    zipOf({ 'a.tgz': gzipSync(tarOf({ a: 'x' })) }),
    bytesOf(gifOf('x'), zipOf({ a: 'x' })),
  ]),
  target('media', 'data', () => [
    pngOf(['zTXt', bytesOf('a\0\0', deflateSync('some words of text'))]),
    jpegOf('x'),
    gifOf('x'),
  ]),
  target('documents', 'data', () => [
    docxOf('<w:r><w:vanish/><w:t>a&#98;</w:t></w:r>'),
    bytesOf('<svg><script>a</script><tspan>b</tspan></svg>'),
  ]),
  target('PDF', 'a.pdf', () => [pdfOf('BT /F 12 Tf (a) Tj ET')]),
  target('notebook', 'a.ipynb', () => [bytesOf(JSON.stringify(notebook))]),
  target('text encodings', 'a.sh', () => [Buffer.from('\ufeffecho é\n', 'utf16le'), Buffer.from('echo é\n', 'latin1')]),
];
