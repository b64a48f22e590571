import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { pluginPick } from '../../decide/provenance.ts';
import { type Limits, type Packet, type Report, SkillwaxError } from '../../model.ts';
import { diskTree } from '../../node/fs/disk-tree.ts';
import { expandPattern, filesBesideLoneSkills, isFolder, pathUnder } from '../../node/fs/find-packets.ts';
import { fileTreeOf, readDiskPart, readTreePart } from '../../node/repository/read-part.ts';
import { gitSource, parseAddress } from '../../node/sources/address.ts';
import type { SourceOptions } from '../../node/sources/read-source.ts';
import type { Source, Tree } from '../../node/sources/source.ts';
import { MARKETPLACE_FILE } from '../../packet/layout.ts';
import { baseName, GIT_FOLDER, SIGNATURE_FILE } from '../../packet/names.ts';
import { type Division, divideTree } from '../../packet/repository/divide.ts';
import { asListed, isWholeFolder, type Part, type PartPacket } from '../../packet/repository/part.ts';
import { isWithin, joinPath, pathFrom } from '../../packet/repository/tree.ts';

export interface TargetOptions extends SourceOptions {
  /** Fetch the plugins that a marketplace file lists in other repositories. */
  fetchRemote?: boolean | undefined;
  /** A stranger's folder: no link out of it is followed, and when it is signed it is one packet. */
  isUpload?: boolean;
  /** The targets are working folders of a git repository, to be compared with this commit of it. */
  since?: string | undefined;
  /** Every target is a path, even one that reads as an address. */
  isOffline?: boolean;
}

/** A packet on this machine, as plain data that a thread can be given. */
export interface Place {
  target: string;
  root: string;
  part: Part;
}

export interface ReadPacket {
  packet: Packet;
  part?: Part;
  /** Gives its report the name and the lines that it has in a marketplace file. */
  placed(report: Report): Report;
}

/** A packet that has been found, and not yet read. */
export interface Found {
  /** Typed as a target, it gives this packet again. */
  target: string;
  part: Part;
  /** What it is called among its neighbours, in any revision. */
  name: string;
  /** Null for a packet that is fetched. */
  place: Place | null;
  read(): Promise<ReadPacket>;
}

export interface Targets {
  packets: Found[];
  /** Files that are in no packet, and that no agent would load. */
  filesOutside: number;
}

const LOOSE_FILES = 'loose-files';
const WHOLE: Division = { parts: [{ folder: '' }], filesOutside: 0 };

/** Finds the packets of folders, patterns, archives and addresses. What was fetched can be read until `work` ends. */
export async function withTargets<Result>(
  typed: readonly string[],
  options: TargetOptions,
  limits: Limits,
  work: (targets: Targets) => Promise<Result>,
): Promise<Result> {
  const groups: Targets[] = [];
  const findFrom = async (first: number): Promise<Result> => {
    for (let index = first; index < typed.length; index++) {
      const [given, name] = splitName(typed[index] ?? '');
      const target = name === undefined || name === LOOSE_FILES ? given : marketplaceAround(given);
      const narrowed = { ...options, skill: name === undefined ? options.skill : pluginPick(name) };
      if (!options.isOffline && parseAddress(target, options.ref).kind !== 'path') {
        return open(target, options, limits, async (source) => {
          groups.push(await inSource(source, narrowed, limits));
          return findFrom(index + 1);
        });
      }
      for (const path of await expandPattern(target)) groups.push(await onDisk(path, narrowed, limits));
    }
    return work(joined(groups));
  };
  return findFrom(0);
}

export async function readPlace({ root, part }: Place, limits: Limits): Promise<ReadPacket> {
  return readAs(part, await readDiskPart(root, part, limits));
}

/** The path of a packet that is exactly one folder or file of this machine. */
function pathOf({ place }: Found): string | null {
  return place && isWholeFolder(place.part) ? pathUnder(place.root, place.part.folder) : null;
}

/** `FOLDER#NAME` is the packet that a marketplace lists under that name. */
export function splitName(target: string): [target: string, name?: string] {
  const [, before = '', name] = /^(.+)#([^#]+)$/s.exec(target) ?? [];
  const isNamed = name !== undefined && !existsSync(target) && existsSync(before);
  return isNamed ? [before, name] : [target];
}

function marketplaceAround(folder: string): string {
  for (let above = folder; existsSync(above) && resolve(above) !== resolve(above, '..'); above = join(above, '..')) {
    if (existsSync(join(above, MARKETPLACE_FILE))) return above;
  }
  return folder;
}

async function open<Result>(
  address: string,
  options: TargetOptions,
  limits: Limits,
  work: (source: Source) => Promise<Result>,
): Promise<Result> {
  return (await import('../../node/sources/read-source.ts')).withSource(address, options, limits, work);
}

async function onDisk(root: string, options: TargetOptions, limits: Limits): Promise<Targets> {
  const { isUpload = false, skill } = options;
  const isSearched = isFolder(root) && !(isUpload && skill === undefined && existsSync(join(root, SIGNATURE_FILE)));
  const division = isSearched ? await divideTree(diskTree(root), { followLinks: !isUpload }) : WHOLE;
  const { parts, filesOutside } =
    skill !== undefined
      ? await open(root, options, limits, (source) => picked(division, source, skill))
      : isUpload && options.since === undefined && isOnePacketWithStrays(root, division)
        ? WHOLE
        : division;
  const packets = parts.map((part) => {
    const place = { root, part, target: targetOf(pathUnder(root, part.folder), part) };
    const name = nameOf(part) ?? basename(resolve(root, part.folder)).replace(/\.(?:skill|zip|tar|tar\.gz|tgz)$/i, '');
    return fetching({ ...place, name, place, read: () => readPlace(place, limits) }, options, limits);
  });
  return { packets, filesOutside };
}

async function inSource(source: Source, options: TargetOptions, limits: Limits): Promise<Targets> {
  const division = source.kind === 'tree' ? await divideCommit(source.tree) : WHOLE;
  const isPicked = options.skill !== undefined || (source.kind === 'tree' && source.plugin);
  const { parts, filesOutside } = isPicked ? await picked(division, source, options.skill) : division;
  const packets = parts.map((part): Found => {
    if (source.kind === 'packet') {
      const { packet, source: target } = source.sourced;
      const name = packet.folderName ?? baseName(target);
      return { target, part, name, place: null, read: async () => readAs(part, { packet, entryFile: null }) };
    }
    const { tree } = source;
    const folder = joinPath(tree.start, part.folder);
    const listedAs = isWholeFolder(part) ? undefined : nameOf(part);
    const pick =
      listedAs === undefined ? folder : joinPath(joinPath(tree.start, part.listed?.home ?? ''), pluginPick(listedAs));
    const target = gitSource(tree.label, tree.commit ?? '', pick);
    const name = nameOf(part) ?? baseName(folder || tree.label.replace(/(?:\.git)?\/*$/, ''));
    const read = async (): Promise<ReadPacket> => readAs(part, await readTreePart(tree, part));
    return fetching({ target, part, name, place: null, read }, options, limits);
  });
  return { packets, filesOutside };
}

/** A submodule could hold skills, so one that no packet holds is named as unread. */
async function divideCommit(tree: Tree): Promise<Division> {
  const { submodulesOf } = await import('../../node/sources/pick.ts');
  const division = await divideTree(await fileTreeOf(tree), { followLinks: false });
  const unread = submodulesOf(tree)
    .map((path) => pathFrom(tree.start, path))
    .filter(
      (path) => !division.parts.some((part) => !part.only && part.unread === undefined && isWithin(path, part.folder)),
    )
    .map((folder) => ({ folder, unread: 'it is a git submodule, which is not fetched' }));
  return { parts: [...division.parts, ...unread], filesOutside: Math.max(0, division.filesOutside - unread.length) };
}

/** The packet that `install` would pick. */
async function picked(division: Division, source: Source, skill: string | undefined): Promise<Division> {
  if (source.kind === 'packet') {
    throw new SkillwaxError(
      'usage',
      '--skill picks from a folder or a git repository; an archive is always one packet',
    );
  }
  const { pluginMeant } = await import('../../node/sources/read-source.ts');
  const plugin = await pluginMeant(source, skill);
  if (plugin === null) {
    const { pickFolder } = await import('../../node/sources/pick.ts');
    return { parts: [{ folder: pathFrom(source.tree.start, await pickFolder(source.tree, skill)) }], filesOutside: 0 };
  }
  const parts = division.parts.filter((part) => nameOf(part) === plugin);
  if (parts.length === 0) throw new SkillwaxError('not-found', `${source.tree.label} lists no plugin "${plugin}"`);
  return { parts, filesOutside: 0 };
}

/** Such an upload is judged whole, so that nothing rides along beside its one skill. */
function isOnePacketWithStrays(root: string, { parts: [first, second], filesOutside }: Division): boolean {
  return !second && !first?.listed && filesOutside > 0 && !existsSync(join(root, GIT_FOLDER));
}

function fetching(found: Found, options: TargetOptions, limits: Limits): Found {
  const { part } = found;
  if (!options.fetchRemote || !part.listed || typeof part.listed.source === 'string') return found;
  const read = async (): Promise<ReadPacket> => {
    const { readRemotePart } = await import('../../node/repository/remote.ts');
    const caps = { ...options, ref: undefined };
    return readAs(part, await readRemotePart(part, (address, work) => open(address, caps, limits, work), limits));
  };
  return { ...found, place: null, read };
}

function readAs(part: Part, { packet, entryFile }: PartPacket): ReadPacket {
  return { packet, part, placed: (report) => asListed(report, part, entryFile) };
}

function nameOf({ listed, only }: Part): string | undefined {
  return only ? LOOSE_FILES : listed?.name;
}

/** A packet that is not exactly its folder has its name added. */
function targetOf(folder: string, part: Part): string {
  const name = nameOf(part);
  return name === undefined || isWholeFolder(part) ? folder : `${folder}#${name}`;
}

function joined(groups: readonly Targets[]): Targets {
  const all = groups.flatMap(({ packets }) => packets);
  const keyOf = ({ target, part }: Found): string => JSON.stringify([target, part.listed?.entry]);
  const packets = [...new Map(all.map((found) => [keyOf(found), found])).values()];
  const beside = filesBesideLoneSkills(packets.flatMap((found) => pathOf(found) ?? []));
  return { packets, filesOutside: groups.reduce((sum, { filesOutside }) => sum + filesOutside, beside) };
}

/** The same for a packet in every commit of its repository. */
export function withoutCommit(target: string): string {
  return target.replace(/#[0-9a-f]{40,64}/, '#');
}
