import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { maxArchiveBytes } from '../../archive/size.ts';
import { splitPick } from '../../decide/provenance.ts';
import { type Limits, SkillwaxError } from '../../model.ts';
import { packetFromArchive } from '../../packet/from-archive.ts';
import { joinPath } from '../../packet/repository/tree.ts';
import { readPacket } from '../fs/read-packet.ts';
import { nodePlatform } from '../platform.ts';
import { parseAddress, shownUrl } from './address.ts';
import { folderTree, sourced } from './folder.ts';
import { marketplaceParts, readPlugin } from './listed-plugins.ts';
import { everyFolder, foldersCalled, pickFolder } from './pick.ts';
import type { Source, Sourced } from './source.ts';
import { DEFAULT_TIMEOUT_SECONDS } from './timeout.ts';

export interface FetchOptions {
  ref?: string | undefined;
  /** In MiB. */
  maxDownload?: number | undefined;
  /** In seconds. */
  timeout?: number | undefined;
}

export interface SourceOptions extends FetchOptions {
  /** One skill of many, by its name, or its folder's name or path. */
  skill?: string | undefined;
}

/** Opens a folder, archive, https URL or git URL with one fetch. A tree can be read only until `work` ends. */
export async function withSource<Result>(
  typed: string,
  options: FetchOptions,
  limits: Limits,
  work: (source: Source) => Promise<Result>,
): Promise<Result> {
  const address = parseAddress(typed, options.ref);
  const caps = {
    bytes: options.maxDownload === undefined ? maxArchiveBytes(limits) : options.maxDownload * 1024 * 1024,
    seconds: options.timeout ?? DEFAULT_TIMEOUT_SECONDS,
  };
  if (address.kind === 'git') {
    const { withCommit } = await import('./git.ts');
    return withCommit(address, limits, caps, (tree) => work({ kind: 'tree', tree, plugin: address.plugin }));
  }
  if (address.kind === 'download') {
    const bytes = await (await import('./download.ts')).download(address.url, caps);
    const packet = await packetFromArchive(bytes, nodePlatform, limits);
    return work({ kind: 'packet', sourced: sourced(packet, shownUrl(address.url.href), limits) });
  }
  const { path } = address;
  if (existsSync(path) && statSync(path).isDirectory()) return work({ kind: 'tree', tree: folderTree(path, limits) });
  return work({ kind: 'packet', sourced: sourced(await readPacket(path, limits), resolve(path), limits) });
}

export async function pickFrom(source: Source, skill: string | undefined): Promise<Sourced> {
  if (source.kind === 'tree') {
    const plugin = await pluginMeant(source, skill);
    return plugin === null ? source.tree.read(await pickFolder(source.tree, skill)) : readPlugin(source.tree, plugin);
  }
  if (skill === undefined) return source.sourced;
  throw new SkillwaxError('usage', '--skill picks from a folder or a git repository; an archive is always one packet');
}

/** A listed name, unless it is also the name of one other folder. */
export async function pluginMeant(
  { tree, plugin = null }: Extract<Source, { kind: 'tree' }>,
  skill: string | undefined,
): Promise<string | null> {
  if (skill === undefined) return plugin;
  const pick = splitPick(skill);
  if (pick.plugin !== null) return pick.plugin;
  const part = (await marketplaceParts(tree)).find(({ listed }) => listed?.name === skill);
  if (!part) return null;
  const folders = await foldersCalled(tree, skill);
  return folders.length === 1 && folders[0] !== joinPath(tree.start, part.folder) ? null : skill;
}

/** A reader for each packet of an open source, so that one failure does not cost the others. */
export async function packetsOf(source: Source): Promise<(() => Promise<Sourced>)[]> {
  if (source.kind === 'packet' || source.plugin) return [() => pickFrom(source, undefined)];
  const { tree } = source;
  const parts = (await marketplaceParts(tree)).filter(({ only }) => !only);
  if (!parts.some(({ listed }) => listed)) return (await everyFolder(tree)).map((folder) => () => tree.read(folder));
  return parts.map(
    ({ listed, folder }) =>
      () =>
        listed ? readPlugin(tree, listed.name) : tree.read(joinPath(tree.start, folder)),
  );
}
