import { hasMagic, latin1, u16be, u32be } from '../../../formats/bytes.ts';
import { type Media, media, type Part, Parts } from './parts.ts';

export function sfnt(bytes: Uint8Array): Media | null {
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

export function woff(bytes: Uint8Array): Media | null {
  if (!hasMagic(bytes, 'wOFF')) return null;
  const found = new Parts(bytes);
  const add = (kind: Part['kind'], label: string, at: number, lengthAt: number): void => {
    if (u32be(bytes, lengthAt) > 0) found.add(kind, label, u32be(bytes, at), u32be(bytes, at) + u32be(bytes, lengthAt));
  };
  add('compressed', 'metadata', 24, 28);
  add('private', 'private block', 36, 40);
  for (let table = 0, at = 44; table < Math.min(u16be(bytes, 12), 255); table++, at += 20) {
    const isCompressed = u32be(bytes, at + 8) < u32be(bytes, at + 12);
    if (isCompressed && hasMagic(bytes, 'name', at)) add('compressed', 'names', at + 4, at + 8);
  }
  return found.done('WOFF font', Math.max(44, u32be(bytes, 8)));
}
