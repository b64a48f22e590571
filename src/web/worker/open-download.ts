import type { Limits, Packet } from '../../model.ts';
import { assemblePacket } from '../../packet/assemble.ts';
import { packetFromArchive } from '../../packet/from-archive.ts';
import type { Entry } from '../../packet/listing.ts';
import { baseName, SIGNATURE_FILE } from '../../packet/names.ts';
import type { Platform } from '../../packet/platform.ts';
import { isWithin, joinPath, pathFrom } from '../../packet/repository/tree.ts';
import { isArchiveName, skillFolders } from '../skills-inside.ts';

export interface InnerSkill {
  /** An inner archive stands in it like a folder. The download itself is `''`. */
  path: string;
  packet: Packet;
  /** The SHA-256 of each archive around it. */
  checksums: string[];
}

export interface Download {
  skills: InnerSkill[];
  /** Everything in it, but for desktop litter. */
  paths: string[];
}

/** Finds the skills in a wrapper, a repository's archive or a bundle. All its archives share one set of limits. */
export async function openDownload(whole: Packet, platform: Platform, limits: Limits): Promise<Download> {
  const download: Download = { skills: [], paths: [] };
  const left = { ...limits };

  const take = ({ files, flaws, gaps }: Packet): void => {
    left.files = Math.max(0, left.files - files.length - flaws.length - gaps.length);
    left.packetBytes = Math.max(
      0,
      files.reduce((room, { bytes }) => room - bytes.length, left.packetBytes),
    );
  };

  async function search(packet: Packet, prefix: string, around: readonly string[]): Promise<void> {
    const entries = entriesOf(packet);
    const checksums = [...around, packet.archiveSha256 ?? ''];
    const litter = new Set(packet.files.filter(({ role }) => role === 'litter').map(({ path }) => path));
    const paths = entries.map(({ path }) => path).filter((path) => !litter.has(path));
    const folders = mustStayWhole(packet) ? [''] : skillFolders(paths);
    for (const folder of folders) {
      const inner = folder === '' ? packet : partOf(packet, entries, folder, limits);
      download.skills.push({ path: joinPath(prefix, folder), packet: inner, checksums });
    }
    const files = new Map(packet.files.map(({ path, bytes }) => [path, bytes]));
    for (const path of paths) {
      const bytes = files.get(path);
      const mayHoldSkills =
        around.length < limits.nestedContainers &&
        isArchiveName(path) &&
        !folders.some((folder) => isWithin(path, folder));
      const inner = bytes && mayHoldSkills && (await packetFromArchive(bytes, platform, left));
      if (inner) take(inner);
      if (inner && isWorthSearching(inner, path)) await search(inner, joinPath(prefix, path), checksums);
      else download.paths.push(joinPath(prefix, path));
    }
  }

  take(whole);
  await search(whole, '', []);
  return download;
}

/** A damaged `.skill` is offered too, so that the buyer learns what is wrong with it. */
function isWorthSearching({ files }: Packet, name: string): boolean {
  const paths = files.map(({ path }) => path);
  return /\.skill$/i.test(name) || paths.some(isArchiveName) || skillFolders(paths).length > 0;
}

/** Where unpackers could differ, no part can be vouched for. And a signature covers all that lies beside it. */
function mustStayWhole({ flaws, gaps, files }: Packet): boolean {
  const isFaulty =
    flaws.some(({ kind }) => kind !== 'link' && kind !== 'git-in-archive') || gaps.some(({ path }) => path === '.');
  const paths = files.map(({ path }) => path);
  return isFaulty || (paths.includes(SIGNATURE_FILE) && !skillFolders(paths).includes(''));
}

function entriesOf({ files, flaws, gaps }: Packet): Entry[] {
  return [
    ...files.map(({ path, bytes, executable }): Entry => ({ kind: 'file', path, bytes, executable })),
    ...flaws
      .filter(({ kind }) => kind === 'link')
      .map(({ path, detail }): Entry => ({ kind: 'link', path, target: detail })),
    ...gaps.filter(({ path }) => path !== '.').map(({ path, reason }): Entry => ({ kind: 'unread', path, reason })),
  ];
}

/** A folder of an archive, as if it had been packed alone. */
function partOf(whole: Packet, all: readonly Entry[], folder: string, limits: Limits): Packet {
  const entries = all
    .filter(({ path }) => isWithin(path, folder))
    .map((entry) => ({ ...entry, path: joinPath(baseName(folder), pathFrom(folder, entry.path)) }));
  const hashes = new Map(
    whole.files.filter(({ path }) => isWithin(path, folder)).map(({ bytes, sha256 }) => [bytes, sha256]),
  );
  const origin = { form: 'archive', archiveSha256: whole.archiveSha256 ?? undefined } as const;
  return assemblePacket({ entries, flaws: [], gaps: [] }, origin, limits, (bytes) => hashes.get(bytes) ?? '');
}
