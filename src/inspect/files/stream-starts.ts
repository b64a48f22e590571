import { END_BYTES, findZipEnd } from '../../archive/zip-end.ts';
import { hasMagic, u16le, u32le } from '../../formats/bytes.ts';
import { SEALED } from '../../formats/sealed-magic.ts';
import type { Meter } from '../../packet/budget.ts';
import type { Zlib } from '../../packet/platform.ts';
import { isZlib } from './expand.ts';
import { announcedFormat } from './magic.ts';

/** What only chance made look like a stream nearly always fails within the first length, and else within the second. */
const PROBE_BYTES = [256, 8192];
const PIXEL_BYTES = [2, 3, 4, 6, 8];
const HEADER_BYTES = 32;
const STEPS_FOR_A_PROBE = 10;
/** The magic numbers that are too long for chance, of formats that skillwax cannot open. */
const SEALED_MAGIC = [SEALED.sevenZip, SEALED.rar, SEALED.xz, 'BZh'];
const FIRST_BYTES = new Uint8Array(256);
for (const magic of ['x', '\x1f', 'P', ...SEALED_MAGIC]) FIRST_BYTES[magic.charCodeAt(0)] = 1;

export type StreamStart =
  | { kind: 'gzip' | 'zlib'; at: number }
  /** A zip is known by its end. */
  | { kind: 'zip'; at: number; start: number; end: number }
  | { kind: 'sealed'; at: number; name: string };

/** The next place, from `from` on, where something compressed seems to stand. */
export function nextStream(bytes: Uint8Array, from: number, zlib: Zlib, meter: Meter): StreamStart | null {
  for (let at = from; at < bytes.length; at++) {
    if (FIRST_BYTES[bytes[at] as number] === 0) continue;
    if (bytes[at] !== 0x78) {
      const found = otherStream(bytes, at, zlib, meter);
      if (found) return found;
    } else if (isZlib(bytes, at) && !isFlat(bytes, at) && startsAsDeflate(bytes.subarray(at + 2), zlib, meter)) {
      return { kind: 'zlib', at };
    }
  }
  return null;
}

function otherStream(bytes: Uint8Array, at: number, zlib: Zlib, meter: Meter): StreamStart | null {
  if (bytes[at] === 0x1f) {
    const isHeader = hasMagic(bytes, '\x1f\x8b\x08', at) && (bytes[at + 3] ?? 0) < 0x20 && (bytes[at + 8] ?? 0) <= 4;
    return isHeader ? { kind: 'gzip', at } : null;
  }
  if (hasMagic(bytes, 'PK\x05\x06', at)) {
    meter.spend(1);
    const zip = findZipEnd(bytes.subarray(0, at + END_BYTES));
    const end = at + END_BYTES + u16le(bytes, at + 20);
    return zip && zip.entries > 0 && end <= bytes.length ? { kind: 'zip', at, start: zip.shift, end } : null;
  }
  for (const magic of SEALED_MAGIC) {
    if (!hasMagic(bytes, magic, at)) continue;
    meter.spend(STEPS_FOR_A_PROBE);
    const header = bytes.subarray(at, at + HEADER_BYTES);
    const format = announcedFormat(header);
    if (format?.kind === 'sealed' && holdsItsChecksum(header, zlib)) return { kind: 'sealed', at, name: format.name };
  }
  return null;
}

/** A program that reads xz or 7-Zip holds their magic numbers too, but no header. Both checksums stand at byte 8. */
function holdsItsChecksum(header: Uint8Array, zlib: Zlib): boolean {
  const covered = header[0] === 0xfd ? header.subarray(6, 8) : header[0] === 0x37 ? header.subarray(12) : null;
  return covered === null || zlib.crc32(covered) === u32le(header, 8);
}

export function startsAsDeflate(bytes: Uint8Array, zlib: Zlib, meter: Meter): boolean {
  for (const length of PROBE_BYTES) {
    meter.spend(STEPS_FOR_A_PROBE + length / 100);
    const probe = zlib.inflateRaw(bytes.subarray(0, length), 4 * length);
    if (probe.ok) return probe.bytes.length > 0;
    if (probe.cause === 'corrupt' || (probe.cause === 'cut' && bytes.length <= length)) return false;
  }
  return true;
}

/** One colour can repeat a zlib header for a whole image. */
function isFlat(bytes: Uint8Array, at: number): boolean {
  return PIXEL_BYTES.some((step) => [0, 1, 2, 3].every((index) => bytes[at + index] === bytes[at + step + index]));
}
