import { concatBytes, hasMagic, u16be, u16le, u32le, untilNul } from '../formats/bytes.ts';
import type { Compression, Inflated, Zlib } from '../packet/platform.ts';

export const GZIP_MAGIC = '\x1f\x8b\x08';
const CORRUPT: Inflated = { ok: false, cause: 'corrupt' };
const GROWTH = 8;
const FIRST_GUESS = 64 * 1024;
const LARGEST_GUESS = 4 * FIRST_GUESS;
const MAX_GZIP_MEMBERS = 10_000;

/** The wrappers are read here, so that every platform's zlib is asked for raw deflate alone and gives one result. */
export function inflate(bytes: Uint8Array, compression: Compression, maxBytes: number, zlib: Zlib): Inflated {
  // The stream may be only the start of these bytes, and reserving much more than it needs is slow.
  const guess = Math.min(bytes.length * GROWTH, LARGEST_GUESS);
  if (compression === 'gzip') return gunzip(bytes, maxBytes, zlib);
  if (compression === 'deflate') return inflateGrowing(bytes, maxBytes, guess, zlib);
  const header = u16be(bytes, 0);
  if ((header & 0x8f20) !== 0x0800 || header % 31 !== 0) return CORRUPT;
  const inflated = inflateGrowing(bytes.subarray(2), maxBytes, guess, zlib);
  // The checksum is left unchecked, because image and PDF readers show the data whatever it says.
  return inflated.ok ? { ...inflated, consumed: Math.min(bytes.length, inflated.consumed + 6) } : inflated;
}

/** Each attempt reserves its whole output, so a small stream must not start at the limit. */
function inflateGrowing(bytes: Uint8Array, maxBytes: number, guess: number, zlib: Zlib): Inflated {
  for (let size = Math.max(guess, 256); size < maxBytes / 2; size *= GROWTH) {
    const inflated = zlib.inflateRaw(bytes, size);
    if (inflated.ok || inflated.cause !== 'too-large') return inflated;
  }
  return zlib.inflateRaw(bytes, maxBytes);
}

/** A gzip file is any number of members, and readers join them. */
function gunzip(bytes: Uint8Array, maxBytes: number, zlib: Zlib): Inflated {
  const members: Uint8Array[] = [];
  const headers: Uint8Array[] = [];
  let at = 0;
  let left = maxBytes;
  do {
    const start = gzipDataStart(bytes, at, headers);
    if (start === null || members.length === MAX_GZIP_MEMBERS) return CORRUPT;
    const guess = at === 0 ? u32le(bytes, bytes.length - 4) : FIRST_GUESS;
    const member = inflateGrowing(bytes.subarray(start), left, guess, zlib);
    if (!member.ok) return member;
    at = start + member.consumed + 8;
    const isIntact = u32le(bytes, at - 8) === zlib.crc32(member.bytes) && u32le(bytes, at - 4) === member.bytes.length;
    if (at > bytes.length || !isIntact) return CORRUPT;
    members.push(member.bytes);
    left -= member.bytes.length;
  } while (hasMagic(bytes, GZIP_MAGIC, at));
  return { ok: true, bytes: concatBytes(members), consumed: at, headers };
}

/** Adds the header's extra field, name and comment to `headers`. */
function gzipDataStart(bytes: Uint8Array, member: number, headers: Uint8Array[]): number | null {
  const flags = bytes[member + 3] ?? 0;
  if (!hasMagic(bytes, GZIP_MAGIC, member) || flags & 0xe0) return null;
  let at = member + 10;
  if (flags & 0x04) {
    const extra = bytes.subarray(at + 2, at + 2 + u16le(bytes, at));
    headers.push(u16le(extra, 2) === extra.length - 4 ? extra.subarray(4) : extra);
    at += 2 + u16le(bytes, at);
  }
  for (const nameOrComment of [0x08, 0x10]) {
    if (!(flags & nameOrComment)) continue;
    const text = untilNul(bytes.subarray(at));
    headers.push(text);
    at += text.length + 1;
  }
  if (flags & 0x02) at += 2;
  return at < bytes.length ? at : null;
}
