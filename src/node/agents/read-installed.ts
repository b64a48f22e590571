import type { Limits, Packet } from '../../model.ts';
import { assemblePacket } from '../../packet/assemble.ts';
import { SKILL_FILE } from '../../packet/layout.ts';
import { isClaudeMarker, withMarkersSetAside } from '../../packet/markers.ts';
import { readFileEntry } from '../fs/read-folder.ts';
import { readPacket } from '../fs/read-packet.ts';
import { nodePlatform } from '../platform.ts';
import { realPlace } from '../stores/lock/places.ts';
import { isCachedPlugin } from './claude-plugins.ts';
import type { Installed } from './search.ts';

/** A command file takes a skill's frontmatter and body, so it is read as a lone SKILL.md. */
export async function readInstalled({ path, kind }: Installed, limits: Limits): Promise<Packet> {
  if (kind === 'command') return readLoneFile(path, SKILL_FILE, limits);
  return withMarkersSetAside(await readPacket(path, limits), (file) => isClaudeMarker(file) && isCachedPlugin(path));
}

export function readLoneFile(path: string, name: string, limits: Limits): Packet {
  const entries = [readFileEntry(realPlace(path), name, limits, limits.packetBytes)];
  return assemblePacket({ entries, flaws: [], gaps: [] }, { form: 'file' }, limits, nodePlatform.sha256);
}
