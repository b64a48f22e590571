import { realpathSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { type Limits, type Packet, SkillwaxError } from '../model.ts';
import { assemblePacket } from '../packet/assemble.ts';
import { DEFAULT_LIMITS } from '../packet/limits.ts';
import { fileError } from './files.ts';
import { nodePlatform } from './platform.ts';
import { listFolder, readFileEntry } from './read-folder.ts';

/** Reads the folder or file at a path as one packet. The path itself may be a link. */
export async function readPacket(path: string, limits: Limits = DEFAULT_LIMITS): Promise<Packet> {
  let real: string;
  try {
    real = realpathSync(path);
  } catch (error) {
    throw fileError('read', path, error);
  }
  const name = basename(resolve(path));
  if (statSync(real).isDirectory()) {
    return assemblePacket(listFolder(real, limits), { form: 'folder', folderName: name }, limits, nodePlatform.sha256);
  }
  if (name.toLowerCase() !== 'skill.md') throw new SkillwaxError('usage', `${path} is not a folder or a SKILL.md`);
  const entries = [readFileEntry(real, name, limits, limits.packetBytes)];
  return assemblePacket({ entries, flaws: [], gaps: [] }, { form: 'file' }, limits, nodePlatform.sha256);
}
