import { hasMagic, latin1, u32be, u32le } from '../../../formats/bytes.ts';
import { type Media, Parts } from './parts.ts';

const RIFF_KINDS = new Map([
  ['WEBP', 'WebP image'],
  ['WAVE', 'WAV audio'],
  ['AVI ', 'AVI video'],
]);
const RIFF_CHUNKS =
  /^(?:VP8[ LX]|ALPH|ANIM|ANMF|ICCP|EXIF|XMP |C2PA|fmt |data|fact|cue |smpl|bext|[iI][dD]3 |LIST|idx1)$/;

export function riff(bytes: Uint8Array): Media | null {
  const name = hasMagic(bytes, 'RIFF') && RIFF_KINDS.get(latin1(bytes.subarray(8, 12)));
  if (!name) return null;
  const found = new Parts(bytes);
  const length = 8 + u32le(bytes, 4);
  for (let at = 12; at + 8 <= Math.min(length, bytes.length); ) {
    const type = latin1(bytes.subarray(at, at + 4));
    const end = Math.min(length, at + 8 + u32le(bytes, at + 4));
    if (found.isFull) return null;
    if (!RIFF_CHUNKS.test(type)) found.add('private', `chunk ${type.trim()}`, at + 8, end);
    at = end + (end & 1);
  }
  return found.done(name, length);
}

const ISO_BOXES = /^(?:ftyp|styp|moov|mdat|meta|moof|mfra|sidx|pdin|emsg|prft)$/;

export function isoMedia(bytes: Uint8Array): Media | null {
  if (!hasMagic(bytes, 'ftyp', 4) || bytes[0] !== 0) return null;
  const brand = latin1(bytes.subarray(8, 12));
  const name = /^avi/.test(brand) ? 'AVIF image' : /^(?:hei|m.f1)/.test(brand) ? 'HEIF image' : 'MP4 media';
  const found = new Parts(bytes);
  let at = 0;
  while (at + 8 <= bytes.length && !found.isFull) {
    const stated = u32be(bytes, at);
    const size = stated === 1 ? u32be(bytes, at + 8) * 2 ** 32 + u32be(bytes, at + 12) : stated || bytes.length - at;
    if (size < 8 || at + size > bytes.length) break;
    const type = latin1(bytes.subarray(at + 4, at + 8));
    if (!ISO_BOXES.test(type)) found.add('device', `box ${type}`, at + 8, at + size);
    at += size;
  }
  return found.done(name, at);
}
