import {
  closeSync,
  constants,
  type Dirent,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readlinkSync,
  readSync,
} from 'node:fs';
import type { Limits } from '../../model.ts';
import { largestToRead, overLimit } from '../../packet/limits.ts';
import { type Entry, type Listing, nameFromBytes } from '../../packet/listing.ts';
import { GIT_FOLDER } from '../../packet/names.ts';
import { causeOf } from './files.ts';

// Without these, a file swapped for a link is followed, and one swapped for a FIFO blocks for ever.
const OPEN_FLAGS = constants.O_RDONLY | (constants.O_NOFOLLOW ?? 0) | (constants.O_NONBLOCK ?? 0);
const SLASH = Buffer.from('/');

interface FoundFile {
  location: Buffer;
  path: string;
}

function joinBytes(folder: Buffer, name: Buffer): Buffer {
  return Buffer.concat([folder, SLASH, name]);
}

/** Names stay bytes, because glob libraries and string names silently miss what is under an odd one. */
export function sortedChildren(folder: Buffer): Dirent<Buffer>[] {
  const children = readdirSync(folder, { withFileTypes: true, encoding: 'buffer' });
  return children.sort((left, right) => Buffer.compare(left.name, right.name));
}

/** Reads every file under a folder, once, following no link. Only `pack` leaves any out, at the author's word. */
export function listFolder(root: string | Buffer, limits: Limits, leavesOut?: (path: string) => boolean): Listing {
  const listing: Listing = { entries: [], flaws: [], gaps: [] };
  let files = 0;
  let folders = 0;
  const found: FoundFile[] = [];

  function walk(folder: Buffer, prefix: string, depth: number): void {
    let children: Dirent<Buffer>[];
    try {
      children = sortedChildren(folder);
    } catch (error) {
      listing.gaps.push({ path: prefix.slice(0, -1) || '.', reason: `cannot be read: ${causeOf(error)}` });
      return;
    }
    for (const child of children) {
      const path = prefix + nameFromBytes(child.name);
      if (path === GIT_FOLDER && !child.isFile()) {
        listing.entries.push({ kind: 'folder', path });
        continue;
      }
      if (leavesOut?.(path)) continue;
      if (child.isDirectory()) folders++;
      else files++;
      if (Math.max(files, folders) > limits.files) return;
      const location = joinBytes(folder, child.name);
      if (child.isDirectory()) {
        listing.entries.push({ kind: 'folder', path });
        // The packet's assembly names the depth limit, from this folder's entry.
        if (depth <= limits.pathDepth) walk(location, `${path}/`, depth + 1);
        continue;
      }
      if (child.isFile()) found.push({ location, path });
      else listing.entries.push(otherEntry(child, location, path));
    }
  }

  walk(Buffer.from(root), '', 1);
  if (Math.max(files, folders) > limits.files) listing.gaps.push({ path: '.', reason: overLimit('files', limits) });
  return { ...listing, entries: listing.entries.concat(readAll(found, limits) ?? readSmallest(found, limits)) };
}

/** Null as soon as the files turn out not to fit. */
function readAll(found: readonly FoundFile[], limits: Limits): Entry[] | null {
  const entries: Entry[] = [];
  let bytesLeft = limits.packetBytes;
  for (const { location, path } of found) {
    const entry = readFileEntry(location, path, limits, bytesLeft);
    if (entry.kind === 'unread' && entry.reason === overLimit('packetBytes', limits)) return null;
    if (entry.kind === 'file') bytesLeft -= entry.bytes.length;
    entries.push(entry);
  }
  return entries;
}

function readSmallest(found: readonly FoundFile[], limits: Limits): Entry[] {
  const sizes = found.map(({ location }) => lstatSync(location, { throwIfNoEntry: false })?.size ?? 0);
  const largest = largestToRead(sizes, limits);
  let bytesLeft = limits.packetBytes;
  return found.map(({ location, path }) => {
    const entry = readFileEntry(location, path, limits, Math.min(largest, bytesLeft));
    if (entry.kind === 'file') bytesLeft -= entry.bytes.length;
    return entry;
  });
}

function otherEntry(child: Dirent<Buffer>, location: Buffer, path: string): Entry {
  if (!child.isSymbolicLink()) {
    return { kind: 'special', path, what: child.isFIFO() ? 'a FIFO' : child.isSocket() ? 'a socket' : 'a device' };
  }
  try {
    return { kind: 'link', path, target: nameFromBytes(readlinkSync(location, 'buffer')) };
  } catch (error) {
    return { kind: 'unread', path, reason: `cannot be read: ${causeOf(error)}` };
  }
}

export function readFileEntry(location: string | Buffer, path: string, limits: Limits, bytesLeft: number): Entry {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(location, OPEN_FLAGS);
    const before = fstatSync(descriptor);
    if (!before.isFile()) return { kind: 'special', path, what: 'not a regular file' };
    if (before.size > limits.fileBytes) return { kind: 'unread', path, reason: overLimit('fileBytes', limits) };
    if (before.size > bytesLeft) return { kind: 'unread', path, reason: overLimit('packetBytes', limits) };
    // One byte more than announced shows a file that is growing.
    const buffer = Buffer.allocUnsafe(before.size + 1);
    let length = 0;
    let got: number;
    do {
      got = readSync(descriptor, buffer, length, buffer.length - length, null);
      length += got;
    } while (got > 0 && length < before.size);
    if (length !== before.size || fstatSync(descriptor).mtimeMs !== before.mtimeMs) {
      return { kind: 'unread', path, reason: 'it changed while it was being read' };
    }
    return { kind: 'file', path, bytes: buffer.subarray(0, length), executable: (before.mode & 0o111) !== 0 };
  } catch (error) {
    return { kind: 'unread', path, reason: `cannot be read: ${causeOf(error)}` };
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
