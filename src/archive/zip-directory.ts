import { hasMagic, u16le, u32le, u64le } from '../formats/bytes.ts';
import { counted } from '../formats/words.ts';
import { overLimit } from '../packet/limits.ts';
import { type Collector, MAX_NAME_BYTES } from './collector.ts';
import { roomForRecords } from './size.ts';
import type { ZipEnd } from './zip-end.ts';

export const ZIP64_FIELD = 0x0001;
export const IN_ZIP64 = 0xffff_ffff;
const RECORD_BYTES = 46;
/** Each field becomes an object, and four bytes are enough for one. */
export const MAX_EXTRA_FIELDS = 32;
const MAX_DIRECTORY_BYTES = 32 * 1024 * 1024;

export interface ExtraField {
  id: number;
  data: Uint8Array;
}

/** One entry as the directory lists it. */
export interface ZipEntry {
  name: Uint8Array;
  madeOn: number;
  flags: number;
  method: number;
  crc: number;
  compressedSize: number;
  size: number;
  attributes: number;
  /** Of its local header. */
  offset: number;
  extraFields: ExtraField[];
  comment: Uint8Array;
  recordBytes: number;
}

/** Lists the directory, and stops at the first fault with its cause noted. */
export function listDirectory(file: Uint8Array, end: ZipEnd, into: Collector): ZipEntry[] {
  const entries: ZipEntry[] = [];
  const stop = (reason: string): ZipEntry[] => {
    into.gap(reason);
    return entries;
  };
  if (end.disk !== 0) return stop("the zip's directory cannot be read: it is one part of a split zip");
  let at = end.directoryStart;
  while (entries.length < end.entries) {
    const entry = readRecord(file.subarray(at, end.directoryEnd));
    if (typeof entry === 'string') return stop(`the zip's directory cannot be read: ${entry}`);
    at += entry.recordBytes;
    if (entries.length === into.maxEntries) return stop(overLimit('files', into.limits));
    if (entry.name.length > MAX_NAME_BYTES)
      return stop(`a name is over the limit of ${counted(MAX_NAME_BYTES, 'byte')}`);
    if (entry.extraFields.length > MAX_EXTRA_FIELDS)
      return stop("the zip's directory holds more metadata than is read");
    if (at - end.directoryStart > roomForRecords(MAX_DIRECTORY_BYTES, into.limits)) {
      return stop("the zip's directory holds more metadata than is read (limits.packet-bytes)");
    }
    entries.push(entry);
  }
  if (at !== end.directoryEnd) {
    into.ambiguous("the zip's directory does not match its entry count, so some readers see other files");
  }
  return entries;
}

/** The record at the start of `bytes`, or what is wrong with it. */
function readRecord(bytes: Uint8Array): ZipEntry | string {
  const extraStart = RECORD_BYTES + u16le(bytes, 28);
  const commentStart = extraStart + u16le(bytes, 30);
  const recordBytes = commentStart + u16le(bytes, 32);
  if (!hasMagic(bytes, 'PK\x01\x02') || recordBytes > bytes.length) return 'an entry is missing or cut short';
  const extraFields = readExtraFields(bytes.subarray(extraStart, commentStart));
  if (!extraFields) return 'an extra field runs past its end';
  const entry: ZipEntry = {
    name: bytes.subarray(RECORD_BYTES, extraStart),
    madeOn: bytes[5] ?? 0,
    flags: u16le(bytes, 8),
    method: u16le(bytes, 10),
    crc: u32le(bytes, 16),
    compressedSize: u32le(bytes, 20),
    size: u32le(bytes, 24),
    attributes: u32le(bytes, 38),
    offset: u32le(bytes, 42),
    extraFields,
    comment: bytes.subarray(commentStart, recordBytes),
    recordBytes,
  };
  const wide = extraFields.find(({ id }) => id === ZIP64_FIELD)?.data;
  if (!wide) return entry;
  const widened = (['size', 'compressedSize', 'offset'] as const).filter((key) => entry[key] === IN_ZIP64);
  for (const [index, key] of widened.entries()) entry[key] = u64le(wide, 8 * index);
  return 8 * widened.length > wide.length ? 'a zip64 field is cut short' : entry;
}

/** Null when a field runs past the end. Fewer bytes than a field's header are padding. */
export function readExtraFields(bytes: Uint8Array): ExtraField[] | null {
  const fields: ExtraField[] = [];
  for (let at = 0; at + 4 <= bytes.length; ) {
    const end = at + 4 + u16le(bytes, at + 2);
    if (end > bytes.length) return null;
    fields.push({ id: u16le(bytes, at), data: bytes.subarray(at + 4, end) });
    at = end;
  }
  return fields;
}
