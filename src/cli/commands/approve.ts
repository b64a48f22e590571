import type { Command } from 'commander';
import { loadVerifyOptions } from '../../node/stores/trust/load-trust.ts';
import { approvalText, approveResultText } from '../../report/install-text.ts';
import { type Approvable, type ApproveOptions, approve } from '../../workflows/audit/approve.ts';
import { loadScanSetup, policiesField, type ScanInputs } from '../../workflows/scan/scan-setup.ts';
import { asker, type FormatFlag, printEach } from '../each-result.ts';
import { formatOption } from '../format-option.ts';
import { CONSENT_HELP, VERBOSE_HELP } from '../install-options.ts';
import { addScanOptions } from '../scan-options.ts';
import { paintFor, print } from '../terminal.ts';

export function define(command: Command): void {
  command
    .description('Record installed skills as they are now, so that audit and the load hook notice any later change.')
    .argument('<skill-folder...>', 'installed skills, plugins or command files')
    .option('--lock <file>', "also record in this project's lock")
    .option('--accept-screened', CONSENT_HELP.acceptScreened)
    .option('-v, --verbose', VERBOSE_HELP)
    .option('-y, --yes', 'do not ask');
  addScanOptions(command).addOption(formatOption()).action(run);
}

async function run(targets: string[], flags: ApproveOptions & ScanInputs & FormatFlag): Promise<void> {
  const { format } = flags;
  const checker = { verify: loadVerifyOptions(), setup: await loadScanSetup(flags) };
  const show =
    format === 'text' ? (one: Approvable) => print(`${approvalText(one, paintFor(), flags.verbose)}\n\n`) : undefined;
  const results = approve(targets, { ...flags, show, ask: asker(flags) }, checker);
  await printEach(results, { format, done: 'approved', textOf: approveResultText, head: policiesField(checker.setup) });
}
