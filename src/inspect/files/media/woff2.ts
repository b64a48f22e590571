import { hasMagic, u16be, u32be } from '../../../formats/bytes.ts';
import { type Media, Parts } from './parts.ts';

const HEADER_BYTES = 48;
const SPELLED_TAG = 63;
/** `glyf` and `loca`, for which version 0 is a transform. For every other table it is none. */
const GLYPH_TAGS = [10, 11];

export function woff2(bytes: Uint8Array): Media | null {
  if (!hasMagic(bytes, 'wOF2')) return null;
  const directoryEnd = afterDirectory(bytes);
  const tables = hasMagic(bytes, 'ttcf', 4) ? afterCollection(bytes, directoryEnd) : directoryEnd;
  const found = new Parts(bytes);
  found.add('brotli', 'tables', tables, tables + u32be(bytes, 20));
  for (const [kind, label, at] of [['brotli', 'metadata', 28] as const, ['private', 'private block', 40] as const]) {
    if (u32be(bytes, at + 4) > 0) found.add(kind, label, u32be(bytes, at), u32be(bytes, at) + u32be(bytes, at + 4));
  }
  return found.done('WOFF2 font', Math.max(HEADER_BYTES, u32be(bytes, 8)));
}

function afterDirectory(bytes: Uint8Array): number {
  let at = HEADER_BYTES;
  for (let table = 0; table < u16be(bytes, 12) && at < bytes.length; table++) {
    const flags = bytes[at] ?? 0;
    const tag = flags & 0x3f;
    const isGlyphs =
      tag === SPELLED_TAG ? ['glyf', 'loca'].some((name) => hasMagic(bytes, name, at + 1)) : GLYPH_TAGS.includes(tag);
    const isTransformed = isGlyphs === (flags >> 6 === 0);
    at += tag === SPELLED_TAG ? 5 : 1;
    // Its lengths are in base 128, and end at a byte without the high bit.
    for (let lengths = isTransformed ? 2 : 1; lengths > 0; at++) if ((bytes[at] ?? 0) < 0x80) lengths--;
  }
  return at;
}

/** A collection lists each of its fonts: a count, a flavour and the numbers of its tables. */
function afterCollection(bytes: Uint8Array, start: number): number {
  let at = start + 4;
  const next = (): number => {
    const first = bytes[at++] ?? 0;
    if (first < 253) return first;
    at += first === 253 ? 2 : 1;
    return first === 253 ? u16be(bytes, at - 2) : (bytes[at - 1] ?? 0) + (first === 255 ? 253 : 506);
  };
  for (let fonts = next(); fonts > 0 && at < bytes.length; fonts--) {
    let tables = next();
    for (at += 4; tables > 0 && at < bytes.length; tables--) next();
  }
  return at;
}
