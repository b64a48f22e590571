import { formatOfName, type WriteOptions, writeArchive } from '../../archive/write.ts';
import { utf8 } from '../../formats/text.ts';
import { type Packet, SkillwaxError } from '../../model.ts';
import { writeAtomic } from '../../node/fs/write-atomic.ts';
import { contentFiles } from '../../packet/manifest.ts';
import { ATTESTATIONS_FILE, SIGNATURE_FILE } from '../../packet/names.ts';
import { appendAttestation } from '../../signing/screening.ts';
import { type VerifyOptions, verifiedCopy } from '../../signing/verify.ts';

export function copyFormat(path: string): WriteOptions['format'] {
  const format = formatOfName(path);
  if (!format) throw new SkillwaxError('usage', `${path} must end in .skill, .zip, .tar.gz or .tgz`);
  return format;
}

/** Writes the scanned files, the publisher's signature as it came, and the attestation. Returns the paths written. */
export function writeCountersignedCopy(
  path: string,
  packet: Packet,
  attestation: string,
  options: VerifyOptions,
): string[] {
  const { verification, files } = verifiedCopy(packet, options);
  const signature = packet.files.filter((file) => file.path === SIGNATURE_FILE);
  const records = packet.files.filter((file) => file.path === ATTESTATIONS_FILE);
  const bytes = appendAttestation(records[0]?.bytes, utf8(attestation));
  // Another tool's own check would report the new file as added, so there the record goes beside the archive.
  const isForeign = signature.length > 0 && verification.signedAt === null;
  const inside = isForeign ? records : [{ path: ATTESTATIONS_FILE, bytes, executable: false }];
  const members = [...contentFiles({ files }), ...signature, ...inside];
  writeAtomic(path, writeArchive(members, { format: copyFormat(path), folderName: packet.folderName }));
  if (!isForeign) return [path];
  const beside = `${path}.attestations.jsonl`;
  writeAtomic(beside, attestation);
  return [path, beside];
}
