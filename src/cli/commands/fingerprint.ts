import type { Command } from 'commander';
import { SkillwaxError } from '../../model.ts';
import { findPackets } from '../../node/fs/find-packets.ts';
import { readPacket } from '../../node/fs/read-packet.ts';
import { contentFiles, fingerprintObstacles, manifestText } from '../../packet/manifest.ts';
import { print, tell } from '../terminal.ts';

export function define(command: Command): void {
  command
    .description('Print the 64 hex digits that identify these exact files, whatever folder or archive holds them.')
    .argument('<target>', 'a folder, a SKILL.md, or a .skill, .zip, .tar or .tar.gz')
    .option('--files', "print the manifest instead: each file's SHA-256 and path")
    .action(run);
}

async function run(target: string, options: { files?: boolean }): Promise<void> {
  const packet = await readPacket(target);
  if (packet.fingerprint === null) {
    throw new SkillwaxError('refused', [`${target} has no fingerprint:`, ...fingerprintObstacles(packet)].join('\n'));
  }
  print(options.files ? manifestText(contentFiles(packet)) : packet.fingerprint);
  if (packet.form !== 'folder') return;
  const [inner = target] = (await findPackets([target])).paths;
  if (inner !== target) tell(`that is the whole folder's. For a skill's own, name its folder, such as ${inner}`);
}
