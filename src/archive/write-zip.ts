import { deflateRaw } from 'pako';
import { concatBytes } from '../formats/bytes.ts';
import { utf8 } from '../formats/text.ts';
import { SkillwaxError } from '../model.ts';
import type { ArchiveFile } from './write.ts';
import { crc32 } from './zlib.ts';

type Field = [bytes: 2 | 4, value: number];

const VERSION = 20;
const MADE_ON_UNIX = 0x0300 + VERSION;
const UTF8_FLAG = 0x800;
const MAX_FILES = 0xfffe;
const MAX_BYTES = 0xffff_fffe;
const EARLIEST = Date.UTC(1980, 0, 1);
const LATEST = Date.UTC(2107, 11, 31);

/** The plainest zip there is: no folder entries, extra fields, data descriptors or zip64. */
export function writeZip(files: readonly ArchiveFile[], modified: number): Uint8Array {
  const body: Uint8Array[] = [];
  const directory: Uint8Array[] = [];
  let offset = 0;
  for (const { path, bytes, executable } of files) {
    const name = utf8(path);
    const deflated = deflateRaw(bytes);
    const data = deflated.length < bytes.length ? deflated : bytes;
    const shared = record([
      [2, VERSION],
      [2, UTF8_FLAG],
      [2, data === bytes ? 0 : 8],
      [4, dosTime(modified)],
      [4, crc32(bytes)],
      [4, data.length],
      [4, bytes.length],
      [2, name.length],
      [2, 0],
    ]);
    const attributes = (executable ? 0o100755 : 0o100644) * 0x1_0000;
    const placement = record([
      [2, 0],
      [2, 0],
      [2, 0],
      [4, attributes],
      [4, offset],
    ]);
    body.push(utf8('PK\x03\x04'), shared, name, data);
    directory.push(utf8('PK\x01\x02'), record([[2, MADE_ON_UNIX]]), shared, placement, name);
    offset += 4 + shared.length + name.length + data.length;
  }
  if (files.length > MAX_FILES || offset > MAX_BYTES) {
    throw new SkillwaxError('refused', 'a zip is written with at most 65,534 files and 4 GiB; use .tar.gz');
  }
  const listed = concatBytes(directory);
  const end = record([
    [4, 0],
    [2, files.length],
    [2, files.length],
    [4, listed.length],
    [4, offset],
    [2, 0],
  ]);
  return concatBytes([...body, listed, utf8('PK\x05\x06'), end]);
}

function record(fields: readonly Field[]): Uint8Array {
  return Uint8Array.from(
    fields.flatMap(([bytes, value]) => [0, 8, 16, 24].slice(0, bytes).map((bit) => value >>> bit)),
  );
}

/** A zip's time has no zone. UTC keeps the writer's own zone out of the bytes. */
function dosTime(seconds: number): number {
  const date = new Date(Math.min(Math.max(seconds * 1000, EARLIEST), LATEST));
  const day = ((date.getUTCFullYear() - 1980) << 9) | ((date.getUTCMonth() + 1) << 5) | date.getUTCDate();
  return day * 0x1_0000 + ((date.getUTCHours() << 11) | (date.getUTCMinutes() << 5) | (date.getUTCSeconds() >> 1));
}
