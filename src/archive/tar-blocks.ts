import { concatBytes, hasMagic, isAllZero, latin1, untilNul } from '../formats/bytes.ts';
import { counted } from '../formats/words.ts';
import { overLimit } from '../packet/limits.ts';
import { type Collector, MAX_NAME_BYTES } from './collector.ts';
import { roomForRecords } from './size.ts';
import { type Extended, holdsInnerRecord, isNumber, isSparseKey, readExtended } from './tar-extended.ts';

export const BLOCK = 512;
/** npm's `tar` skips a larger extended header, and the next file then has a cut name. */
const MAX_EXTENDED_BYTES = 1024 * 1024;
const MAX_TOTAL_EXTENDED_BYTES = 16 * 1024 * 1024;
const EXTENDED_TYPES = 'xXgLK';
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
    const size = isSound(header) ? sizeOf(header, isExtended ? undefined : extended.get('size'), into) : null;
    if (size === null) return stop(`the tar has a damaged header at byte ${at}`);
    const data = tar.subarray(at + BLOCK, at + BLOCK + size);
    const end = at + BLOCK + Math.ceil(size / BLOCK) * BLOCK;
    if (end > tar.length) return stop('the tar is cut short, inside a file');
    if (!isAllZero(tar.subarray(at + BLOCK + size, end))) into.ambiguous('the padding after a file holds data');
    at = end;
    keepFields(header, isExtended || extended.has('path'), extended.has('linkpath'), into);
    if (isExtended) {
      extendedBytes += size;
      if (
        size > roomForRecords(MAX_EXTENDED_BYTES, into.limits) ||
        extendedBytes > roomForRecords(MAX_TOTAL_EXTENDED_BYTES, into.limits)
      ) {
        return stop("the tar's extended headers hold more metadata than is read (limits.packet-bytes)");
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

/** A number whose first byte is above these two is in no known form, and strict readers skip the member. */
function isSound(header: Uint8Array): boolean {
  const isBadNumber = (at: number): boolean => (header[at] ?? 0) > 0x80 && header[at] !== 0xff;
  return isTarHeader(header) && ![100, 108, 116, 136].some(isBadNumber);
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

/** Keeps all that a header holds besides numbers and the names in use. */
function keepFields(header: Uint8Array, isNameUnused: boolean, isTargetUnused: boolean, into: Collector): void {
  const isPosix = hasMagic(header, 'ustar\0', 257);
  const names: [field: Uint8Array, isUnused: boolean][] = [
    [header.subarray(0, 100), isNameUnused],
    [header.subarray(157, 257), isTargetUnused],
    [header.subarray(345), isNameUnused || !isPosix],
  ];
  for (const [field, isUnused] of names) {
    const name = untilNul(field);
    // An unused name is mostly a piece of the real one, which a folder of the same files would not have scanned.
    if (isUnused && name.includes(0x20)) into.field(name);
    into.field(field.subarray(name.length));
  }
  for (const field of [header.subarray(100, 148), header.subarray(265, 345)]) if (!isNumber(field)) into.field(field);
}
