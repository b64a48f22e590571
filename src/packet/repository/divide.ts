import { MARKETPLACE_FILE } from '../layout.ts';
import { loadedAmong } from './loose-files.ts';
import type { ListedPlugin } from './marketplace.ts';
import { isWholeFolder, type Part } from './part.ts';
import { isPacketRoot, type SearchOptions, searchTree } from './search.ts';
import { type FileTree, isWithin, joinPath, pathFrom } from './tree.ts';

export interface Division {
  parts: Part[];
  /** Files that are in no part, and that no agent would load. */
  filesOutside: number;
}

/**
 * Divides a tree into packets: each plugin that a marketplace file lists, each other skill and plugin, and what else an
 * agent would load. A tree with none of the first two is one packet.
 */
export async function divideTree(tree: FileTree, options: SearchOptions): Promise<Division> {
  const searched = searchTree(tree, options);
  const listed: Part[] = [];
  for (const home of searched.marketplaces) {
    // A listed plugin often has a marketplace file of its own, which is then just one of its files.
    if (!listed.some((part) => holds(part, home))) listed.push(...(await listedParts(tree, home, searched.parts)));
  }
  if (listed.length + searched.parts.length === 0) return { parts: [{ folder: '' }], filesOutside: 0 };

  const isListed = (path: string): boolean => listed.some((part) => holds(part, path));
  const unlisted = searched.parts.filter(({ folder }) => !isListed(folder));
  const isRead = (path: string): boolean =>
    listed.some((part) => part.listed && path === joinPath(part.listed.home, MARKETPLACE_FILE));
  const outside = searched.outside.filter(({ path }) => !isListed(path) && !isRead(path));
  const only = await loadedAmong(outside, tree);
  const loose = only.length > 0 ? [{ folder: '', only }] : [];
  return { parts: [...listed, ...unlisted, ...loose], filesOutside: outside.length - only.length };
}

function holds({ folder, without = [], unread }: Part, path: string): boolean {
  if (unread !== undefined || !isWithin(path, folder)) return false;
  return !without.some((other) => isWithin(pathFrom(folder, path), other));
}

async function listedParts(tree: FileTree, home: string, searched: readonly Part[]): Promise<Part[]> {
  const path = joinPath(home, MARKETPLACE_FILE);
  const bytes = await tree.read(path);
  const plugins = bytes
    ? (await import('./marketplace.ts')).readMarketplace(bytes)
    : 'it is not a file that can be read';
  if (typeof plugins === 'string') return [{ folder: path, unread: `its plugins are not known, since ${plugins}` }];
  const parts = plugins.map((plugin) => listedPart(tree, home, plugin));
  const others = [...searched, ...parts]
    .filter(({ folder }) => folder !== home && isWithin(folder, home))
    .map(({ folder }) => pathFrom(home, folder));
  const isShared = !searched.some((part) => part.folder === home && isWholeFolder(part));
  return parts.map((part) => (isShared && part.folder === home ? withOwnSkills(part, others) : part));
}

function listedPart(tree: FileTree, home: string, plugin: ListedPlugin): Part {
  const listed = { ...plugin, home };
  const folder = joinPath(home, plugin.folder ?? '');
  const isHere = plugin.folder !== null && tree.realFolder(folder)?.startsWith(tree.realFolder(home) ?? '');
  if (!isHere) return { folder: home, listed, holdsEntry: true, unread: whyUnread(plugin) };
  const isPacket = isPacketRoot(tree, folder, tree.children(folder) ?? []);
  // A plugin at the root holds the whole marketplace file already.
  return { folder, listed, holdsEntry: !isPacket || (folder !== home && declaresMore(plugin)) };
}

/** A skill that lists only itself declares nothing. */
export function declaresMore({ components, onlySkills }: ListedPlugin): boolean {
  return components.length > 0 && onlySkills?.join() !== '';
}

function whyUnread({ source }: ListedPlugin): string {
  if (typeof source === 'string') return `its source "${source}" is not a folder of this marketplace`;
  return 'it is a remote plugin, and was not read. --fetch-remote asks for it to be fetched';
}

/** Plugins that share the marketplace's root each load only the skills that they list. */
function withOwnSkills(part: Part, others: readonly string[]): Part {
  if (part.unread !== undefined) return part;
  const own = part.listed?.onlySkills;
  const isOwn = (other: string): boolean => !own || own.some((one) => isWithin(other, one) || isWithin(one, other));
  return { ...part, without: others.filter((other) => !isOwn(other)) };
}
