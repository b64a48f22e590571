import { join } from 'node:path';
import type { Command } from 'commander';
import { visible } from '../../formats/visible.ts';
import { counted } from '../../formats/words.ts';
import { type Packet, type Report, SkillwaxError } from '../../model.ts';
import { readPacket } from '../../node/fs/read-packet.ts';
import { writeAtomic } from '../../node/fs/write-atomic.ts';
import { ATTESTATIONS_FILE, SIGNATURE_FILE } from '../../packet/names.ts';
import { problemsText, verdictLine } from '../../report/text.ts';
import { scanPacket } from '../../scan.ts';
import { signPacket } from '../../signing/statement.ts';
import { verifyPacket } from '../../signing/verify.ts';
import { type Claims, requireSignable, signingWarnings, signOptionsFor } from '../../workflows/publish/sign-packet.ts';
import { loadScanSetup, type ScanSources } from '../../workflows/scan/scan-setup.ts';
import { addPassphraseOption, loadSigner, type PassphraseFlags } from '../key-options.ts';
import { addScanOptions } from '../scan-options.ts';
import { paintFor, print, tell } from '../terminal.ts';

interface Flags extends ScanSources, PassphraseFlags, Claims {
  key: string;
  force?: boolean;
}

export function define(command: Command): void {
  command
    .description(`Scan a folder, then sign those same bytes and write ${SIGNATURE_FILE} into it.`)
    .argument('<folder>', 'a skill or plugin folder')
    .requiredOption('--key <file>', 'your private key: from keygen, or an OpenSSH Ed25519 key')
    .option('--publisher <name>', 'the name to sign as (default: that in the identity file beside the key)')
    .option('--release <version>', 'a version to record in the signature')
    .option('--force', 'sign even if the scan is blocked or incomplete');
  addScanOptions(addPassphraseOption(command)).action(run);
}

async function run(folder: string, flags: Flags): Promise<void> {
  const setup = await loadScanSetup(flags);
  const packet = withoutSignature(await readPacket(folder, setup.limits));
  if (packet.form !== 'folder') {
    throw new SkillwaxError('usage', `${folder} is not a folder. For a signed archive, use: skillwax pack --key`);
  }
  requireSignable(packet, flags.key);
  showAndRequirePass(await scanPacket(packet, folder, setup), flags);
  const signer = await loadSigner(flags.key, flags);
  const path = join(folder, SIGNATURE_FILE);
  writeAtomic(path, signPacket(packet, signer, signOptionsFor(flags.key, signer, flags)));
  for (const warning of [...signingWarnings(packet), ...staleScreening(packet)]) tell(warning);
  const files = counted(packet.files.filter(({ role }) => role === 'content').length, 'file');
  print(
    `Signed ${files} in ${visible(path)}\n  fingerprint  ${packet.fingerprint}\n  key id       ${signer.publicKey.id}`,
  );
}

/** The old signature is about to be replaced, so it has no part in the verdict. */
function withoutSignature(packet: Packet): Packet {
  return { ...packet, files: packet.files.filter(({ path }) => path !== SIGNATURE_FILE) };
}

function showAndRequirePass(report: Report, { force }: Flags): void {
  const paint = paintFor();
  print(`${[verdictLine(report, paint), problemsText(report, { paint })].filter(Boolean).join('\n\n')}\n\n`);
  if (report.verdict !== 'blocked' && report.verdict !== 'incomplete') return;
  if (!force)
    throw new SkillwaxError('refused', `not signed: the scan is ${report.verdict}. Fix that, or pass --force`);
  tell(`signing although the scan is ${report.verdict}. A buyer's own scan will say the same`);
}

function staleScreening(packet: Packet): string[] {
  const { screening } = verifyPacket(packet, { now: new Date() });
  return screening.state === 'other-files' ? [`${ATTESTATIONS_FILE} is about other files, and can be deleted`] : [];
}
