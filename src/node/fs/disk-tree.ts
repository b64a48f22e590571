import { type Dirent, lstatSync, realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { DEFAULT_LIMITS } from '../../packet/limits.ts';
import type { Child, FileTree } from '../../packet/repository/tree.ts';
import { readFileEntry, sortedChildren } from './read-folder.ts';

/** A folder on disk, to search for packets. */
export function diskTree(root: string): FileTree {
  const realFolder = (path: string): string | null =>
    orNull(() => (statSync(join(root, path)).isDirectory() ? join(realpathSync.native(join(root, path)), sep) : null));
  return {
    realFolder,
    children: (folder) => orNull(() => childrenOf(join(root, folder))),
    has: (path) => orNull(() => lstatSync(join(root, path))) !== null,
    async read(path) {
      const real = orNull(() => realpathSync.native(join(root, path)));
      if (!real?.startsWith(realFolder('') ?? sep + sep)) return null;
      const entry = readFileEntry(real, path, DEFAULT_LIMITS, DEFAULT_LIMITS.fileBytes);
      return entry.kind === 'file' ? entry.bytes : null;
    },
  };
}

function childrenOf(folder: string): Child[] | null {
  const children = sortedChildren(Buffer.from(folder));
  const isUnnameable = (child: Dirent<Buffer>): boolean =>
    !child.isFile() && !Buffer.from(child.name.toString()).equals(child.name);
  if (children.some(isUnnameable)) return null;
  return children.map((child) => ({
    name: child.name.toString(),
    kind: child.isDirectory() ? 'folder' : child.isSymbolicLink() ? 'link' : 'file',
  }));
}

/** Whatever stops the search here also stops the read of the packet, whose report names the cause. */
function orNull<Value>(ask: () => Value): Value | null {
  try {
    return ask();
  } catch {
    return null;
  }
}
