import assert from 'node:assert/strict';
import { deflateSync, gzipSync } from 'node:zlib';
import { inflate } from '../../../src/archive/inflate.ts';
import { writeArchive } from '../../../src/archive/write.ts';
import { nodePlatform } from '../../../src/node/platform.ts';
import { packetFromArchive } from '../../../src/packet/from-archive.ts';
import { DEFAULT_LIMITS } from '../../../src/packet/limits.ts';
import { contentFiles } from '../../../src/packet/manifest.ts';
import { pax, tarOf, zipOf } from '../../support/archives.ts';

const limits = { ...DEFAULT_LIMITS, packetBytes: 1 << 20, files: 100 };
const files = { 'notes/SKILL.md': 'Tidy the notes.\n'.repeat(5), 'notes/scripts/café.sh': 'echo hello\n' };
const linked = [{ name: 'a', content: 'x' }, pax({ linkpath: 'a' }), { name: 'b', type: '1', link: 'a' }];

async function readArchive(bytes: Uint8Array) {
  const packet = await packetFromArchive(bytes, nodePlatform, limits);
  assert.ok(packet.files.reduce((total, file) => total + file.bytes.length, 0) <= limits.packetBytes);
  if (packet.fingerprint === null) return assert.ok(packet.flaws.length + packet.gaps.length > 0);
  const rewritten = writeArchive(contentFiles(packet), { format: 'zip', folderName: 'notes' });
  assert.equal((await packetFromArchive(rewritten, nodePlatform, limits)).fingerprint, packet.fingerprint);
}

function inflateEachWay(bytes: Uint8Array) {
  for (const compression of ['deflate', 'zlib', 'gzip'] as const) {
    const result = inflate(bytes, compression, 4096, nodePlatform.zlib);
    if (result.ok) assert.ok(result.bytes.length <= 4096 && result.consumed <= bytes.length);
  }
}

export default [
  {
    name: 'zip',
    seeds: () => [zipOf(files), zipOf([{ name: 'd/' }, { name: 'd/a', content: 'x', method: 0, descriptor: true }])],
    run: readArchive,
  },
  { name: 'tar', seeds: () => [tarOf(files), tarOf(linked), gzipSync(tarOf(files))], run: readArchive },
  { name: 'inflate', seeds: () => [gzipSync('a'.repeat(4000)), deflateSync('hello')], run: inflateEachWay },
];
