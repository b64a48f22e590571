import { concatBytes, hasMagic, isAllZero, latin1, sameBytes, untilNul } from '../formats/bytes.ts';
import { counted } from '../formats/words.ts';
import { overLimit } from '../packet/limits.ts';
import { type Collector, MAX_NAME_BYTES } from './collector.ts';

export const BLOCK = 512;
/** npm's `tar` skips a larger extended header, and the next file then has a cut name. */
const MAX_EXTENDED_BYTES = 1024 * 1024;
const MAX_TOTAL_EXTENDED_BYTES = 16 * 1024 * 1024;
const EXTENDED_TYPES = 'xXgLK';
const INNER_RECORD = /\n[^\n=]{1,99}(?:path|size|type|mode)=/;
const SLASH = Uint8Array.of(0x2f);

/** One member as the raw blocks give it, with nothing decoded or repaired. */
export interface RawMember {
  name: Uint8Array;
  data: Uint8Array;
  typeFlag: string;
  isSparse: boolean;
  mode: number;
  target: Uint8Array;
  header: Uint8Array;
  extended: Extended;
  /** A value in its extended headers holds a further record, which a reader of lines obeys. */
  holdsRecord: boolean;
}

type Extended = Map<string, Uint8Array>;

export function isTarHeader(bytes: Uint8Array): boolean {
  const stated = bytes.length < BLOCK ? null : octal(bytes.subarray(148, 156));
  if (stated === null) return false;
  let sum = 8 * 0x20;
  for (let index = 0; index < BLOCK; index++) if (index < 148 || index >= 156) sum += bytes[index] ?? 0;
  return sum === stated;
}

/** Accounts for every block, and stops at the first fault with its cause noted. */
export function walkBlocks(tar: Uint8Array, into: Collector): RawMember[] {
  const members: RawMember[] = [];
  const stop = (reason: string): RawMember[] => {
    into.gap(reason);
    return members;
  };
  let extended: Extended = new Map();
  let extendedBytes = 0;
  let holdsRecord = false;
  let at = 0;
  for (let headers = 0; ; headers++) {
    if (at + BLOCK > tar.length) return stop('the tar is cut short: it has no end marker');
    const header = tar.subarray(at, at + BLOCK);
    if (isAllZero(header)) break;
    if (members.length === into.maxEntries || headers > 3 * into.maxEntries)
      return stop(overLimit('files', into.limits));
    const typeFlag = String.fromCharCode(header[156] || 0x30);
    const isExtended = EXTENDED_TYPES.includes(typeFlag);
    const size = isTarHeader(header) ? sizeOf(header, isExtended ? undefined : extended.get('size'), into) : null;
    if (size === null) return stop(`the tar has a damaged header at byte ${at}`);
    const data = tar.subarray(at + BLOCK, at + BLOCK + size);
    const end = at + BLOCK + Math.ceil(size / BLOCK) * BLOCK;
    if (end > tar.length) return stop('the tar is cut short, inside a file');
    if (!isAllZero(tar.subarray(at + BLOCK + size, end))) into.ambiguous('the padding after a file holds data');
    at = end;
    if (isExtended) {
      extendedBytes += size;
      if (size > MAX_EXTENDED_BYTES || extendedBytes > MAX_TOTAL_EXTENDED_BYTES) {
        return stop("the tar's extended headers hold more metadata than is read");
      }
      if (!readExtended(typeFlag, data, extended, into)) return stop('the tar has a damaged extended header');
      holdsRecord ||= holdsInnerRecord(typeFlag, data);
      continue;
    }
    const name = extended.get('path') ?? headerName(header);
    if (name.length > MAX_NAME_BYTES) return stop(`a name is over the limit of ${counted(MAX_NAME_BYTES, 'byte')}`);
    const isSparse = typeFlag === 'S' || [...extended.keys()].some(isSparseKey);
    const target = extended.get('linkpath') ?? untilNul(header.subarray(157, 257));
    const mode = modeOf(header, extended);
    members.push({ name, data, typeFlag, isSparse, mode, target, header, extended, holdsRecord });
    holdsRecord = false;
    extended = new Map();
  }
  // Some readers stop at one zero block, some at two, and some never.
  if (!isAllZero(tar.subarray(at))) into.ambiguous("data follows the tar's end marker, where a file can hide");
  return members;
}

function octal(field: Uint8Array): number | null {
  const digits = /^ *([0-7]*)[ \0]*$/.exec(latin1(field))?.[1];
  return digits === undefined ? null : Number.parseInt(digits || '0', 8);
}

/** Only some readers obey a pax mode, so it counts as executable. */
function modeOf(header: Uint8Array, extended: Extended): number {
  return extended.has('mode') ? 0o755 : Number.parseInt(latin1(header.subarray(100, 108)), 8) || 0;
}

function sizeOf(header: Uint8Array, extendedSize: Uint8Array | undefined, into: Collector): number | null {
  const field = header.subarray(124, 136);
  const size = field[0] === 0x80 ? field.subarray(1).reduce((total, byte) => total * 256 + byte, 0) : octal(field);
  if (!extendedSize) return size;
  if (extendedSize.length > 15 || !/^\d+$/.test(latin1(extendedSize))) return null;
  // An extended size is needed only from 8 GiB. A reader that ignores it takes the file's data for further entries.
  if (Number(latin1(extendedSize)) !== size) into.ambiguous("a file's two headers disagree about its size");
  return Number(latin1(extendedSize));
}

function headerName(header: Uint8Array): Uint8Array {
  const name = untilNul(header.subarray(0, 100));
  const prefix = hasMagic(header, 'ustar\0', 257) ? untilNul(header.subarray(345, 500)) : [];
  return prefix.length > 0 ? concatBytes([Uint8Array.from(prefix), SLASH, name]) : name;
}

function isSparseKey(key: string): boolean {
  return key.startsWith('GNU.sparse.') || key === 'SCHILY.realsize' || key === 'SUN.holesdata';
}

/** Adds a pax or GNU header's values to those of the next member. False when it is malformed. */
function readExtended(typeFlag: string, data: Uint8Array, extended: Extended, into: Collector): boolean {
  const gnuKey = typeFlag === 'L' ? 'path' : typeFlag === 'K' ? 'linkpath' : null;
  const records = gnuKey ? [[gnuKey, untilNul(data)] as const] : paxRecords(data);
  for (const [key, value] of records ?? []) {
    if (key === 'comment') into.archive.comments.push(new TextDecoder().decode(value));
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

function holdsInnerRecord(typeFlag: string, data: Uint8Array): boolean {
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
    records.push([latin1(record.subarray(0, Math.min(equals, 64))), record.subarray(equals + 1)]);
    at = end;
  }
  return records;
}
