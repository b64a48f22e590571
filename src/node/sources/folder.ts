import { join, resolve } from 'node:path';
import type { Limits, Packet } from '../../model.ts';
import { withLinksCopied } from '../../packet/links.ts';
import { listFolder, readFileEntry } from '../fs/read-folder.ts';
import { readPacket } from '../fs/read-packet.ts';
import { nodePlatform } from '../platform.ts';
import type { Sourced, Tree } from './source.ts';

/** A link may not leave its packet here, as it may in a commit: a working folder also holds what was never published. */
export function folderTree(root: string, limits: Limits): Tree {
  let listed: Promise<string[]> | undefined;
  return {
    label: root,
    commit: null,
    start: '',
    limits,
    submodules: [],
    paths: () => (listed ??= listPaths(root, limits)),
    async file(path) {
      const entry = readFileEntry(join(root, path), path, limits, limits.fileBytes);
      return entry.kind === 'file' ? entry.bytes : null;
    },
    list: async (folder, leavesOut) => listFolder(join(root, folder), limits, leavesOut),
    read: async (folder) => sourced(await readPacket(join(root, folder), limits), resolve(root, folder), limits),
  };
}

export function sourced(packet: Packet, source: string, limits: Limits): Sourced {
  return { ...withLinksCopied(packet, limits, nodePlatform.sha256), source, ref: null };
}

async function listPaths(root: string, limits: Limits): Promise<string[]> {
  const { default: glob } = await import('fast-glob');
  const entries = glob.sync('**', {
    cwd: root,
    dot: true,
    onlyFiles: false,
    objectMode: true,
    followSymbolicLinks: false,
    suppressErrors: true,
    deep: limits.pathDepth,
    ignore: ['**/.git', '**/node_modules'],
  });
  return entries.filter(({ dirent }) => !dirent.isDirectory()).map(({ path }) => path);
}
