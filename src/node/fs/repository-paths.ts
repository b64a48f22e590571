import { existsSync, lstatSync, realpathSync, type Stats } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Report } from '../../model.ts';
import { SKILL_FILE } from '../../packet/layout.ts';

/**
 * The file that holds a path of a packet, as a URI relative to its repository, or else to the working folder.
 * No file is opened, so a path from a packet leads nowhere.
 */
export function locateInRepository({ target, files }: Report, path: string): { uri: string; isExact: boolean } {
  const real = existsSync(target) ? realpathSync(target) : resolve(target);
  if (!isFolder(real)) {
    return { uri: uriOf(real, dirname(real)), isExact: path === basename(target) && files.length === 1 };
  }
  const containers = [...path.matchAll(/!\//g)].map(({ index }) => path.slice(0, index)).reverse();
  // An alert needs a file, so one about the whole packet goes to its SKILL.md.
  const holder = [path, ...containers, SKILL_FILE, files[0]?.path ?? '.']
    .flatMap((name) => [name, name.normalize('NFD')])
    .find((name) => name !== '.' && !name.split(/[/\\]/).includes('..') && isPresent(join(real, name)));
  return { uri: uriOf(join(real, holder ?? ''), real), isExact: holder?.normalize('NFC') === path };
}

function uriOf(file: string, folder: string): string {
  const path = relative(repositoryOf(folder) ?? realpathSync('.'), file);
  const parts = path.split(sep);
  if (parts[0] === '..' || isAbsolute(path)) return pathToFileURL(file).href;
  return parts.map((part) => encodeURIComponent(Buffer.from(part).toString())).join('/') || '.';
}

/** The repository around the working folder wins over one nested in it, such as a packet's own. */
function repositoryOf(folder: string): string | undefined {
  const own = nearestRepository(realpathSync('.'));
  return own !== undefined && `${folder}${sep}`.startsWith(own + sep) ? own : nearestRepository(folder);
}

function nearestRepository(folder: string): string | undefined {
  if (isPresent(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : nearestRepository(dirname(folder));
}

function isPresent(path: string): boolean {
  return statsOf(path) !== undefined;
}

function isFolder(path: string): boolean {
  return statsOf(path)?.isDirectory() === true;
}

function statsOf(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
