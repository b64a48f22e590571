import { lstatSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { formatOfName, type WriteOptions, writeArchive } from '../../archive/write.ts';
import { utf8 } from '../../formats/text.ts';
import { type Packet, SkillwaxError } from '../../model.ts';
import { writeAtomic } from '../../node/fs/write-atomic.ts';
import { contentFiles } from '../../packet/manifest.ts';
import { ATTESTATIONS_FILE, SIGNATURE_FILE } from '../../packet/names.ts';
import { appendAttestation } from '../../signing/screening.ts';
import type { Verification } from '../../signing/verification.ts';
import { type VerifyOptions, verifiedCopy } from '../../signing/verify.ts';

export function copyFormat(path: string): WriteOptions['format'] {
  const format = formatOfName(path);
  if (!format)
    throw new SkillwaxError('usage', `${path} must end in .skill, .zip, .tar.gz or .tgz, or in / for a folder`);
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
  const signature = isSigned(verification) ? packet.files.filter((file) => file.path === SIGNATURE_FILE) : [];
  const records = packet.files.filter((file) => file.path === ATTESTATIONS_FILE);
  const bytes = appendAttestation(records[0]?.bytes, utf8(attestation));
  const isForeign = hasForeignSignature(verification);
  const inside = isForeign ? records : [{ path: ATTESTATIONS_FILE, bytes, executable: false }];
  const members = [...contentFiles({ files }), ...signature, ...inside];
  writeAtomic(path, writeArchive(members, { format: copyFormat(path), folderName: packet.folderName }));
  return isForeign ? [path, writeBeside(path, attestation)] : [path];
}

/** Adds the attestation to the folder that was read. Returns the path written. */
export function writeIntoFolder(
  folder: string,
  packet: Packet,
  attestation: string,
  verification: Verification,
): string {
  if (hasForeignSignature(verification)) return writeBeside(resolve(folder), attestation);
  const records = packet.files.find((file) => file.path === ATTESTATIONS_FILE);
  return writeRecords(join(folder, ATTESTATIONS_FILE), appendAttestation(records?.bytes, utf8(attestation)));
}

/** Another tool's own check would report the new file as added, so there the record goes beside the packet. */
function hasForeignSignature(verification: Verification): boolean {
  return isSigned(verification) && verification.signedAt === null;
}

/** A listed plugin can hold its folder's signature and still count as unsigned. */
function isSigned({ states }: Verification): boolean {
  return !states.includes('unsigned');
}

function writeBeside(path: string, attestation: string): string {
  return writeRecords(`${path}.attestations.jsonl`, utf8(attestation));
}

/** The packet's author could have made the file a link to any other. */
function writeRecords(path: string, bytes: Uint8Array): string {
  if (lstatSync(path, { throwIfNoEntry: false })?.isFile() === false) {
    throw new SkillwaxError('io', `cannot write ${path}: it is not a plain file`);
  }
  writeAtomic(path, bytes);
  return path;
}
