import { realpathSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Limits } from '../../model.ts';
import type { Entry, Listing } from '../../packet/listing.ts';
import { baseName } from '../../packet/names.ts';
import {
  isWholeFolder,
  leftOutOf,
  listingOfUnread,
  type Part,
  type PartPacket,
  packetOfPart,
} from '../../packet/repository/part.ts';
import { type FileTree, isWithin, joinPath, pathFrom, treeOfPaths } from '../../packet/repository/tree.ts';
import { diskTree } from '../fs/disk-tree.ts';
import { pathUnder } from '../fs/find-packets.ts';
import { listFolder } from '../fs/read-folder.ts';
import { readPacket } from '../fs/read-packet.ts';
import { nodePlatform } from '../platform.ts';
import type { Tree } from '../sources/source.ts';

/** A source's tree, from the folder that its address names. */
export async function fileTreeOf(tree: Tree): Promise<FileTree> {
  const { start, label, commit, links = [] } = tree;
  if (commit === null) return diskTree(label);
  const inside = (paths: readonly string[]): string[] =>
    paths.filter((path) => path !== start && isWithin(path, start)).map((path) => pathFrom(start, path));
  return treeOfPaths(inside(await tree.paths()), (path) => tree.file(joinPath(start, path)), inside(links));
}

export async function readTreePart(tree: Tree, part: Part): Promise<PartPacket> {
  const folder = joinPath(tree.start, part.folder);
  if (isWholeFolder(part)) return { packet: (await tree.read(folder)).packet, entryFile: null };
  const listing =
    part.unread === undefined ? await tree.list(folder, leftOutOf(part)) : listingOfUnread(part, part.unread);
  const name = baseName(folder || tree.label.replace(/(?:\.git)?\/*$/, ''));
  return packetOfPart(part, listing, name, tree.limits, nodePlatform.sha256);
}

/** `root` may also be an archive or a lone file, whose one part is the whole of it. */
export async function readDiskPart(root: string, part: Part, limits: Limits): Promise<PartPacket> {
  if (isWholeFolder(part)) return { packet: await readPacket(pathUnder(root, part.folder), limits), entryFile: null };
  const folder = join(root, part.folder);
  const listing =
    part.unread === undefined
      ? listFolder(realpathSync(folder), limits, leftOutOf(part))
      : listingOfUnread(part, part.unread);
  const read = part.only ? await throughLinks(listing, diskTree(root)) : listing;
  return packetOfPart(part, read, basename(resolve(folder)), limits, nodePlatform.sha256);
}

/** Loose files are never installed, so a link among them, such as `CLAUDE.md`, is only a way to a file of the tree. */
async function throughLinks(listing: Listing, tree: FileTree): Promise<Listing> {
  const entries: Entry[] = [];
  for (const entry of listing.entries) {
    const bytes = entry.kind === 'link' ? await tree.read(entry.path) : null;
    entries.push(bytes ? { kind: 'file', path: entry.path, bytes, executable: false } : entry);
  }
  return { ...listing, entries };
}
