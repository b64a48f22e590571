import type { Limits } from '../../model.ts';
import { expandPattern } from '../../node/fs/find-packets.ts';
import { withLinksCopied } from '../../packet/links.ts';
import type { LoadedSetup } from './scan-setup.ts';
import { type Found, type ReadPacket, type TargetOptions, type Targets, withTargets } from './targets.ts';

export interface RevisionOptions extends TargetOptions {
  /** The older revision, where `since` does not name it. */
  previous?: string | undefined;
}

export interface Pair {
  now: Found;
  old: Found | undefined;
}

export interface Revisions {
  pairs: Pair[];
  /** The names of the packets that only the older revision has. */
  removed: string[];
  filesOutside: number;
  /** One packet was named, by its own path or address. */
  isSingle: boolean;
}

/** Finds the packets of both revisions, and pairs them. `--ref` is about the newer one. */
export async function withRevisions<Result>(
  typed: readonly string[],
  options: RevisionOptions,
  limits: Limits,
  work: (revisions: Revisions) => Promise<Result>,
): Promise<Result> {
  const older = await olderTargets(typed, options);
  return withTargets(typed, options, limits, (now) =>
    withTargets(older, { ...options, ref: undefined }, limits, (old) => {
      const isSingle = options.since === undefined && isOne(now, typed, options) && old.packets.length <= 1;
      const paired = isSingle
        ? { pairs: now.packets.map((one) => ({ now: one, old: old.packets[0] })), removed: [] }
        : byName(old, now);
      return work({ ...paired, filesOutside: now.filesOutside, isSingle });
    }),
  );
}

async function olderTargets(typed: readonly string[], { previous, since }: RevisionOptions): Promise<string[]> {
  if (since === undefined) return previous === undefined ? [] : [previous];
  const { addressAt } = await import('../../node/repository/revision.ts');
  const folders = (await Promise.all(typed.map(expandPattern))).flat();
  return folders.flatMap((folder) => addressAt(folder, since) ?? []);
}

function isOne({ packets: [first, second] }: Targets, typed: readonly string[], { skill }: TargetOptions): boolean {
  if (first === undefined || second !== undefined) return false;
  return skill !== undefined || first.target === typed[0] || (first.part.folder === '' && !first.part.without);
}

/** By name and folder first, so that two packets of one name are not crossed, and then by name alone, for one that moved. */
function byName(old: Targets, now: Targets): Pick<Revisions, 'pairs' | 'removed'> {
  const pairs: Pair[] = now.packets.map((found) => ({ now: found, old: undefined }));
  const left = new Set(old.packets);
  for (const keyOf of [({ name, part }: Found) => `${part.folder}\0${name}`, ({ name }: Found) => name]) {
    const byKey = new Map([...left].reverse().map((found) => [keyOf(found), found]));
    for (const pair of pairs.filter((one) => !one.old)) {
      const match = byKey.get(keyOf(pair.now));
      if (match && left.delete(match)) pair.old = match;
    }
  }
  return { pairs, removed: [...left].map(({ name }) => name) };
}

export interface ReadVersion extends ReadPacket {
  target: string;
}

/** A packet as it would be installed, with each link inside it as a copy. */
export async function readVersion({ target, read }: Found, { limits, platform }: LoadedSetup): Promise<ReadVersion> {
  const { packet, ...rest } = await read();
  return { ...rest, target, packet: withLinksCopied(packet, limits, platform.sha256).packet };
}

/** What was not read may have changed, except for a listed plugin that lies elsewhere: all that is here is its entry. */
export function isUnchanged(old: ReadPacket, now: ReadPacket): boolean {
  const contents = ({ packet: { files, flaws, gaps }, part }: ReadPacket): string =>
    JSON.stringify([
      files.map(({ path, sha256 }) => [path, sha256]),
      flaws,
      gaps,
      part?.listed?.texts.map(({ text }) => text),
    ]);
  const {
    packet: { gaps, flaws },
    part,
  } = now;
  const isWhole = gaps.length === 0 || (part?.listed !== undefined && part.unread === gaps[0]?.reason);
  return isWhole && flaws.every(({ kind }) => kind === 'link') && contents(old) === contents(now);
}
