import type { Command } from 'commander';
import { checkText, withoutPlatformNotes } from '../../report/check.ts';
import { repairDiff, repairSummary } from '../../report/repair.ts';
import type { ScanSetup } from '../../scan.ts';
import {
  type AuthorFlags,
  authorChecks,
  type CheckReport,
  checkReport,
  competitionAt,
} from '../../workflows/check/author-checks.ts';
import { fixTargets } from '../../workflows/check/fix.ts';
import { loadScanSetup } from '../../workflows/scan/scan-setup.ts';
import { addPlatformOption } from '../author-options.ts';
import { addReportOptions, runScan, type ScanFlags } from '../run-scan.ts';
import { paintFor, tell } from '../terminal.ts';

interface Flags extends ScanFlags, AuthorFlags {
  fix?: boolean;
  dryRun?: boolean;
}

export function define(command: Command): void {
  command
    .description('Scan your skill, and say where it will load, what would ship and how its description could improve.')
    .argument('<folder...>', 'a skill, a plugin, a folder of them, an archive, or a git or https URL')
    .option('--fix', "first repair SKILL.md's quoting, byte-order mark and file name case, and show the diff")
    .option('--dry-run', "show --fix's diff, and write nothing");
  addReportOptions(addPlatformOption(command)).action(run);
}

async function run(given: string[], flags: Flags): Promise<void> {
  const targets = flags.fix || flags.dryRun ? await fixAndShow(given, await loadScanSetup(flags), flags) : given;
  await runScan(targets, flags, async (packets) => ({
    adjustments: [authorChecks(flags, await competitionAt(packets))],
    extend: (report, packet) => checkReport(flags.format === 'text' ? withoutPlatformNotes(report) : report, packet),
    after: (report, paint) => ('platforms' in report ? checkText(report as CheckReport, paint) : ''),
  }));
}

async function fixAndShow(given: string[], setup: ScanSetup, { dryRun = false, format }: Flags): Promise<string[]> {
  const stream = format === 'text' ? process.stdout : process.stderr;
  const { targets, repaired } = await fixTargets(given, {
    setup,
    dryRun,
    onRepair: (folder, repair) => stream.write(`${repairDiff(folder, repair, setup.rules, paintFor(stream))}\n\n`),
    onWithheld: (folder, { file }) =>
      tell(`${folder}/${file.path} is left as it is: repairing it would hide a security finding`),
  });
  stream.write(`${repairSummary(repaired, dryRun)}\n\n`);
  return targets;
}
