import { realpathSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { maxArchiveBytes } from '../../archive/size.ts';
import type { Limits, Packet } from '../../model.ts';
import { assemblePacket } from '../../packet/assemble.ts';
import { packetFromArchive, unreadListing } from '../../packet/from-archive.ts';
import { isSkillFileName } from '../../packet/layout.ts';
import { DEFAULT_LIMITS } from '../../packet/limits.ts';
import { nodePlatform } from '../platform.ts';
import { fileError } from './files.ts';
import { listFolder, readFileEntry } from './read-folder.ts';

/** Reads the folder, archive or lone SKILL.md at a path as one packet. The path itself may be a link. */
export async function readPacket(path: string, limits: Limits = DEFAULT_LIMITS): Promise<Packet> {
  let real: string;
  try {
    real = realpathSync.native(path);
  } catch (error) {
    throw fileError('read', path, error);
  }
  const name = basename(resolve(path));
  if (statSync(real).isDirectory()) {
    return assemblePacket(listFolder(real, limits), { form: 'folder', folderName: name }, limits, nodePlatform.sha256);
  }
  if (!isSkillFileName(name)) return readArchive(real, limits);
  const entries = [readFileEntry(real, name, limits, limits.packetBytes)];
  return assemblePacket({ entries, flaws: [], gaps: [] }, { form: 'file' }, limits, nodePlatform.sha256);
}

async function readArchive(path: string, limits: Limits): Promise<Packet> {
  const room = maxArchiveBytes(limits);
  const entry = readFileEntry(path, '.', { ...limits, fileBytes: Number.POSITIVE_INFINITY }, room);
  if (entry.kind === 'file') return packetFromArchive(entry.bytes, nodePlatform, limits);
  const reason = entry.kind === 'unread' ? entry.reason : 'not a folder or a regular file';
  return assemblePacket(unreadListing(reason), { form: 'archive' }, limits, nodePlatform.sha256);
}
