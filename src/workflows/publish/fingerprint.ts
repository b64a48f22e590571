import { SkillwaxError } from '../../model.ts';
import { findPackets } from '../../node/fs/find-packets.ts';
import { readPacket } from '../../node/fs/read-packet.ts';
import { declaredName } from '../../packet/declared-name.ts';
import { contentFiles, fingerprintObstacles } from '../../packet/manifest.ts';
import type { Fingerprinted } from '../../report/publish.ts';

export async function fingerprint(target: string): Promise<Fingerprinted> {
  const packet = await readPacket(target);
  if (packet.fingerprint === null)
    throw new SkillwaxError('refused', [`${target} has no fingerprint:`, ...fingerprintObstacles(packet)]);
  const [inner = target] = packet.form === 'folder' ? (await findPackets([target])).paths : [];
  const files = contentFiles(packet).map(({ path, sha256 }) => ({ path, sha256 }));
  return {
    name: declaredName(packet),
    fingerprint: packet.fingerprint,
    archiveSha256: packet.archiveSha256,
    fileCount: files.length,
    files,
    warnings:
      inner === target ? [] : [`that is the whole folder's. For a skill's own, name its folder, such as ${inner}`],
  };
}
