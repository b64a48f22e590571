import { isAllZero } from '../formats/bytes.ts';
import { counted } from '../formats/words.ts';
import { type Collector, entryPath } from './collector.ts';
import { listDirectory, type ZipEntry } from './zip-directory.ts';
import { END_BYTES, findZipEnd, type ZipEnd } from './zip-end.ts';
import { readZipEntry, zipName } from './zip-entry.ts';
import { readLocalRecord } from './zip-local.ts';

/**
 * Entries, directory and end record must cover every byte exactly once: anything else is a place to hide a file.
 * No library reads it, because each trusts one of a zip's two listings, and comparing them is the job.
 */
export function readZip(bytes: Uint8Array, into: Collector): void {
  const end = findZipEnd(bytes);
  if (!end || end.end > bytes.length) {
    into.gap('the zip is cut short or damaged: its directory cannot be found');
    return;
  }
  checkEnd(bytes, end, into);
  const entries = listDirectory(bytes, end, into);
  readEntries(bytes.subarray(end.shift, end.end), entries, end.directoryStart - end.shift, into);
  into.comment(bytes.subarray(end.at + END_BYTES, end.end));
  for (const { comment } of entries) into.comment(comment);
}

function checkEnd(bytes: Uint8Array, end: ZipEnd, into: Collector): void {
  into.archive.leadingBytes = end.shift;
  // bsdtar pads with zeros when it writes to a pipe.
  if (!isAllZero(bytes.subarray(end.end))) {
    into.ambiguous(`the zip has ${counted(bytes.length - end.end, 'byte')} after its end`);
  }
  if (end.isInconsistent) into.ambiguous("the zip's end records disagree about its directory");
}

function readEntries(zip: Uint8Array, listed: readonly ZipEntry[], directoryStart: number, into: Collector): void {
  const isWholeDirectory = into.archive.gaps.length === 0;
  const entries = listed.toSorted((left, right) => left.offset - right.offset);
  const startOf = (index: number): number => Math.min(entries[index]?.offset ?? directoryStart, directoryStart);
  if (isWholeDirectory) into.archive.leadingBytes += startOf(0);
  into.expect(entries.map((entry) => entry.size));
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
