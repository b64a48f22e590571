import type { Command } from 'commander';
import { SkillwaxError } from '../../model.ts';
import { SIGNATURE_FILE } from '../../packet/names.ts';
import { scanSummaryText, signedText } from '../../report/publish.ts';
import { sign } from '../../workflows/publish/sign.ts';
import { loadScanSetup, policiesField, type ScanInputs } from '../../workflows/scan/scan-setup.ts';
import { addClaimOptions, type SigningFlags, signingKeyFor } from '../claim-options.ts';
import { addFormatOption, type FormatFlag, runEach } from '../run-each.ts';
import { addScanOptions } from '../scan-options.ts';
import { paintFor, print } from '../terminal.ts';

interface Flags extends ScanInputs, SigningFlags, FormatFlag {
  key: string;
  force?: boolean;
  out?: string;
  overwrite?: boolean;
}

export function define(command: Command): void {
  command
    .description(`Scan each folder or archive, then sign those same bytes and write ${SIGNATURE_FILE} into it.`)
    .argument('<target...>', 'skill or plugin folders, or archives to sign again')
    .requiredOption('--key <file>', 'your private key: from keygen, or an OpenSSH Ed25519 key')
    .option('-o, --out <file>', 'for one archive: write the signed copy here, and leave the original')
    .option('--overwrite', 'let --out replace a file that is not a release of the same skill')
    .option('--force', 'sign even if the scan is blocked or incomplete, or an archive no longer matches its signature');
  addScanOptions(addFormatOption(addClaimOptions(command))).action(run);
}

async function run(targets: string[], flags: Flags): Promise<void> {
  if (flags.out !== undefined && targets.length > 1) throw new SkillwaxError('usage', '--out takes one archive');
  const setup = await loadScanSetup(flags);
  const key = await signingKeyFor(flags.key, flags, targets);
  await runEach(targets, flags, {
    head: policiesField(setup),
    run: (target, keep) =>
      sign(target, {
        ...flags,
        key,
        setup,
        onScan: (report) => (flags.format === 'text' ? print(scanSummaryText(report, paintFor())) : keep(report)),
      }),
    text: (signed) => signedText(signed) + (targets.length > 1 ? '\n\n' : ''),
  });
}
