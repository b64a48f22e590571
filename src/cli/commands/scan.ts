import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { addReportOptions, runScan, type ScanFlags } from '../run-scan.ts';
import { wholeNumber } from '../scan-options.ts';

export function define(command: Command): void {
  command
    .description('Read every file of each packet, and report findings, gaps and capabilities. Nothing is run.')
    .argument('<target...>', 'skills, plugins, archives, or folders to search for them');
  addReportOptions(command)
    .option(
      '-j, --jobs <count>',
      'scan with at most this many threads (default: one for each core)',
      wholeNumber(1, 256),
    )
    .action(async (targets: string[], flags: ScanFlags) => {
      await runScan(targets, { jobs: availableParallelism(), ...flags });
    });
}
