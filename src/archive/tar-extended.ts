import { latin1, sameBytes, untilNul } from '../formats/bytes.ts';
import type { Collector } from './collector.ts';

const INNER_RECORD = /\n[^\n=]{1,99}(?:path|size|type|mode)=/;

/** What pax and GNU headers say of the next member. */
export type Extended = Map<string, Uint8Array>;

export function isNumber(field: Uint8Array): boolean {
  return field.every((byte) => (byte >= 0x2e && byte <= 0x39) || byte === 0 || byte === 0x20);
}

export function isSparseKey(key: string): boolean {
  return key.startsWith('GNU.sparse.') || key === 'SCHILY.realsize' || key === 'SUN.holesdata';
}

/** Adds a pax or GNU header's values to those of the next member. False when it is malformed. */
export function readExtended(typeFlag: string, data: Uint8Array, extended: Extended, into: Collector): boolean {
  const gnuKey = typeFlag === 'L' ? 'path' : typeFlag === 'K' ? 'linkpath' : null;
  const records = gnuKey ? [[gnuKey, untilNul(data)] as const] : paxRecords(data);
  if (gnuKey) into.field(data.subarray(untilNul(data).length));
  for (const [key, value] of records ?? []) {
    if (key === 'comment') into.comment(value);
    else if (key !== 'path' && !isNumber(value)) into.field(value);
    if (key.includes(' ')) into.field(Uint8Array.from(key, (character) => character.charCodeAt(0)));
    if (key !== 'path' && key !== 'linkpath' && key !== 'size' && key !== 'mode' && !isSparseKey(key)) continue;
    const earlier = extended.get(key);
    if (typeFlag === 'g')
      into.ambiguous('a global header sets the name or size of every file, which only some readers obey');
    else if (earlier && !isSparseKey(key) && !sameBytes(earlier, value))
      into.ambiguous(`a file is given its ${key} twice`);
    if (typeFlag !== 'g') extended.set(key, value);
  }
  return records !== null;
}

export function holdsInnerRecord(typeFlag: string, data: Uint8Array): boolean {
  if (typeFlag === 'L' || typeFlag === 'K') return goesOnAfterNul(data);
  return (paxRecords(data) ?? []).some(
    ([key, value]) => key === 'type' || INNER_RECORD.test(`${key}=${latin1(value)}`),
  );
}

/** npm's `tar` drops what follows a NUL only as far as the next line break. */
export function goesOnAfterNul(field: Uint8Array): boolean {
  return /[\n\r]|\xe2\x80[\xa8\xa9]/.test(latin1(field.subarray(untilNul(field).length)));
}

/** Each record is `LENGTH KEY=VALUE\n`. The value may hold any byte, so only the length can end it. */
function paxRecords(data: Uint8Array): [key: string, value: Uint8Array][] | null {
  const records: [string, Uint8Array][] = [];
  for (let at = 0; at < data.length; ) {
    const digits = /^[1-9]\d*(?= )/.exec(latin1(data.subarray(at, at + 8)))?.[0];
    if (!digits) return null;
    const end = at + Number(digits);
    const record = data.subarray(at + digits.length + 1, end - 1);
    const equals = record.indexOf(0x3d);
    if (equals < 1 || data[end - 1] !== 0x0a) return null;
    records.push([latin1(record.subarray(0, equals)), record.subarray(equals + 1)]);
    at = end;
  }
  return records;
}
