import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { SkillwaxError } from '../../model.ts';
import { isSkillFileName } from '../../packet/layout.ts';
import { DEFAULT_LIMITS } from '../../packet/limits.ts';
import { GIT_FOLDER } from '../../packet/names.ts';
import { searchTree } from '../../packet/repository/search.ts';
import { diskTree } from './disk-tree.ts';
import { fileError } from './files.ts';

export interface FoundPackets {
  /** Each packet's path, as given or found, in a stable order. */
  paths: string[];
  /** Files and links under a searched folder, or beside a lone SKILL.md, that belong to no packet. */
  filesOutside: number;
}

/** Expands patterns, and searches each folder that is not itself a skill or plugin, through links too. Reads no file. */
export async function findPackets(targets: readonly string[]): Promise<FoundPackets> {
  const found = new Set<string>();
  let filesOutside = 0;
  for (const target of targets) {
    for (const path of await expandPattern(target)) {
      const { parts = [], outside = [] } = isFolder(path) ? searchTree(diskTree(path), { followLinks: true }) : {};
      for (const { folder } of parts) found.add(pathUnder(path, folder));
      if (parts.length === 0) found.add(path);
      else filesOutside += outside.length;
    }
  }
  const paths = [...found];
  return { paths, filesOutside: filesOutside + filesBesideLoneSkills(paths) };
}

/** Keeps the root as it was typed. */
export function pathUnder(root: string, folder: string): string {
  if (folder === '') return root;
  return (root.endsWith('/') || root.endsWith(sep) ? root : root + sep) + folder.replaceAll('/', sep);
}

/** Someone who names a SKILL.md may well mean its skill. The count stops at a packet's limit: it may lie in Downloads. */
export function filesBesideLoneSkills(paths: readonly string[]): number {
  const lone = paths.filter((path) => isSkillFileName(basename(path)) && !isFolder(path));
  const packets = new Set(lone.length > 0 ? paths.map((path) => resolve(path)) : []);
  const folders = new Set(lone.map((path) => dirname(resolve(path))));
  let files = 0;
  for (const folder of folders) {
    if (packets.has(folder) || files + folders.size > DEFAULT_LIMITS.files + lone.length) continue;
    for (const { name, kind } of diskTree(folder).children('') ?? []) {
      if (name === GIT_FOLDER || packets.has(join(folder, name))) continue;
      if (kind === 'folder') folders.add(join(folder, name));
      else files++;
    }
  }
  return files;
}

export async function expandPattern(target: string): Promise<string[]> {
  if (existsSync(target) || !/[*?[{]/.test(target)) return [target];
  const { default: glob } = await import('fast-glob');
  const pattern = sep === '\\' ? target.replaceAll('\\', '/') : target;
  const matches = glob.sync(pattern, { onlyFiles: false, dot: true, followSymbolicLinks: false });
  if (matches.length === 0) throw new SkillwaxError('not-found', `nothing matches ${target}`);
  return matches.sort();
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch (error) {
    throw fileError('read', path, error);
  }
}
