import { isPlugin } from '../packet/layout.ts';
import { DEFAULT_LIMITS } from '../packet/limits.ts';
import { comparePaths, GIT_FOLDER } from '../packet/names.ts';

/** Something under a folder, listed and not yet read. */
export type Item =
  | { kind: 'file'; path: string; file: File }
  | { kind: 'folder'; path: string }
  | { kind: 'unread'; path: string; reason: string };

export interface FolderSelection {
  kind: 'folder';
  /** The path from the folder that the buyer chose, starting with that folder's name. */
  name: string;
  items: Item[];
  /** The listing stopped at the limit of files. */
  isCut: boolean;
  filesOutside: number;
}

/** What the buyer dropped or picked. */
export type Selection = { kind: 'file'; name: string; file: File } | FolderSelection;

export function fileSelection(file: File): Selection {
  return { kind: 'file', name: file.name, file };
}

/** From a folder picker, which lists files only. */
export function pickedFolder(files: readonly File[]): FolderSelection {
  const [name = ''] = files[0]?.webkitRelativePath.split('/') ?? [];
  const items = files.map(
    (file): Item => ({ kind: 'file', path: file.webkitRelativePath.slice(name.length + 1), file }),
  );
  return { kind: 'folder', name, items, isCut: false, filesOutside: 0 };
}

/** The skills and plugins in a folder, found as the command finds them. With none, the folder is one packet. */
export function packetsIn(folder: FolderSelection): FolderSelection[] {
  const found = folder.isCut ? [] : search(folder, 0);
  if (found.length === 0) return [folder];
  const filesIn = ({ items }: FolderSelection): number =>
    items.filter(({ kind, path }) => kind !== 'folder' && !path.startsWith(`${GIT_FOLDER}/`)).length;
  const total = filesIn(folder);
  return found.map((packet) => ({ ...packet, filesOutside: total - filesIn(packet) }));
}

function search(folder: FolderSelection, depth: number): FolderSelection[] {
  if (isPacketRoot(folder.items) || depth > DEFAULT_LIMITS.pathDepth) return [folder];
  const inner = new Map<string, Item[]>();
  for (const item of folder.items) {
    const slash = item.path.indexOf('/');
    const name = item.path.slice(0, slash);
    if (slash < 0 || name === GIT_FOLDER) continue;
    if (!inner.has(name)) inner.set(name, []);
    inner.get(name)?.push({ ...item, path: item.path.slice(slash + 1) });
  }
  return [...inner]
    .sort(([left], [right]) => comparePaths(left, right))
    .flatMap(([name, items]) => search({ ...folder, name: `${folder.name}/${name}`, items }, depth + 1));
}

function isPacketRoot(items: readonly Item[]): boolean {
  if (items.some(({ path }) => path.toLowerCase() === 'skill.md')) return true;
  return isPlugin((wanted) => items.some(({ path }) => path === wanted || path.startsWith(`${wanted}/`)));
}
