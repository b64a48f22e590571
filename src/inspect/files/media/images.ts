import { hasMagic, latin1, u16be, u16le, u32be, u32le } from '../../../formats/bytes.ts';
import type { Span } from '../../../model.ts';
import { type Media, MOST_PARTS, media, Parts } from './parts.ts';

/** The registered chunks, and that of content credentials, which holds pictures and signatures. */
const PNG_CHUNKS =
  /^(?:IHDR|PLTE|tRNS|cHRM|gAMA|sBIT|sRGB|cICP|mDCV|cLLI|bKGD|hIST|pHYs|sPLT|eXIf|tIME|iCCP|acTL|fcTL|fdAT|caBX)$/;

export function png(bytes: Uint8Array): Media | null {
  if (!hasMagic(bytes, '\x89PNG\r\n\x1a\n')) return null;
  const found = new Parts(bytes);
  const pixels: Span[] = [];
  for (
    let at = 8;
    at + 12 <= bytes.length && !found.isFull && pixels.length < MOST_PARTS;
    at += 12 + u32be(bytes, at)
  ) {
    const type = latin1(bytes.subarray(at + 4, at + 8));
    const [start, end] = [at + 8, at + 8 + u32be(bytes, at)];
    if (type === 'IEND') {
      found.join('pixels', 'image data', pixels);
      return found.done('PNG image', at + 12);
    }
    const data = bytes.subarray(start, end);
    const afterKey = (): number => data.indexOf(0) + 1;
    if (type === 'IDAT') pixels.push({ start, end });
    else if (type === 'tEXt' || (type === 'iTXt' && data[afterKey()] === 0)) found.add('text', type, start, end);
    else if (type === 'zTXt') found.add('compressed', 'compressed text', start + afterKey() + 1, end);
    else if (type === 'iTXt') {
      found.add('compressed', 'compressed text', start + data.indexOf(0, data.indexOf(0, afterKey() + 2) + 1) + 1, end);
    } else if (!PNG_CHUNKS.test(type)) found.add('private', `chunk ${type}`, start, end);
  }
  return null;
}

/** JFIF, Exif and XMP, colour profiles, content credentials, Photoshop's resources and Adobe's colour transform. */
const JPEG_SEGMENTS = /^(?:JF(?:IF|XX)|Exif|http:\/\/ns\.adobe|ICC_PROFILE|MPF|JP|Photoshop|Adobe)/;

export function jpeg(bytes: Uint8Array): Media | null {
  if (!hasMagic(bytes, '\xff\xd8\xff')) return null;
  const found = new Parts(bytes);
  for (let at = 2; at >= 0 && !found.isFull; at = bytes.indexOf(0xff, at)) {
    const marker = bytes[at + 1] ?? 0;
    if (marker === 0xd9) return found.done('JPEG image', at + 2);
    const hasLength = marker >= 0xc0 && marker !== 0xff && (marker < 0xd0 || marker > 0xd8);
    const end = at + (hasLength ? 2 + u16be(bytes, at + 2) : 1);
    if (marker === 0xfe) found.add('private', 'comment', at + 4, end);
    else if (hasLength && marker >= 0xe0 && !JPEG_SEGMENTS.test(latin1(bytes.subarray(at + 4, at + 24)))) {
      found.add('device', `segment APP${marker - 0xe0}`, at + 4, end);
    }
    at = end;
  }
  return null;
}

export function gif(bytes: Uint8Array): Media | null {
  if (!hasMagic(bytes, 'GIF87a') && !hasMagic(bytes, 'GIF89a')) return null;
  const palette = (flags = 0): number => (flags & 0x80 ? 3 << ((flags & 7) + 1) : 0);
  const found = new Parts(bytes);
  let at = 13 + palette(bytes[10]);
  while (bytes[at] === 0x21 || bytes[at] === 0x2c) {
    const isApplication = hasMagic(bytes, '\x21\xff', at);
    // XMP stands in the file as plain text, which only happens to be valid as blocks.
    const isKnown = hasMagic(bytes, '\x21\xf9\x04', at) || (isApplication && hasMagic(bytes, 'XMP Data', at + 3));
    const blocks: Span[] | null = bytes[at] === 0x21 && !isKnown ? [] : null;
    at += bytes[at] === 0x21 ? 2 : 11 + palette(bytes[at + 9]);
    for (; bytes[at]; at += 1 + (bytes[at] ?? 0)) {
      if (blocks && (found.isFull || blocks.length > MOST_PARTS)) return null;
      blocks?.push({ start: at + 1, end: at + 1 + (bytes[at] ?? 0) });
    }
    if (blocks?.length)
      found.join('private', 'extension', isApplication && blocks.length > 1 ? blocks.slice(1) : blocks);
    at++;
  }
  return bytes[at] === 0x3b ? found.done('GIF image', at + 1) : null;
}

export function bmp(bytes: Uint8Array): Media | null {
  const isBitmap = hasMagic(bytes, 'BM') && [12, 40, 52, 56, 64, 108, 124].includes(u32le(bytes, 14));
  return isBitmap ? media('BMP image', u32le(bytes, 2) > 26 ? u32le(bytes, 2) : bytes.length) : null;
}

export function icon(bytes: Uint8Array): Media | null {
  const count = u16le(bytes, 4);
  if (!(hasMagic(bytes, '\0\0\x01\0') || hasMagic(bytes, '\0\0\x02\0')) || count < 1 || count > 255) return null;
  let end = 6 + 16 * count;
  for (let at = 6; at < 6 + 16 * count; at += 16) end = Math.max(end, u32le(bytes, at + 8) + u32le(bytes, at + 12));
  return media('icon', end);
}
