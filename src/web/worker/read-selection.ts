import { maxArchiveBytes } from '../../archive/size.ts';
import { type Limits, messageOf, type Packet } from '../../model.ts';
import { assemblePacket } from '../../packet/assemble.ts';
import { packetFromArchive, unreadListing } from '../../packet/from-archive.ts';
import { isSkillFileName } from '../../packet/layout.ts';
import { overLimit } from '../../packet/limits.ts';
import type { Entry, Listing } from '../../packet/listing.ts';
import { baseName, comparePaths, GIT_FOLDER } from '../../packet/names.ts';
import type { Platform } from '../../packet/platform.ts';
import type { Progress } from '../messages.ts';
import type { FolderSelection, Selection } from '../selection.ts';

type Tell = (progress: Progress) => void;

/** The browser's counterpart of `readPacket`: one bounded read. */
export async function readSelection(
  selection: Selection,
  platform: Platform,
  limits: Limits,
  tell: Tell,
): Promise<Packet> {
  if (selection.kind === 'folder') {
    const listing = await listFolder(selection, limits, tell);
    return assemblePacket(listing, { form: 'folder', folderName: baseName(selection.name) }, limits, platform.sha256);
  }
  const { file, name } = selection;
  if (isSkillFileName(name)) {
    const entries = [await readEntry(file, name, limits, limits.packetBytes)];
    return assemblePacket({ entries, flaws: [], gaps: [] }, { form: 'file' }, limits, platform.sha256);
  }
  const entry = await readEntry(file, '.', { ...limits, fileBytes: Number.POSITIVE_INFINITY }, maxArchiveBytes(limits));
  tell({ step: 'unpacking', share: null });
  if (entry.kind === 'file') return packetFromArchive(entry.bytes, platform, limits);
  return assemblePacket(unreadListing(entry.reason), { form: 'archive' }, limits, platform.sha256);
}

async function listFolder({ items, isCut }: FolderSelection, limits: Limits, tell: Tell): Promise<Listing> {
  const inGit = (path: string): boolean => path.startsWith(`${GIT_FOLDER}/`);
  const entries: Entry[] = items.some(({ path }) => inGit(path)) ? [{ kind: 'folder', path: GIT_FOLDER }] : [];
  const wanted = items.filter(({ path }) => !inGit(path)).sort((left, right) => comparePaths(left.path, right.path));
  let files = 0;
  let bytesLeft = limits.packetBytes;
  for (const [index, item] of wanted.entries()) {
    if (item.kind !== 'folder' && ++files > limits.files) break;
    tell({ step: 'reading', share: index / wanted.length });
    const entry = item.kind === 'file' ? await readEntry(item.file, item.path, limits, bytesLeft) : item;
    if (entry.kind === 'file') bytesLeft -= entry.bytes.length;
    entries.push(entry);
  }
  const gaps = isCut || files > limits.files ? [{ path: '.', reason: overLimit('files', limits) }] : [];
  return { entries, flaws: [], gaps };
}

async function readEntry(
  file: File,
  path: string,
  limits: Limits,
  bytesLeft: number,
): Promise<Extract<Entry, { kind: 'file' | 'unread' }>> {
  if (file.size > limits.fileBytes) return { kind: 'unread', path, reason: overLimit('fileBytes', limits) };
  if (file.size > bytesLeft) return { kind: 'unread', path, reason: overLimit('packetBytes', limits) };
  try {
    // A browser does not show execute bits, and the page says so.
    return { kind: 'file', path, bytes: new Uint8Array(await file.arrayBuffer()), executable: false };
  } catch (error) {
    return { kind: 'unread', path, reason: `cannot be read: ${messageOf(error)}` };
  }
}
