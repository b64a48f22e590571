import { concatBytes, hasMagic, latin1, u16be, u16le, u32be, u32le } from '../../formats/bytes.ts';

/** An image, font or recording whose structure holds together. */
export interface Media {
  name: string;
  /** Where the format says that it ends. What follows is trailing data. */
  end: number;
  /** Text whose length or checksum could pass for one of its letters, cut out exactly. */
  comments: Uint8Array[];
  /** Ascending places at which a run of text ends with nothing to show it. */
  cuts: number[];
  /** zlib streams of metadata. */
  compressed: { label: string; bytes: Uint8Array }[];
}

type Reader = (bytes: Uint8Array) => Media | null;

/** A file of nothing but tiny parts would cost more memory to list than it has bytes. It is read as damaged. */
const MOST_PARTS = 100_000;
const READERS: Reader[] = [png, jpeg, gif, riff, isoMedia, sfnt, woff, bmp, icon];

/** Null for anything else, which includes a file that only starts like one. */
export function readMedia(bytes: Uint8Array): Media | null {
  for (const read of READERS) {
    const found = read(bytes);
    if (found) return found.end <= bytes.length ? found : null;
  }
  return null;
}

function media(name: string, end: number, parts: Partial<Media> = {}): Media {
  return { name, end, comments: [], cuts: [], compressed: [], ...parts };
}

function png(bytes: Uint8Array): Media | null {
  if (!hasMagic(bytes, '\x89PNG\r\n\x1a\n')) return null;
  const compressed: Media['compressed'] = [];
  const comments: Uint8Array[] = [];
  for (
    let at = 8;
    at + 12 <= bytes.length && comments.length + compressed.length < MOST_PARTS;
    at += 12 + u32be(bytes, at)
  ) {
    if (hasMagic(bytes, 'IEND', at + 4)) return media('PNG image', at + 12, { comments, compressed });
    const isInternational = hasMagic(bytes, 'iTXt', at + 4);
    const isPlain = hasMagic(bytes, 'tEXt', at + 4);
    if (!isInternational && !isPlain && !hasMagic(bytes, 'zTXt', at + 4)) continue;
    const data = bytes.subarray(at + 8, at + 8 + u32be(bytes, at));
    const keyEnd = data.indexOf(0);
    const start = isInternational ? data.indexOf(0, data.indexOf(0, keyEnd + 3) + 1) + 1 : keyEnd + 2;
    if (isPlain || (isInternational && data[keyEnd + 1] === 0)) comments.push(data);
    else compressed.push({ label: 'compressed text', bytes: data.subarray(start) });
  }
  return null;
}

function jpeg(bytes: Uint8Array): Media | null {
  if (!hasMagic(bytes, '\xff\xd8\xff')) return null;
  const comments: Uint8Array[] = [];
  for (let at = 2; at >= 0 && comments.length < MOST_PARTS; at = bytes.indexOf(0xff, at)) {
    const marker = bytes[at + 1] ?? 0;
    if (marker === 0xd9) return media('JPEG image', at + 2, { comments });
    if (marker === 0xfe) comments.push(bytes.subarray(at + 4, at + 2 + u16be(bytes, at + 2)));
    const hasLength = marker >= 0xc0 && marker !== 0xff && (marker < 0xd0 || marker > 0xd8);
    at += hasLength ? 2 + u16be(bytes, at + 2) : 1;
  }
  return null;
}

function gif(bytes: Uint8Array): Media | null {
  if (!hasMagic(bytes, 'GIF87a') && !hasMagic(bytes, 'GIF89a')) return null;
  const palette = (flags = 0): number => (flags & 0x80 ? 3 << ((flags & 7) + 1) : 0);
  let at = 13 + palette(bytes[10]);
  const comments: Uint8Array[] = [];
  let parts = 0;
  while (bytes[at] === 0x21 || bytes[at] === 0x2c) {
    const blocks: Uint8Array[] | null = hasMagic(bytes, '\x21\xfe', at) ? [] : null;
    at += bytes[at] === 0x21 ? 2 : 11 + palette(bytes[at + 9]);
    for (; bytes[at]; at += 1 + (bytes[at] ?? 0)) {
      if (blocks && ++parts > MOST_PARTS) return null;
      blocks?.push(bytes.subarray(at + 1, at + 1 + (bytes[at] ?? 0)));
    }
    if (blocks?.length) comments.push(concatBytes(blocks));
    at++;
  }
  return bytes[at] === 0x3b ? media('GIF image', at + 1, { comments }) : null;
}

const RIFF_KINDS = new Map([
  ['WEBP', 'WebP image'],
  ['WAVE', 'WAV audio'],
  ['AVI ', 'AVI video'],
]);

function riff(bytes: Uint8Array): Media | null {
  const name = hasMagic(bytes, 'RIFF') && RIFF_KINDS.get(latin1(bytes.subarray(8, 12)));
  return name ? media(name, 8 + u32le(bytes, 4)) : null;
}

function isoMedia(bytes: Uint8Array): Media | null {
  if (!hasMagic(bytes, 'ftyp', 4) || bytes[0] !== 0) return null;
  const brand = latin1(bytes.subarray(8, 12));
  const name = /^avi/.test(brand) ? 'AVIF image' : /^(?:hei|m.f1)/.test(brand) ? 'HEIF image' : 'MP4 media';
  let at = 0;
  while (at + 8 <= bytes.length) {
    const stated = u32be(bytes, at);
    const size = stated === 1 ? u32be(bytes, at + 8) * 2 ** 32 + u32be(bytes, at + 12) : stated || bytes.length - at;
    if (size < 8 || at + size > bytes.length) break;
    at += size;
  }
  return media(name, at);
}

function sfnt(bytes: Uint8Array): Media | null {
  const isOpenType = hasMagic(bytes, 'OTTO');
  const tables = u16be(bytes, 4);
  if (!(isOpenType || hasMagic(bytes, '\0\x01\0\0') || hasMagic(bytes, 'true')) || tables < 1 || tables > 255)
    return null;
  let end = 12 + 16 * tables;
  let names: number | undefined;
  for (let at = 12; at < 12 + 16 * tables; at += 16) {
    end = Math.max(end, u32be(bytes, at + 8) + u32be(bytes, at + 12));
    if (hasMagic(bytes, 'name', at)) names = u32be(bytes, at + 8);
  }
  const cuts = names === undefined ? [] : endsOfAddresses(bytes, names).filter((cut) => cut < end);
  return media(isOpenType ? 'OpenType font' : 'TrueType font', end, { cuts });
}

/** A font's names touch, so an address would run on into the next. Cutting anywhere else could split a sentence. */
function endsOfAddresses(bytes: Uint8Array, table: number): number[] {
  const ends: number[] = [];
  for (let record = 0, at = table + 6; record < Math.min(u16be(bytes, table + 2), 1000); record++, at += 12) {
    const start = table + u16be(bytes, table + 4) + u16be(bytes, at + 10);
    const length = u16be(bytes, at + 8);
    const name = length > 400 ? '' : latin1(bytes.subarray(start, start + length)).replaceAll('\0', '');
    if (/(?:^| )https?:\/\/[\w./-]+$/.test(name)) ends.push(start + length);
  }
  return ends.sort((left, right) => left - right);
}

function woff(bytes: Uint8Array): Media | null {
  if (hasMagic(bytes, 'wOF2')) return media('WOFF2 font', Math.max(48, u32be(bytes, 8)));
  if (!hasMagic(bytes, 'wOFF')) return null;
  const part = (at: number): Uint8Array => bytes.subarray(u32be(bytes, at), u32be(bytes, at) + u32be(bytes, at + 4));
  const compressed = u32be(bytes, 28) > 0 ? [{ label: 'metadata', bytes: part(24) }] : [];
  for (let table = 0, at = 44; table < Math.min(u16be(bytes, 12), 255); table++, at += 20) {
    const isCompressed = u32be(bytes, at + 8) < u32be(bytes, at + 12);
    if (isCompressed && hasMagic(bytes, 'name', at)) compressed.push({ label: 'names', bytes: part(at + 4) });
  }
  return media('WOFF font', Math.max(44, u32be(bytes, 8)), { compressed });
}

function bmp(bytes: Uint8Array): Media | null {
  const isBitmap = hasMagic(bytes, 'BM') && [12, 40, 52, 56, 64, 108, 124].includes(u32le(bytes, 14));
  return isBitmap ? media('BMP image', u32le(bytes, 2) > 26 ? u32le(bytes, 2) : bytes.length) : null;
}

function icon(bytes: Uint8Array): Media | null {
  const count = u16le(bytes, 4);
  if (!(hasMagic(bytes, '\0\0\x01\0') || hasMagic(bytes, '\0\0\x02\0')) || count < 1 || count > 255) return null;
  let end = 6 + 16 * count;
  for (let at = 6; at < 6 + 16 * count; at += 16) end = Math.max(end, u32le(bytes, at + 8) + u32le(bytes, at + 12));
  return media('icon', end);
}
