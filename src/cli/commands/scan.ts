import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { wholeNumber } from '../numbers.ts';
import { addReportOptions, runScan, type ScanFlags } from '../run-scan.ts';

export function define(command: Command): void {
  command
    .description('Read every file of each packet, and report findings, gaps and capabilities. Nothing is run.')
    .argument('<target...>', 'skills, plugins, archives, folders to search for them, or git or https URLs');
  addReportOptions(command)
    .option(
      '-j, --jobs <count>',
      'scan with at most this many threads (default: one for each core)',
      wholeNumber(1, 256),
    )
    .option('--baseline <file>', "show only what an earlier scan's JSON or JSON lines do not have")
    .action(async (targets: string[], flags: ScanFlags) => {
      await runScan(targets, { jobs: availableParallelism(), ...flags });
    });
}
