import { fromBufferPromise, type Entry as ZipEntry } from 'yauzl';
import { isAllZero } from '../formats/bytes.ts';
import { counted } from '../formats/words.ts';
import { type Limits, messageOf } from '../model.ts';
import { overLimit } from '../packet/limits.ts';
import type { Archive } from '../packet/platform.ts';
import { Collector, entryPath, MAX_NAME_BYTES } from './collector.ts';
import { END_BYTES, findZipEnd, type ZipEnd } from './zip-end.ts';
import { readZipEntry, zipName } from './zip-entry.ts';
import { readLocalRecord } from './zip-local.ts';

const DIRECTORY_RECORD_BYTES = 46;
/** yauzl makes an object of every extra field, and four bytes are enough for one. */
const MAX_EXTRA_FIELDS = 32;
const MAX_DIRECTORY_BYTES = 32 * 1024 * 1024;

/** Entries, directory and end record must cover every byte exactly once: anything else is a place to hide a file. */
export async function readZip(bytes: Uint8Array, limits: Limits): Promise<Archive> {
  const into = new Collector('zip', limits);
  const end = findZipEnd(bytes);
  if (!end || end.end > bytes.length) {
    into.gap('the zip is cut short or damaged: its directory cannot be found');
    return into.archive;
  }
  checkEnd(bytes, end, into);
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset + end.shift, end.end - end.shift);
  const entries = await listDirectory(zip, end, into);
  readEntries(zip, entries, end.directoryStart - end.shift, into);
  const comments = [bytes.subarray(end.at + END_BYTES, end.end), ...entries.map((entry) => entry.fileCommentRaw)];
  into.archive.comments = comments.filter(({ length }) => length > 0).map((raw) => new TextDecoder().decode(raw));
  return into.archive;
}

function checkEnd(bytes: Uint8Array, end: ZipEnd, into: Collector): void {
  into.archive.leadingBytes = end.shift;
  // bsdtar pads with zeros when it writes to a pipe.
  if (!isAllZero(bytes.subarray(end.end))) {
    into.ambiguous(`the zip has ${counted(bytes.length - end.end, 'byte')} after its end`);
  }
  if (end.isInconsistent) into.ambiguous("the zip's end records disagree about its directory");
}

async function listDirectory(zip: Buffer, end: ZipEnd, into: Collector): Promise<ZipEntry[]> {
  const entries: ZipEntry[] = [];
  let listedBytes = 0;
  try {
    const file = await fromBufferPromise(zip, { decodeStrings: false, validateEntrySizes: false });
    for await (const entry of file.eachEntry()) {
      listedBytes += DIRECTORY_RECORD_BYTES + entry.fileNameLength + entry.extraFieldLength + entry.fileCommentLength;
      const refusal =
        entries.length === into.maxEntries ? overLimit('files', into.limits) : oversize(entry, listedBytes);
      if (refusal) {
        into.gap(refusal);
        return entries;
      }
      entries.push(entry);
    }
    if (listedBytes !== end.directoryEnd - end.directoryStart) {
      into.ambiguous("the zip's directory does not match its entry count, so some readers see other files");
    }
  } catch (error) {
    into.gap(`the zip's directory cannot be read: ${messageOf(error)}`);
  }
  return entries;
}

function oversize(entry: ZipEntry, listedBytes: number): string | null {
  if (entry.fileNameLength > MAX_NAME_BYTES) return `a name is over the limit of ${counted(MAX_NAME_BYTES, 'byte')}`;
  const isBloated = entry.extraFields.length > MAX_EXTRA_FIELDS || listedBytes > MAX_DIRECTORY_BYTES;
  return isBloated ? "the zip's directory holds more metadata than is read" : null;
}

function readEntries(zip: Buffer, listed: readonly ZipEntry[], directoryStart: number, into: Collector): void {
  const isWholeDirectory = into.archive.gaps.length === 0;
  const entries = listed.toSorted(
    (left, right) => left.relativeOffsetOfLocalHeader - right.relativeOffsetOfLocalHeader,
  );
  const startOf = (index: number): number =>
    Math.min(entries[index]?.relativeOffsetOfLocalHeader ?? directoryStart, directoryStart);
  if (isWholeDirectory) into.archive.leadingBytes += startOf(0);
  into.expect(entries.map((entry) => entry.uncompressedSize));
  let strayBytes = 0;
  for (const [index, entry] of entries.entries()) {
    const name = zipName(entry);
    const path = entryPath(name, name.endsWith('/'));
    if (!into.admit(path, name.endsWith('/'))) return;
    const local = readLocalRecord(zip, entry, startOf(index + 1));
    if (local) {
      strayBytes += startOf(index + 1) - local.end;
      into.add(readZipEntry(entry, local, name, path, into));
    } else {
      into.ambiguous(`"${name}" overlaps another entry, or is not where the directory says`);
      into.add({ kind: 'unread', path, reason: 'its place in the zip is ambiguous' });
    }
  }
  if (strayBytes > 0 && isWholeDirectory) {
    into.ambiguous(`the zip has ${counted(strayBytes, 'byte')} outside its listed entries, where a file can hide`);
  }
}
