import { Parser } from 'tar/parse';
import type { ReadEntry } from 'tar/read-entry';
import { messageOf } from '../model.ts';
import { type Entry, nameFromBytes } from '../packet/listing.ts';
import { type Collector, entryPath, MAX_NAME_BYTES } from './collector.ts';
import { type RawMember, walkBlocks } from './tar-blocks.ts';

type Listed = Pick<ReadEntry, 'path' | 'type' | 'size' | 'mode' | 'linkpath'>;
type FileEntry = Extract<Entry, { kind: 'file' }>;

const FILE_TYPES = new Set(['File', 'OldFile', 'ContiguousFile']);
const SPECIAL_TYPES: Record<string, string> = { FIFO: 'a FIFO', CharacterDevice: 'a device', BlockDevice: 'a device' };
const lossyUtf8 = new TextDecoder('utf-8', { ignoreBOM: true });

/** tar's Parser lists the members, and each must agree with the raw blocks, since the Parser repairs in silence. */
export function readTar(tar: Uint8Array, into: Collector): void {
  const members = walkBlocks(tar, into);
  const listing = listMembers(tar.subarray(0, members.at(-1)?.end ?? 0), into);
  if (listing.length !== members.length) into.ambiguous('tar readers disagree about how many files there are');
  into.expect(members.map(({ data }) => data.length));
  const files = new Map<string, FileEntry>();
  for (const [index, member] of members.entries()) {
    const listed = listing[index];
    if (!listed) return;
    const name = nameFromBytes(member.name);
    const path = entryPath(name, listed.type === 'Directory');
    if (!into.admit(path, listed.type === 'Directory')) return;
    const disagreement = disagreementOver(member, listed);
    if (disagreement) into.ambiguous(`tar readers disagree about the ${disagreement} of "${name}"`);
    const entry = entryOf(member, listed, path, files, into);
    if (entry.kind === 'file') files.set(path, entry);
    into.add(entry);
  }
}

function listMembers(tar: Uint8Array, into: Collector): Listed[] {
  const listing: Listed[] = [];
  // With every entry filtered out, the Parser streams no content and reports known and unknown types in one order.
  const parser = new Parser({ strict: true, brotli: false, zstd: false, filter: () => false });
  parser.on('ignoredEntry', ({ path, type, size, mode, linkpath }: ReadEntry) => {
    if (listing.length > into.maxEntries) throw new Error('it lists more files than its blocks hold');
    listing.push({ path, type, size, mode, linkpath });
  });
  try {
    // With no listener for `error`, the first fault is thrown.
    parser.write(Buffer.from(tar.buffer, tar.byteOffset, tar.length));
  } catch (error) {
    into.gap(`the tar cannot be read: ${messageOf(error)}`);
  }
  return listing;
}

function disagreementOver(member: RawMember, listed: Listed): string | null {
  // On Windows the Parser turns backslashes into slashes.
  if (listed.path.replaceAll('\\', '/') !== lossyUtf8.decode(member.name).replaceAll('\\', '/')) return 'name';
  if (listed.size !== member.data.length) return 'size';
  // Some readers skip the data of a link or device, and others read it as further entries.
  return member.data.length > 0 && '123456'.includes(member.typeFlag) ? 'size' : null;
}

function entryOf(
  member: RawMember,
  listed: Listed,
  path: string,
  files: Map<string, FileEntry>,
  into: Collector,
): Entry {
  if (member.isSparse) return { kind: 'unread', path, reason: 'it is stored as a sparse file, which is not read' };
  if (listed.type === 'Directory') return { kind: 'folder', path };
  const what = SPECIAL_TYPES[listed.type];
  if (what) return { kind: 'special', path, what };
  const target = (listed.linkpath ?? '').slice(0, MAX_NAME_BYTES);
  // Two names for one file on disk are two files in its packet, and tar stores the second as a hard link.
  const original = listed.type === 'Link' ? files.get(entryPath(target, false)) : undefined;
  if (listed.type === 'SymbolicLink' || (listed.type === 'Link' && !original)) return { kind: 'link', path, target };
  if (!original && !FILE_TYPES.has(listed.type)) {
    return { kind: 'unread', path, reason: `it has the tar type "${member.typeFlag}", which is not read` };
  }
  const bytes = original?.bytes ?? member.data;
  const reason = into.reserve(bytes.length);
  if (reason) return { kind: 'unread', path, reason };
  return { kind: 'file', path, bytes, executable: original?.executable ?? ((listed.mode ?? 0) & 0o111) !== 0 };
}
