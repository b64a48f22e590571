import { type Entry, nameFromBytes } from '../packet/listing.ts';
import { type Collector, entryPath, MAX_NAME_BYTES } from './collector.ts';
import { type RawMember, walkBlocks } from './tar-blocks.ts';
import { disagreementOver } from './tar-readers.ts';

type FileEntry = Extract<Entry, { kind: 'file' }>;

const FILE_TYPES = '07';
const HARD_LINK = '1';
const SYMBOLIC_LINK = '2';
const FOLDER = '5';
const SPECIAL_TYPES: Record<string, string> = { 3: 'a device', 4: 'a device', 6: 'a FIFO' };

/** No library reads it, because each repairs a doubtful tar in silence, and finding the doubt is the job. */
export function readTar(tar: Uint8Array, into: Collector): void {
  const members = walkBlocks(tar, into);
  into.expect(members.map(({ data }) => data.length));
  const files = new Map<string, FileEntry>();
  for (const member of members) {
    const name = nameFromBytes(member.name);
    const isFolder = member.typeFlag === FOLDER || (member.typeFlag === '0' && name.endsWith('/'));
    const path = entryPath(name, isFolder);
    if (!into.admit(path, isFolder)) return;
    const disagreement = disagreementOver(member, isFolder);
    if (disagreement) into.ambiguous(`tar readers disagree about the ${disagreement} of "${name}"`);
    const entry: Entry = isFolder && !member.isSparse ? { kind: 'folder', path } : entryOf(member, path, files, into);
    if (entry.kind === 'file') files.set(path, entry);
    into.add(entry);
  }
}

function entryOf(member: RawMember, path: string, files: Map<string, FileEntry>, into: Collector): Entry {
  const { typeFlag } = member;
  if (member.isSparse) return { kind: 'unread', path, reason: 'it is stored as a sparse file, which is not read' };
  const what = SPECIAL_TYPES[typeFlag];
  if (what) return { kind: 'special', path, what };
  const target = nameFromBytes(member.target.subarray(0, MAX_NAME_BYTES));
  // Two names for one file on disk are two files in its packet, and tar stores the second as a hard link.
  const original = typeFlag === HARD_LINK ? files.get(entryPath(target, false)) : undefined;
  if (typeFlag === SYMBOLIC_LINK || (typeFlag === HARD_LINK && !original)) return { kind: 'link', path, target };
  if (!original && !FILE_TYPES.includes(typeFlag)) {
    return { kind: 'unread', path, reason: `it has the tar type "${typeFlag}", which is not read` };
  }
  const bytes = original?.bytes ?? member.data;
  const reason = into.reserve(bytes.length);
  if (reason) return { kind: 'unread', path, reason };
  return { kind: 'file', path, bytes, executable: original?.executable ?? (member.mode & 0o111) !== 0 };
}
