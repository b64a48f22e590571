import { basename } from 'node:path';
import type { Command } from 'commander';
import { formatOfName, writeArchive } from '../../archive/write.ts';
import { authorCheck } from '../../check/author.ts';
import { visible } from '../../formats/visible.ts';
import { counted, sizeInWords } from '../../formats/words.ts';
import { verdictOf } from '../../judge/verdict.ts';
import { type Packet, type Report, SkillwaxError } from '../../model.ts';
import { readPacket } from '../../node/fs/read-packet.ts';
import { type Selection, selectFiles } from '../../node/fs/select-files.ts';
import { writeAtomic } from '../../node/fs/write-atomic.ts';
import { nodeCrypto } from '../../node/keys/node-crypto.ts';
import { ATTESTATIONS_FILE, SIGNATURE_FILE } from '../../packet/names.ts';
import type { Policy } from '../../policy/policy.ts';
import { checkText, withoutPlatformNotes } from '../../report/check.ts';
import { listingText } from '../../report/listing.ts';
import { problemsText, verdictLine } from '../../report/text.ts';
import { type ScanSetup, scanPacket } from '../../scan.ts';
import { requireFingerprint, signPacket } from '../../signing/statement.ts';
import type { State, Verification } from '../../signing/verification.ts';
import { verifyPacket } from '../../signing/verify.ts';
import { type AuthorFlags, authorChecks } from '../../workflows/check/author-checks.ts';
import { type Claims, requireSignable, signOptionsFor } from '../../workflows/publish/sign-packet.ts';
import { loadScanSetup, type ScanSources } from '../../workflows/scan/scan-setup.ts';
import { addPlatformOption } from '../author-options.ts';
import { addPassphraseOption, loadSigner, type PassphraseFlags } from '../key-options.ts';
import { addScanOptions } from '../scan-options.ts';
import { paintFor, print, repeatable, tell } from '../terminal.ts';

interface Flags extends ScanSources, PassphraseFlags, Claims, AuthorFlags {
  out: string;
  key?: string;
  exclude?: string[];
}

const BROKEN: readonly State[] = ['invalid', 'changed', 'mismatch'];

export function define(command: Command): void {
  command
    .description(
      'Check a folder, write it as an archive that the same files always reproduce, and print text for its listing.',
    )
    .argument('<folder>', 'a skill or plugin folder')
    .requiredOption('-o, --out <file>', 'the archive to write: .skill, .zip or .tar.gz')
    .option(
      '--exclude <pattern>',
      'leave out matching files and folders, such as .env or "drafts/*.md" (repeatable)',
      repeatable,
    )
    .option('--key <file>', 'sign the archive with this private key; the folder is not changed')
    .option('--publisher <name>', 'the name to sign as (default: that in the identity file beside the key)')
    .option('--release <version>', 'a version to record in the signature');
  addScanOptions(addPlatformOption(addPassphraseOption(command))).action(run);
}

async function run(folder: string, flags: Flags): Promise<void> {
  const format = formatOfName(flags.out);
  if (!format) throw new SkillwaxError('usage', `--out must end in .skill, .zip or .tar.gz, and is ${flags.out}`);
  if (!flags.key && (flags.publisher ?? flags.release))
    throw new SkillwaxError('usage', '--publisher and --release need --key');
  const setup = await loadScanSetup(flags);
  const selection = selectFiles(folder, flags.out, flags.exclude ?? [], setup.limits);
  const packet = withoutOldRecords(selection, flags);
  showSelection(selection);
  requireKeyFor(setup.policy, packet, flags);
  const report = await check(packet, folder, setup, flags);
  remarkOnEarlierArchives(report);
  const files = [...packet.files, ...(await signature(packet, flags))];
  const archive = writeArchive(files, { format, folderName: packet.folderName });
  writeAtomic(flags.out, archive);

  const { signer, archiveSha256, fileCount } = await readBack(flags, packet, setup);
  const listing = {
    archiveName: basename(flags.out),
    archiveSha256,
    report,
    keyId: signer?.keyId ?? null,
    rulesVersion: setup.rules.version,
  };
  print(
    `Wrote ${visible(flags.out)} (${counted(fileCount, 'file')}, ${sizeInWords(archive.length)}), and read it back: it matches.\n\n`,
  );
  print(`${paintFor()('bold', 'For your listing:')}\n\n${listingText(listing)}`);
}

function verify(packet: Packet, expect?: string): Verification {
  return verifyPacket(packet, { now: new Date(), crypto: nodeCrypto, expect });
}

/** A signature in the folder ships only if it holds for what is packed, and a screening record only if it is about it. */
function withoutOldRecords({ packet, leftOut }: Selection, { key }: Flags): Packet {
  const { states, screening } = verify(packet);
  if (!key && states.some((state) => BROKEN.includes(state))) {
    const ways = `Sign with --key, or pack unsigned with --exclude ${SIGNATURE_FILE}`;
    throw new SkillwaxError('refused', `not packed: ${SIGNATURE_FILE} does not match the files to pack. ${ways}`);
  }
  const reasons = new Map<string, string>();
  if (key) reasons.set(SIGNATURE_FILE, 'signed afresh');
  if (screening.state === 'other-files') reasons.set(ATTESTATIONS_FILE, 'it is about other files');
  const files = packet.files.filter(({ path }) => {
    const reason = reasons.get(path);
    if (reason) leftOut.push({ path, reason });
    return !reason;
  });
  return { ...packet, files };
}

/** A gate under the same policy would reject the archive. Whom it trusts cannot be known here. */
function requireKeyFor({ require }: Policy, packet: Packet, { key }: Flags): void {
  const isSigned = key !== undefined || packet.files.some(({ path }) => path === SIGNATURE_FILE);
  if ((require.signature || require.trustedPublisher) && !isSigned)
    throw new SkillwaxError('refused', 'not packed: the policy requires a signature. Sign with --key');
}

function remarkOnEarlierArchives({ files }: Report): void {
  for (const { path } of files) {
    const archive = /^([^/]+)!\/(?:[^/]+\/)?SKILL\.md$/.exec(path)?.[1];
    if (archive)
      tell(`${archive} is packed too, and holds a skill. If it is an earlier release, leave it out with --exclude`);
  }
}

function showSelection({ leftOut, copiedLinks, unused }: Selection): void {
  for (const pattern of unused) tell(`--exclude ${pattern} matches nothing`);
  const lines = [
    ...leftOut.map(({ path, reason }) => `Left out ${path} (${reason})`),
    ...copiedLinks.map((path) => `Replaced the link ${path} by a copy`),
  ];
  if (lines.length > 0) print(`${lines.map(visible).join('\n')}\n\n`);
}

async function check(packet: Packet, folder: string, setup: ScanSetup, flags: Flags): Promise<Report> {
  const adjustments = [authorChecks(flags), ...(setup.adjustments ?? [])];
  const report = await scanPacket(packet, folder, { ...setup, adjustments });
  const shown = { ...withoutPlatformNotes(report), ...authorCheck(packet) };
  const paint = paintFor();
  print(
    `${[verdictLine(shown, paint), problemsText(shown, { paint }), checkText(shown, paint)].filter(Boolean).join('\n\n')}\n\n`,
  );
  if (report.verdict === 'blocked' || report.verdict === 'incomplete') {
    throw new SkillwaxError('refused', `not packed: the check is ${report.verdict}`);
  }
  requireFingerprint(packet);
  // The listing gives what a buyer's scan will, and that runs none of the author's checks.
  const findings = report.findings.filter(({ rule }) => setup.rules.rule(rule)?.raisedBy !== 'check');
  return { ...report, findings, verdict: verdictOf(findings, report.gaps) };
}

async function signature(
  packet: Packet,
  flags: Flags,
): Promise<{ path: string; bytes: Uint8Array; executable: false }[]> {
  if (!flags.key) return [];
  requireSignable(packet, flags.key);
  const signer = await loadSigner(flags.key, flags);
  return [
    {
      path: SIGNATURE_FILE,
      bytes: signPacket(packet, signer, signOptionsFor(flags.key, signer, flags)),
      executable: false,
    },
  ];
}

async function readBack({ out, key }: Flags, packet: Packet, { limits }: ScanSetup): Promise<Verification> {
  const verification = verify(await readPacket(out, limits), packet.fingerprint ?? undefined);
  const fault = verification.states.find((state) => BROKEN.includes(state) || (key && state === 'unsigned'));
  if (fault) throw new SkillwaxError('io', `${out} does not read back as it was written (${fault}). Do not ship it`);
  return verification;
}
