import { join } from 'node:path';
import { formatOfName, writeArchive } from '../../archive/write.ts';
import { blockingPrivateKeys } from '../../check/author.ts';
import { type Packet, type Report, SkillwaxError } from '../../model.ts';
import { readPacket } from '../../node/fs/read-packet.ts';
import { writeAtomic } from '../../node/fs/write-atomic.ts';
import { SKILL_FILE } from '../../packet/layout.ts';
import { contentFiles } from '../../packet/manifest.ts';
import { ATTESTATIONS_FILE, baseName, SIGNATURE_FILE } from '../../packet/names.ts';
import type { Signed } from '../../report/publish.ts';
import { type ScanSetup, scanPacket } from '../../scan.ts';
import type { Verification } from '../../signing/verification.ts';
import { verifyAlone } from '../verify/verify-alone.ts';
import { brokenState, replacedAt, replacementRemarks, writeVerified } from './release-archive.ts';
import { requireSignable, signingWarnings, withdrawnWarnings } from './signable.ts';
import type { SigningKey } from './signing-key.ts';

export interface SignRequest {
  key: SigningKey;
  setup: ScanSetup;
  force?: boolean | undefined;
  /** Where a signed archive goes. By default it replaces the one that was read. */
  out?: string | undefined;
  overwrite?: boolean | undefined;
  onScan(report: Report): void;
}

type Written = Pick<Signed, 'written' | 'keyId' | 'release' | 'archiveSha256' | 'warnings'>;

/** Scans a folder or an archive, and signs those same bytes. */
export async function sign(target: string, request: SignRequest): Promise<Signed> {
  const read = await readPacket(target, request.setup.limits);
  // The old signature is about to be replaced, so it has no part in the verdict.
  const packet = { ...read, files: read.files.filter(({ path }) => path !== SIGNATURE_FILE) };
  if (packet.form === 'file')
    throw new SkillwaxError('usage', `${target} is not a folder or an archive. Name its folder`);
  const fingerprint = requireSignable(packet, request.key.path);
  const report = await scanAsAuthor(packet, target, request.setup);
  request.onScan(report);
  const forced = requirePass(report, request);
  const earlier = verifyAlone(read);
  const written = await (packet.form === 'archive'
    ? signArchive(target, packet, earlier, request)
    : signFolder(target, packet, request));
  const isScreeningStale = earlier.screening.state === 'other-files';
  const warnings = [
    ...forced,
    ...written.warnings,
    ...signingWarnings(packet),
    ...withdrawnWarnings(fingerprint),
    ...(isScreeningStale ? [`${ATTESTATIONS_FILE} is about other files, and can be deleted`] : []),
  ];
  return { ...written, name: report.name, fingerprint, fileCount: contentFiles(packet).length, warnings };
}

function scanAsAuthor(packet: Packet, target: string, setup: ScanSetup): Promise<Report> {
  return scanPacket(packet, target, {
    ...setup,
    adjustments: [({ findings }) => blockingPrivateKeys(findings), ...(setup.adjustments ?? [])],
  });
}

function requirePass({ verdict, files }: Report, { force }: SignRequest): string[] {
  if (verdict !== 'blocked' && verdict !== 'incomplete') return [];
  const skills = files.filter(({ path }) => baseName(path) === SKILL_FILE);
  const holdsSkills = skills.length > 0 && skills.every(({ path }) => path !== SKILL_FILE);
  const remedy = `${holdsSkills ? 'To sign the skills in it, name the folder of each. Otherwise fix' : 'Fix'} that, or pass --force`;
  if (!force) throw new SkillwaxError('refused', `not signed: the scan is ${verdict}. ${remedy}`);
  return [`signing although the scan is ${verdict}. A buyer's own scan will say the same`];
}

async function signFolder(folder: string, packet: Packet, { key, out }: SignRequest): Promise<Written> {
  if (out !== undefined)
    throw new SkillwaxError('usage', `--out is for an archive. To make one of ${folder}, use pack`);
  const { file, keyId, release } = await key.sign(packet);
  const written = join(folder, file.path);
  writeAtomic(written, file.bytes);
  return { written, keyId, release, archiveSha256: null, warnings: [] };
}

/** The files, and so the fingerprint and any screening records, stay as they are. */
async function signArchive(
  path: string,
  packet: Packet,
  earlier: Verification,
  request: SignRequest,
): Promise<Written> {
  const { key, setup, force, overwrite, out = path } = request;
  const format = formatOfName(out);
  if (!format) throw new SkillwaxError('usage', `cannot write ${out}. Give --out, ending in .skill, .zip or .tar.gz`);
  const broken = brokenState(earlier);
  if (broken && !force) {
    const remedy = 'Pack it from your own files, or pass --force';
    throw new SkillwaxError('refused', `not signed: ${path} does not match the signature in it (${broken}). ${remedy}`);
  }
  const replaced = out === path ? null : await replacedAt(out, packet, setup.limits, overwrite);
  const { file, keyId, release } = await key.sign(packet, (!broken && earlier.signedVersion) || undefined);
  const kept = packet.files.filter(({ role }) => role === 'content' || role === 'signature');
  const archive = writeArchive([...kept, file], { format, folderName: packet.folderName });
  const verification = await writeVerified(out, archive, { fingerprint: packet.fingerprint, keyId }, setup.limits);
  const earlierKey = earlier.signer?.keyId;
  const warnings = [
    ...(earlierKey && earlierKey !== keyId ? [`replaced the signature by key ${earlierKey}`] : []),
    ...packet.files
      .filter((other) => !kept.includes(other))
      .map((other) => `left out ${other.path}, which is not signed`),
    ...replacementRemarks(out, replaced, verification),
  ];
  return { written: out, keyId, release, archiveSha256: verification.archiveSha256, warnings };
}
