import { hasMagic, u16le, u32le, u64le } from '../formats/bytes.ts';

const END_MAGIC = 'PK\x05\x06';
export const END_BYTES = 22;
const LOCATOR_BYTES = 20;
const END64_BYTES = 56;
/** How far from a file's end readers look for the record. */
const END_SEARCH_BYTES = END_BYTES + 0xffff;

/** A zip's end record, with places counted from the start of the file. */
export interface ZipEnd {
  at: number;
  /** After the record and its comment. */
  end: number;
  /** Where the directory ends: at the zip64 records when there are any. */
  directoryEnd: number;
  directoryStart: number;
  entries: number;
  /** Not 0 in a zip that was split over several files. */
  disk: number;
  /** Bytes in front that the zip's own offsets do not count. */
  shift: number;
  /** The 32-bit and zip64 records, or the two entry counts, say different things. */
  isInconsistent: boolean;
}

/** The last end record, which is the one that readers take. Null unless it leads to a directory. */
export function findZipEnd(bytes: Uint8Array): ZipEnd | null {
  for (let at = bytes.length - END_BYTES; at >= Math.max(0, bytes.length - END_SEARCH_BYTES); at--) {
    if (bytes[at] === 0x50 && hasMagic(bytes, END_MAGIC, at)) return readEnd(bytes, at);
  }
  return null;
}

function readEnd(bytes: Uint8Array, at: number): ZipEnd | null {
  const short = [u16le(bytes, at + 8), u16le(bytes, at + 10), u32le(bytes, at + 12), u32le(bytes, at + 16)];
  const isZip64 = hasMagic(bytes, 'PK\x06\x07', at - LOCATOR_BYTES);
  const directoryEnd = isZip64 ? at - LOCATOR_BYTES - END64_BYTES : at;
  if (isZip64 && !hasMagic(bytes, 'PK\x06\x06', directoryEnd)) return null;
  const fields = isZip64 ? [24, 32, 40, 48].map((offset) => u64le(bytes, directoryEnd + offset)) : short;
  const [entriesOnDisk, entries = 0, size = 0, offset = 0] = fields;
  const directoryStart = directoryEnd - size;
  const shift = directoryStart - offset;
  if (shift < 0 || (size === 0 ? at > 0 : !hasMagic(bytes, 'PK\x01\x02', directoryStart))) return null;
  const isInconsistent =
    entriesOnDisk !== entries ||
    short.some((value, index) => value !== fields[index] && value !== (index < 2 ? 0xffff : 0xffff_ffff)) ||
    (isZip64 && u64le(bytes, at - LOCATOR_BYTES + 8) + shift !== directoryEnd);
  const disk = isZip64 ? u32le(bytes, directoryEnd + 16) : u16le(bytes, at + 4);
  const end = at + END_BYTES + u16le(bytes, at + 20);
  return { at, end, directoryEnd, directoryStart, entries, disk, shift, isInconsistent };
}
