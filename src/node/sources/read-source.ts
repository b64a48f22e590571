import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Limits, type Packet, SkillwaxError } from '../../model.ts';
import { maxArchiveBytes, packetFromArchive } from '../../packet/from-archive.ts';
import { isPlugin, SKILL_FILE } from '../../packet/layout.ts';
import { readPacket } from '../fs/read-packet.ts';
import { nodePlatform } from '../platform.ts';
import { parseAddress, shownUrl } from './address.ts';
import { pickFolder } from './pick.ts';

export interface SourceOptions {
  ref?: string | undefined;
  /** One skill of many, by its folder's name or path. */
  skill?: string | undefined;
  /** In MiB. */
  maxDownload?: number | undefined;
  /** In seconds. */
  timeout?: number | undefined;
}

export interface Sourced {
  packet: Packet;
  /** Where it came from, fit to show and to store: no password or token. */
  source: string;
}

export const DEFAULT_TIMEOUT_SECONDS = 120;

/** Reads a folder, archive, https URL or git URL as one packet, in memory. */
export async function readSource(typed: string, options: SourceOptions, limits: Limits): Promise<Sourced> {
  const address = parseAddress(typed, options.ref);
  const caps = {
    bytes: options.maxDownload === undefined ? maxArchiveBytes(limits) : options.maxDownload * 1024 * 1024,
    seconds: options.timeout ?? DEFAULT_TIMEOUT_SECONDS,
  };
  if (address.kind === 'git') return (await import('./git.ts')).readGit(address, options.skill, limits, caps);
  const isFolder = address.kind === 'path' && existsSync(address.path) && statSync(address.path).isDirectory();
  if (!isFolder && options.skill !== undefined) {
    throw new SkillwaxError(
      'usage',
      '--skill picks from a folder or a git repository; an archive is always one packet',
    );
  }
  if (address.kind === 'download') {
    const bytes = await (await import('./download.ts')).download(address.url, caps);
    return { packet: await packetFromArchive(bytes, nodePlatform, limits), source: shownUrl(address.url.href) };
  }
  const path = isFolder ? await pickIn(address.path, options.skill, limits) : address.path;
  return { packet: await readPacket(path, limits), source: resolve(path) };
}

async function pickIn(folder: string, wanted: string | undefined, limits: Limits): Promise<string> {
  const has = (name: string): boolean => existsSync(join(folder, name));
  if (wanted === undefined && (has(SKILL_FILE) || isPlugin(has))) return folder;
  const { default: glob } = await import('fast-glob');
  const paths = glob.sync('**', {
    cwd: folder,
    dot: true,
    followSymbolicLinks: false,
    suppressErrors: true,
    deep: limits.pathDepth,
    ignore: ['**/.git/**', '**/node_modules/**'],
  });
  return join(folder, pickFolder(paths, wanted, folder));
}
