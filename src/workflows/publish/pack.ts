import { basename } from 'node:path';
import { writeArchive } from '../../archive/write.ts';
import { verdictOf } from '../../judge/verdict.ts';
import { type Packet, type Report, SkillwaxError } from '../../model.ts';
import type { Selection } from '../../node/fs/select-files.ts';
import { readTrustStore } from '../../node/stores/trust/store.ts';
import { ATTESTATIONS_FILE, SIGNATURE_FILE } from '../../packet/names.ts';
import type { Policy } from '../../policy/policy.ts';
import { listingText } from '../../report/listing.ts';
import type { Packed } from '../../report/publish.ts';
import { type ScanSetup, scanPacket } from '../../scan.ts';
import { requireFingerprint } from '../../signing/statement.ts';
import { type AuthorFlags, authorChecks, type CheckReport, checkReport } from '../check/author-checks.ts';
import type { LoadedSetup } from '../scan/scan-setup.ts';
import { verifyAlone } from '../verify/verify-alone.ts';
import type { PackPlaces } from './pack-places.ts';
import { brokenState, replacedAt, replacementRemarks, writeVerified } from './release-archive.ts';
import { requireSignable, withdrawnWarnings } from './signable.ts';
import type { SigningKey } from './signing-key.ts';

export interface PackRequest extends AuthorFlags {
  places: PackPlaces;
  key: SigningKey | null;
  setup: LoadedSetup;
  exclude?: readonly string[] | undefined;
  overwrite?: boolean | undefined;
  onSelected(selection: Selection): void;
  onCheck(report: CheckReport): void;
}

/** Checks a folder, and writes it as an archive that the same files always reproduce. */
export async function pack(folder: string, request: PackRequest): Promise<Packed> {
  const { places, key, setup, exclude = [] } = request;
  const { out, ...selected } = places.select(folder, exclude, setup.limits);
  const selection = withoutOldRecords(selected, key);
  const { packet, leftOut, copiedLinks } = selection;
  request.onSelected(selection);
  requireKeyFor(setup.policy, packet, key);
  const report = asBuyersSeeIt(await check(packet, folder, request), setup);
  const fingerprint = key ? requireSignable(packet, key.path) : requireFingerprint(packet);
  const replaced = await replacedAt(out, packet, setup.limits, request.overwrite);
  const signature = await key?.sign(packet);
  const files = signature ? [...packet.files, signature.file] : packet.files;
  const archive = writeArchive(files, { format: places.format, folderName: packet.folderName });
  const written = await writeVerified(out, archive, { fingerprint, keyId: signature?.keyId }, setup.limits);
  const listed = {
    keyId: written.signer?.keyId ?? null,
    archiveSha256: written.archiveSha256,
    rulesVersion: setup.rules.version,
  };
  return {
    name: report.name,
    archive: out,
    bytes: archive.length,
    fileCount: written.fileCount,
    fingerprint,
    release: written.signedVersion,
    verdict: report.verdict,
    ...listed,
    listing: listingText({ ...listed, archiveName: basename(out), report }),
    leftOut,
    copiedLinks,
    warnings: [
      ...earlierArchives(report),
      ...withdrawnWarnings(fingerprint),
      ...replacementRemarks(out, replaced, written),
    ],
  };
}

/** A signature in the folder ships only if it holds for what is packed, and a screening record only if it is about it. */
function withoutOldRecords(selection: Selection, key: SigningKey | null): Selection {
  const { packet } = selection;
  const verification = verifyAlone(packet);
  const keyId = verification.signer?.keyId;
  const fault = brokenState(verification)
    ? 'does not match the files to pack'
    : keyId && readTrustStore().revoked.keys.includes(keyId) && 'is by a key that you have revoked';
  if (!key && fault) {
    const remedy = `Sign with --key, or pack unsigned with --exclude ${SIGNATURE_FILE}`;
    throw new SkillwaxError('refused', `not packed: ${SIGNATURE_FILE} ${fault}. ${remedy}`);
  }
  const reasons = new Map<string, string>();
  if (key) reasons.set(SIGNATURE_FILE, 'signed afresh');
  if (verification.screening.state === 'other-files') reasons.set(ATTESTATIONS_FILE, 'it is about other files');
  const dropped = packet.files.flatMap(({ path }) => {
    const reason = reasons.get(path);
    return reason ? [{ path, reason }] : [];
  });
  const files = packet.files.filter(({ path }) => !reasons.has(path));
  return { ...selection, packet: { ...packet, files }, leftOut: [...selection.leftOut, ...dropped] };
}

/** A gate under the same policy would reject the archive. Whom it trusts cannot be known here. */
function requireKeyFor({ require }: Policy, packet: Packet, key: SigningKey | null): void {
  const isSigned = key !== null || packet.files.some(({ path }) => path === SIGNATURE_FILE);
  if ((require.signature || require.trustedPublisher) && !isSigned)
    throw new SkillwaxError('refused', 'not packed: the policy requires a signature. Sign with --key');
}

async function check(packet: Packet, folder: string, request: PackRequest): Promise<Report> {
  const adjustments = [authorChecks(request), ...(request.setup.adjustments ?? [])];
  const report = await scanPacket(packet, folder, { ...request.setup, adjustments });
  request.onCheck(checkReport(report, packet));
  if (report.verdict !== 'blocked' && report.verdict !== 'incomplete') return report;
  throw new SkillwaxError('refused', `not packed: the check is ${report.verdict}`);
}

/** The listing gives what a buyer's scan will, and that runs none of the author's checks. */
function asBuyersSeeIt(report: Report, { rules }: ScanSetup): Report {
  const findings = report.findings.filter(({ rule }) => rules.rule(rule)?.raisedBy !== 'check');
  return { ...report, findings, verdict: verdictOf(findings, report.gaps) };
}

function earlierArchives({ files }: Report): string[] {
  return files
    .flatMap(({ path }) => /^([^/]+)!\/(?:[^/]+\/)?SKILL\.md$/.exec(path)?.[1] ?? [])
    .map(
      (archive) =>
        `${archive} is packed too, and holds a skill. If it is an earlier release, leave it out with --exclude`,
    );
}
