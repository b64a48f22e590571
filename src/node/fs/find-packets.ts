import { type Dirent, existsSync, lstatSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { SkillwaxError } from '../../model.ts';
import { isPlugin } from '../../packet/layout.ts';
import { DEFAULT_LIMITS } from '../../packet/limits.ts';
import { GIT_FOLDER } from '../../packet/names.ts';
import { fileError } from './files.ts';
import { sortedChildren } from './read-folder.ts';

export interface FoundPackets {
  /** Each packet's path, as given or found, in a stable order. */
  paths: string[];
  /** Files and links under a searched folder, or beside a lone SKILL.md, that belong to no packet. */
  filesOutside: number;
}

/** Expands patterns, and searches each folder that is not itself a skill or plugin. Reads no file. */
export async function findPackets(targets: readonly string[]): Promise<FoundPackets> {
  const found: FoundPackets = { paths: [], filesOutside: 0 };
  for (const target of targets) {
    for (const path of await expand(target)) {
      const inside: FoundPackets = { paths: [], filesOutside: 0 };
      if (isFolder(path)) search(path, 0, inside);
      found.paths = found.paths.concat(inside.paths.length > 0 ? inside.paths : path);
      if (inside.paths.length > 0) found.filesOutside += inside.filesOutside;
    }
  }
  const paths = [...new Set(found.paths)];
  return { paths, filesOutside: found.filesOutside + filesBesideLoneSkills(paths) };
}

/** Someone who names a SKILL.md may well mean its skill. The count stops at a packet's limit: it may lie in Downloads. */
function filesBesideLoneSkills(paths: readonly string[]): number {
  const lone = paths.filter((path) => basename(path).toLowerCase() === 'skill.md' && !isFolder(path));
  const packets = new Set(lone.length > 0 ? paths.map((path) => resolve(path)) : []);
  const folders = new Set(lone.map((path) => dirname(resolve(path))));
  let files = 0;
  for (const folder of folders) {
    if (packets.has(folder) || files + folders.size > DEFAULT_LIMITS.files + lone.length) continue;
    for (const child of searchableChildren(folder, 0) ?? []) {
      const name = child.name.toString();
      if (name === GIT_FOLDER || packets.has(join(folder, name))) continue;
      if (child.isDirectory()) folders.add(join(folder, name));
      else files++;
    }
  }
  return files;
}

async function expand(target: string): Promise<string[]> {
  if (existsSync(target) || !/[*?[{]/.test(target)) return [target];
  const { default: glob } = await import('fast-glob');
  const pattern = sep === '\\' ? target.replaceAll('\\', '/') : target;
  const matches = glob.sync(pattern, { onlyFiles: false, dot: true, followSymbolicLinks: false });
  if (matches.length === 0) throw new SkillwaxError('not-found', `nothing matches ${target}`);
  return matches.sort();
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch (error) {
    throw fileError('read', path, error);
  }
}

function search(folder: string, depth: number, found: FoundPackets): void {
  const children = searchableChildren(folder, depth);
  if (!children || isPacketRoot(folder, children)) {
    found.paths.push(folder);
    return;
  }
  const prefix = folder.endsWith('/') || folder.endsWith(sep) ? folder : folder + sep;
  for (const child of children) {
    const name = child.name.toString();
    if (!child.isDirectory()) found.filesOutside++;
    else if (name !== GIT_FOLDER) search(prefix + name, depth + 1, found);
  }
}

/** Null for a folder that cannot be searched. It is then read as a packet, whose report names the cause. */
function searchableChildren(folder: string, depth: number): Dirent<Buffer>[] | null {
  if (depth > DEFAULT_LIMITS.pathDepth) return null;
  try {
    const children = sortedChildren(Buffer.from(folder));
    const hasUnnameableFolder = children.some(
      (child) => child.isDirectory() && !Buffer.from(child.name.toString()).equals(child.name),
    );
    return hasUnnameableFolder ? null : children;
  } catch {
    return null;
  }
}

function isPacketRoot(folder: string, children: readonly Dirent<Buffer>[]): boolean {
  const names = new Set(children.map((child) => child.name.toString()));
  if ([...names].some((name) => name.toLowerCase() === 'skill.md')) return true;
  return isPlugin((path) => names.has(path.split('/')[0] ?? '') && isPresent(`${folder}/${path}`));
}

function isPresent(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return false;
  }
}
