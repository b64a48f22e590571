import { baseName, comparePaths } from '../names.ts';

export interface Child {
  name: string;
  kind: 'file' | 'folder' | 'link';
}

/** A folder on disk or a commit, as the search for packets sees it. Paths use `/`, and the root is `''`. */
export interface FileTree {
  /** Null for a folder that cannot be listed. */
  children(folder: string): Child[] | null;
  has(path: string): boolean;
  /** One name for a folder however it is reached, ending in `/`. Null when the path leads to no folder. */
  realFolder(path: string): string | null;
  /** Null unless the path leads to a file inside the tree. */
  read(path: string): Promise<Uint8Array | null>;
}

export function joinPath(folder: string, path: string): string {
  return folder === '' || path === '' ? folder + path : `${folder}/${path}`;
}

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

/** A folder is within itself. */
export function isWithin(path: string, folder: string): boolean {
  return folder === '' || path === folder || path.startsWith(`${folder}/`);
}

/** `path` as seen from a folder that it is within. */
export function pathFrom(folder: string, path: string): string {
  return folder === '' ? path : path.slice(folder.length + 1);
}

/** A relative path without its `.` and `..` parts. Null when it is absolute or climbs out. */
export function tidyPath(path: string): string | null {
  if (/^(?:[/\\~]|[A-Za-z]+:)/.test(path)) return null;
  const parts: string[] = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === '..' && parts.pop() === undefined) return null;
    if (!['..', '.', ''].includes(part)) parts.push(part);
  }
  return parts.join('/');
}

/** The tree of a list of files, such as a commit's. */
export function treeOfPaths(paths: readonly string[], read: FileTree['read'], links: readonly string[] = []): FileTree {
  const folders = new Map<string, Child[]>([['', []]]);
  const add = (path: string, kind: Child['kind']): void => {
    const parent = parentOf(path);
    if (!folders.has(parent)) add(parent, 'folder');
    if (kind === 'folder') folders.set(path, []);
    folders.get(parent)?.push({ name: baseName(path), kind });
  };
  const linked = new Set(links);
  for (const path of paths) add(path, linked.has(path) ? 'link' : 'file');
  const files = new Set(paths);
  return {
    children: (folder) => folders.get(folder)?.sort((left, right) => comparePaths(left.name, right.name)) ?? null,
    has: (path) => files.has(path) || folders.has(path),
    realFolder: (path) => (folders.has(path) ? `${joinPath('.', path)}/` : null),
    read,
  };
}
