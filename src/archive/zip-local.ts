import { hasMagic, indexOfMagic, sameBytes, u16le, u32le, u64le } from '../formats/bytes.ts';
import { type ExtraField, IN_ZIP64, readExtraFields, ZIP64_FIELD, type ZipEntry } from './zip-directory.ts';

const LOCAL_MAGIC = 'PK\x03\x04';
const DESCRIPTOR_MAGIC = 'PK\x07\x08';
const LOCAL_BYTES = 30;
const HAS_DESCRIPTOR = 0x08;
/** Encryption, data descriptor and UTF-8 names. */
const MEANINGFUL_FLAGS = 0x0809;

/** An entry as a streaming reader meets it, which need not be as the directory lists it. */
export interface LocalRecord {
  data: Uint8Array;
  extraFields: ExtraField[];
  /** The same, as they stand. */
  extra: Uint8Array;
  /** After the data and its descriptor. */
  end: number;
  /** What differs from the directory's record. */
  disagreement: string | null;
}

/** Null when there is no whole record between the entry's offset and `limit`, where the next one starts. */
export function readLocalRecord(zip: Uint8Array, entry: ZipEntry, limit: number): LocalRecord | null {
  const at = entry.offset;
  const extraStart = at + LOCAL_BYTES + u16le(zip, at + 26);
  const dataStart = extraStart + u16le(zip, at + 28);
  const dataEnd = dataStart + entry.compressedSize;
  if (!hasMagic(zip, LOCAL_MAGIC, at) || dataEnd > limit) return null;
  const data = zip.subarray(dataStart, dataEnd);
  const extraFields = readExtraFields(zip.subarray(extraStart, dataStart));
  const hasDescriptor = (u16le(zip, at + 6) & HAS_DESCRIPTOR) !== 0;
  const descriptorBytes = hasDescriptor ? descriptorLength(zip.subarray(dataEnd, limit), entry) : 0;
  const checks: [what: string, holds: boolean][] = [
    ['name', sameBytes(zip.subarray(at + LOCAL_BYTES, extraStart), entry.name)],
    ['compression method', u16le(zip, at + 8) === entry.method],
    ['flags', ((u16le(zip, at + 6) ^ entry.flags) & MEANINGFUL_FLAGS) === 0],
    ['extra fields', extraFields !== null],
    ['size or CRC', statesSameSizes(zip, at, extraFields ?? [], entry, hasDescriptor) && descriptorBytes !== null],
    ['end', !(hasDescriptor && entry.method === 0 && holdsEarlyDescriptor(data))],
  ];
  const disagreement = checks.find(([, holds]) => !holds)?.[0] ?? null;
  return {
    data,
    extraFields: extraFields ?? [],
    extra: zip.subarray(extraStart, dataStart),
    end: dataEnd + (descriptorBytes ?? 0),
    disagreement,
  };
}

function statesSameSizes(
  zip: Uint8Array,
  at: number,
  fields: ExtraField[],
  entry: ZipEntry,
  mayBeZero: boolean,
): boolean {
  const wide = fields.find(({ id }) => id === ZIP64_FIELD)?.data;
  const size = (offset: number, wideOffset: number): number =>
    wide && u32le(zip, at + offset) === IN_ZIP64 ? u64le(wide, wideOffset) : u32le(zip, at + offset);
  const pairs = [
    [u32le(zip, at + 14), entry.crc],
    [size(18, 8), entry.compressedSize],
    [size(22, 0), entry.size],
  ];
  return pairs.every(([local, listed]) => local === listed || (mayBeZero && local === 0));
}

/** The signature is optional, and the sizes have 4 or 8 bytes. Null when no reading agrees with the directory. */
function descriptorLength(bytes: Uint8Array, entry: ZipEntry): number | null {
  for (const start of hasMagic(bytes, DESCRIPTOR_MAGIC) ? [4, 0] : [0]) {
    for (const [width, read] of [[8, u64le] as const, [4, u32le] as const]) {
      const length = start + 4 + 2 * width;
      const agrees =
        u32le(bytes, start) === entry.crc &&
        read(bytes, start + 4) === entry.compressedSize &&
        read(bytes, start + 4 + width) === entry.size;
      if (agrees && length <= bytes.length) return length;
    }
  }
  return null;
}

/** Stored data has no end of its own, so a streaming reader stops at the first descriptor that fits. */
function holdsEarlyDescriptor(data: Uint8Array): boolean {
  for (let at = indexOfMagic(data, DESCRIPTOR_MAGIC); at >= 0; at = indexOfMagic(data, DESCRIPTOR_MAGIC, at + 4)) {
    if (at + 16 <= data.length && u32le(data, at + 8) === at) return true;
  }
  return false;
}
