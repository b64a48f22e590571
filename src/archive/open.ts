import { hasMagic, isAllZero, sameBytes } from '../formats/bytes.ts';
import { counted } from '../formats/words.ts';
import type { Limits } from '../model.ts';
import { overLimit } from '../packet/limits.ts';
import type { Archive, Zlib } from '../packet/platform.ts';
import { Collector } from './collector.ts';
import { GZIP_MAGIC, inflate } from './inflate.ts';
import { maxArchiveBytes } from './size.ts';
import { readTar } from './tar.ts';
import { isTarHeader } from './tar-blocks.ts';
import { readZip } from './zip.ts';
import { END_BYTES, findZipEnd } from './zip-end.ts';

/** Recognises an archive by its content and reads it in memory. Null when the bytes are none. Never throws on content. */
export function openArchive(bytes: Uint8Array, limits: Limits, zlib: Zlib): Archive | null {
  if (hasMagic(bytes, GZIP_MAGIC)) return openGzip(bytes, new Collector('tar.gz', limits, zlib));
  if (isPlainTar(bytes)) return openTar(bytes, bytes, new Collector('tar', limits, zlib));
  if (!hasMagic(bytes, 'PK\x03\x04') && !findZipEnd(bytes)) return null;
  const into = new Collector('zip', limits, zlib);
  readZip(bytes, into);
  if (isTarHeader(bytes))
    into.archive.flaws.push({ kind: 'ambiguous-archive', path: '.', detail: 'the zip is also a tar' });
  return into.archive;
}

/** A header whose name starts with the magic of gzip or zip is taken for that by some readers. */
function isPlainTar(bytes: Uint8Array): boolean {
  return isTarHeader(bytes) && !hasMagic(bytes, '\x1f\x8b') && !hasMagic(bytes, 'PK\x03\x04');
}

function openGzip(bytes: Uint8Array, into: Collector): Archive | null {
  const { limits, zlib } = into;
  const inflated = inflate(bytes, 'gzip', maxArchiveBytes(limits), zlib);
  if (!inflated.ok) {
    into.gap(
      inflated.cause === 'too-large' ? overLimit('packetBytes', limits) : 'the gzip data is cut short or damaged',
    );
    return into.archive;
  }
  if (!isPlainTar(inflated.bytes)) return null;
  for (const header of inflated.headers ?? []) into.field(header);
  if (!isAllZero(bytes.subarray(inflated.consumed))) {
    into.ambiguous(`the gzip data has ${counted(bytes.length - inflated.consumed, 'byte')} after its end`);
  }
  return openTar(bytes, inflated.bytes, into);
}

function openTar(file: Uint8Array, tar: Uint8Array, into: Collector): Archive {
  readTar(tar, into);
  if (hidesZip(file, into.archive)) into.ambiguous('the tar is also a zip, with other files');
  return into.archive;
}

/** Zip readers look only at a file's end. A zip that is simply one of the members is scanned as such. */
function hidesZip(file: Uint8Array, { entries }: Archive): boolean {
  const end = findZipEnd(file);
  if (!end) return false;
  const record = file.subarray(end.at, end.at + END_BYTES);
  return !entries.some((entry) => {
    if (entry.kind !== 'file') return false;
    const own = findZipEnd(entry.bytes);
    return own !== null && sameBytes(entry.bytes.subarray(own.at, own.at + END_BYTES), record);
  });
}
