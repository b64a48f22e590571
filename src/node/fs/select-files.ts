import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import picomatch from 'picomatch';
import { type Limits, type Packet, SkillwaxError } from '../../model.ts';
import { assemblePacket } from '../../packet/assemble.ts';
import { declaredName } from '../../packet/declared-name.ts';
import { withLinksCopied } from '../../packet/links.ts';
import type { Entry } from '../../packet/listing.ts';
import { isLitter } from '../../packet/litter.ts';
import { GIT_FOLDER, nameFlaw } from '../../packet/names.ts';
import { nodePlatform } from '../platform.ts';
import { fileError } from './files.ts';
import { listFolder } from './read-folder.ts';

export interface Selection {
  /** Its `folderName` is the skill's own name, which is what uploads expect the archive's folder to be. */
  packet: Packet;
  leftOut: { path: string; reason: string }[];
  copiedLinks: string[];
  /** Patterns that matched nothing. */
  unused: string[];
}

/** Reads the files of a folder that belong in its archive. */
export function selectFiles(folder: string, output: string, excludes: readonly string[], limits: Limits): Selection {
  const root = realFolder(folder);
  const outputPath = relative(root, join(realFolder(dirname(output)), basename(output))).replaceAll(sep, '/');
  const matchers = excludes.map((pattern) => ({ pattern, matches: matcherFor(pattern), isUsed: false }));
  const leftOut: Selection['leftOut'] = [];
  const leavesOut = (path: string): boolean => {
    const matching = matchers.filter(({ matches }) => matches(path.normalize('NFC')));
    for (const matcher of matching) matcher.isUsed = true;
    const reason = matching[0] ? `--exclude ${matching[0].pattern}` : standingReason(path, outputPath);
    if (reason) leftOut.push({ path, reason });
    return reason !== null;
  };

  const listing = listFolder(root, limits, leavesOut);
  const kept = listing.entries.filter((entry) => {
    const reason = entry.path === GIT_FOLDER ? 'never part of a packet' : isLitterEntry(entry) && 'litter';
    if (reason) leftOut.push({ path: entry.path, reason });
    return !reason;
  });
  const read = assemblePacket({ ...listing, entries: kept }, { form: 'folder' }, limits, nodePlatform.sha256);
  const { packet, copiedLinks } = withLinksCopied(read, limits, nodePlatform.sha256);
  const name = declaredName(packet);
  return {
    packet: {
      ...packet,
      folderName: name && !name.includes('/') && !nameFlaw(name) ? name : basename(resolve(folder)),
    },
    leftOut,
    copiedLinks,
    unused: matchers.filter(({ isUsed }) => !isUsed).map(({ pattern }) => pattern),
  };
}

function realFolder(path: string): string {
  try {
    if (!statSync(path).isDirectory()) throw new SkillwaxError('usage', 'it is not a folder');
    return realpathSync(path);
  } catch (error) {
    throw fileError('use the folder', path, error);
  }
}

/** As in .gitignore: a pattern with no slash inside matches a name at any depth. */
function matcherFor(pattern: string): (path: string) => boolean {
  const glob = pattern.normalize('NFC').replace(/\/+$/, '');
  const anchored = glob.replace(/^\.?\//, '');
  if (anchored === '') throw new SkillwaxError('usage', `--exclude needs a name or a pattern, and got "${pattern}"`);
  return picomatch(glob.includes('/') ? anchored : `**/${glob}`, { dot: true, nonegate: true });
}

function standingReason(path: string, outputPath: string): string | null {
  if (path === outputPath) return 'the archive itself';
  return /(?:^|\/)__pycache__$/.test(path) ? 'bytecode cache' : null;
}

function isLitterEntry(entry: Entry): boolean {
  return entry.kind === 'file' && isLitter(entry.path, entry.bytes);
}
