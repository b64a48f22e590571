import { counted } from '../../formats/words.ts';
import { isPlugin, isSkillFileName, MARKETPLACE_FILE } from '../layout.ts';
import { DEFAULT_LIMITS } from '../limits.ts';
import { GIT_FOLDER } from '../names.ts';
import type { Outside } from './loose-files.ts';
import type { Part } from './part.ts';
import { type Child, type FileTree, isWithin, joinPath } from './tree.ts';

/** A link can lead to the root of the disk. */
const MOST_FOLDERS_BEHIND_LINKS = 50_000;

export interface Searched {
  parts: Part[];
  /** Files and links that lie in none of the parts. */
  outside: Outside[];
  /** The folders that hold a marketplace file. */
  marketplaces: string[];
}

export interface SearchOptions {
  /** Whether a link to a folder is searched, as agents do. What is found there is read wherever it lies. */
  followLinks: boolean;
}

/** The outermost skills and plugins of a tree. It reads no file. */
export function searchTree(tree: FileTree, { followLinks }: SearchOptions): Searched {
  const found: Searched = { parts: [], outside: [], marketplaces: [] };
  walk(tree, '', 0, found, () => true);
  if (found.outside.some(({ isLink }) => isLink)) searchLinks(tree, found, followLinks);
  return found;
}

export function isPacketRoot(tree: FileTree, folder: string, children: readonly Child[]): boolean {
  if (children.some(({ name }) => isSkillFileName(name))) return true;
  return isPlugin((path) => holds(tree, folder, children, path));
}

function holds(tree: FileTree, folder: string, children: readonly Child[], path: string): boolean {
  return children.some(({ name }) => isWithin(path, name)) && tree.has(joinPath(folder, path));
}

function walk(
  tree: FileTree,
  folder: string,
  depth: number,
  found: Searched,
  enters: (folder: string) => boolean,
): void {
  if (!enters(folder)) return;
  const children = depth > DEFAULT_LIMITS.pathDepth ? null : tree.children(folder);
  if (children && holds(tree, folder, children, MARKETPLACE_FILE)) found.marketplaces.push(folder);
  // A folder that cannot be searched is read as a packet, whose report names the cause.
  if (!children || isPacketRoot(tree, folder, children)) {
    found.parts.push({ folder });
    return;
  }
  for (const { name, kind } of children) {
    const path = joinPath(folder, name);
    if (kind !== 'folder') found.outside.push({ path, isLink: kind === 'link' });
    else if (name !== GIT_FOLDER) walk(tree, path, depth + 1, found, enters);
  }
}

/** Links come last, so that a packet which is also reached by its own path is listed once, under that path. */
function searchLinks(tree: FileTree, found: Searched, follows: boolean): void {
  const root = tree.realFolder('') ?? '';
  const links = found.outside.filter(({ isLink }) => isLink).map(({ path }) => path);
  const seen = new Set<string>();
  const fruitful = new Set<string>();
  const enters = (folder: string): boolean => {
    const real = tree.realFolder(folder);
    if (real === null || real.startsWith(root) || seen.has(real) || seen.size > MOST_FOLDERS_BEHIND_LINKS) return false;
    return Boolean(seen.add(real));
  };
  const reals = found.parts.map(({ folder }) => tree.realFolder(folder) ?? '');
  for (const link of links) {
    const behind: Searched = { parts: [], outside: [], marketplaces: [] };
    if (follows) walk(tree, link, link.split('/').length, behind, enters);
    for (const part of behind.parts) {
      found.parts.push(part);
      reals.push(tree.realFolder(part.folder) ?? '');
    }
    for (const { path, isLink } of behind.outside) if (isLink) links.push(path);
    const real = tree.realFolder(link);
    if (
      behind.parts.length > 0 ||
      (real !== null && (follows || real.startsWith(root)) && reals.some((other) => other.startsWith(real)))
    )
      fruitful.add(link);
    if (seen.size > MOST_FOLDERS_BEHIND_LINKS) {
      const unread = `it leads to over ${counted(MOST_FOLDERS_BEHIND_LINKS, 'folder')}, which were not all searched`;
      found.parts.push({ folder: link, unread });
      break;
    }
  }
  found.outside = found.outside.filter(({ path }) => !fruitful.has(path));
}
