import { existsSync, statSync } from 'node:fs';
import { type Limits, type Packet, SkillwaxError } from '../../model.ts';
import { readPacket } from '../../node/fs/read-packet.ts';
import { writeAtomic } from '../../node/fs/write-atomic.ts';
import { nodePlatform } from '../../node/platform.ts';
import { declaredName } from '../../packet/declared-name.ts';
import { packetFromArchive } from '../../packet/from-archive.ts';
import type { State, Verification } from '../../signing/verification.ts';
import { verifyAlone } from '../verify/verify-alone.ts';

/** The states in which a signature does not hold for the files beside it. */
export function brokenState({ states }: Verification): State | undefined {
  return states.find((state) => state === 'invalid' || state === 'changed' || state === 'mismatch');
}

/** The archive that a new one would replace. */
export interface Replaced {
  name: string | null;
  fingerprint: string | null;
  archiveSha256: string | null;
}

/** An earlier release of the same skill may be written over. Anything else needs `overwrite`. */
export async function replacedAt(
  out: string,
  packet: Packet,
  limits: Limits,
  overwrite = false,
): Promise<Replaced | null> {
  if (!existsSync(out) || !statSync(out).isFile() || statSync(out).size === 0) return null;
  const earlier = await readPacket(out, limits);
  const { fingerprint, archiveSha256 } = earlier;
  const name = declaredName(earlier);
  const isSameSkill = fingerprint === packet.fingerprint || (name !== null && name === declaredName(packet));
  if (isSameSkill || overwrite) return { name, fingerprint, archiveSha256 };
  const held = name === null ? 'is not an archive of this skill' : `holds another skill, "${name}"`;
  throw new SkillwaxError(
    'refused',
    `not written: ${out} exists, and ${held}. Choose another --out, or pass --overwrite`,
  );
}

/** Reads the archive back as a buyer would, and only then lets it replace what is at `out`. */
export async function writeVerified(
  out: string,
  archive: Uint8Array,
  { fingerprint, keyId }: { fingerprint: string | null; keyId: string | undefined },
  limits: Limits,
): Promise<Verification> {
  const verification = verifyAlone(await packetFromArchive(archive, nodePlatform, limits));
  const isAsMeant = verification.fingerprint === fingerprint && (!keyId || verification.signer?.keyId === keyId);
  const fault = brokenState(verification) ?? (isAsMeant ? null : 'mismatch');
  if (fault) throw new SkillwaxError('io', `not written: ${out} would not read back as it was made (${fault})`);
  writeAtomic(out, archive);
  return verification;
}

export function replacementRemarks(out: string, replaced: Replaced | null, written: Verification): string[] {
  if (!replaced || replaced.archiveSha256 === written.archiveSha256) return [];
  const was =
    replaced.fingerprint === written.fingerprint ? 'the same files' : `fingerprint ${replaced.fingerprint ?? 'none'}`;
  return [`replaced a different ${out}, which had ${was}. A listing that describes it is now out of date`];
}
