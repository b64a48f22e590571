import type { Command } from 'commander';
import { toJson } from '../../formats/visible.ts';
import { loadVerifyOptions, type VerifyInputs } from '../../node/stores/trust/load-trust.ts';
import { type Audit, auditJson, problemsOf } from '../../report/audit-json.ts';
import { auditText } from '../../report/audit-text.ts';
import { audit } from '../../workflows/audit/audit.ts';
import { loadScanSetup, type ScanInputs } from '../../workflows/scan/scan-setup.ts';
import { type FormatFlag, shortened } from '../each-result.ts';
import { formatOption } from '../format-option.ts';
import { Progress } from '../progress.ts';
import { addScanOptions } from '../scan-options.ts';
import { paintFor, print, repeatable } from '../terminal.ts';
import { addTrustOptions } from '../verify-options.ts';

interface Flags extends VerifyInputs, ScanInputs, FormatFlag {
  lock?: string;
}

const EXIT_FAILED = 1;
const EXIT_INCOMPLETE = 3;

export function define(command: Command): void {
  command
    .description("Check installed skills and plugins against their signatures, the lock and today's rules.")
    .argument('[folder...]', "skills or folders of them (default: every known agent's, and all in the lock)")
    .option('--lock <file>', 'check one project, and fail on a skill that is changed, missing or not in this lock')
    .option('--key <pub>', 'count only this signer as trusted (repeatable)', repeatable);
  addScanOptions(addTrustOptions(command)).addOption(formatOption()).action(run);
}

async function run(folders: string[], flags: Flags): Promise<void> {
  const checker = { verify: loadVerifyOptions(flags), setup: await loadScanSetup(flags) };
  let progress: Progress | undefined;
  const onProgress = (done: number, total: number): void => {
    progress ??= new Progress(total);
    progress.update(done);
  };
  const result = await audit(folders, { lock: flags.lock, onProgress }, checker);
  process.exitCode = exitCodeOf(result);
  print(flags.format === 'json' ? toJson(auditJson(result), 2) : auditText(result, shortened, paintFor()));
}

function exitCodeOf({ copies, missing, unsearched }: Audit): number {
  const problems = copies.flatMap(problemsOf);
  if (missing.length > 0 || problems.some((problem) => problem !== 'incomplete')) return EXIT_FAILED;
  return problems.length + unsearched.length > 0 ? EXIT_INCOMPLETE : 0;
}
