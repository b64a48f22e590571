import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { type AuthorCheck, authorCheck } from '../../check/author.ts';
import { type Contender, competitionAmong, contendersIn } from '../../check/competing.ts';
import { describePlatformFacts } from '../../check/platforms.ts';
import { counted } from '../../formats/words.ts';
import { type Report, SkillwaxError } from '../../model.ts';
import { findPackets } from '../../node/fs/find-packets.ts';
import { applyRepair, planFix } from '../../node/fs/fix-folder.ts';
import { readPacket } from '../../node/fs/read-packet.ts';
import { checkText } from '../../report/check.ts';
import { repairDiff } from '../../report/repair.ts';
import type { ScanSetup } from '../../scan.ts';
import { loadScanSetup } from '../../workflows/scan/scan-setup.ts';
import { type AuthorFlags, addPlatformOption, authorChecks, isPlatformNote } from '../author-options.ts';
import { addReportOptions, runScan, type ScanFlags } from '../run-scan.ts';
import { paintFor, tell } from '../terminal.ts';

interface Flags extends ScanFlags, AuthorFlags {
  fix?: boolean;
  dryRun?: boolean;
}

export function define(command: Command): void {
  command
    .description('Scan your skill, and say where it will load, what would ship and how its description could improve.')
    .argument('<folder...>', 'a skill, a plugin, or a folder of them')
    .option('--fix', "first repair SKILL.md's quoting, byte-order mark and file name case, and show the diff")
    .option('--dry-run', "show --fix's diff, and write nothing");
  addReportOptions(addPlatformOption(command)).action(run);
}

async function run(targets: string[], flags: Flags): Promise<void> {
  const setup = await loadScanSetup(flags);
  const { paths } = await findPackets(targets);
  const renamed = flags.fix || flags.dryRun ? await fix(paths, setup, flags) : new Map<string, string>();
  const asNow = (path: string): string => renamed.get(path) ?? path;
  await runScan(targets.map(asNow), flags, {
    adjustments: [authorChecks(flags, competitionAmong(await contendersAt(paths.map(asNow), setup)))],
    extend: (report, packet) => ({
      ...report,
      findings: report.findings.filter((finding) => flags.format !== 'text' || !isPlatformNote(finding)),
      ...authorCheck(packet),
      platformFacts: describePlatformFacts(),
    }),
    after: (report, paint) => ('platforms' in report ? checkText(report as Report & AuthorCheck, paint) : ''),
  });
}

async function contendersAt(paths: readonly string[], { limits }: ScanSetup): Promise<Contender[]> {
  const contenders: Contender[] = [];
  for (const path of paths) {
    // The scan that follows reports a packet that cannot be read.
    const packet = await readPacket(path, limits).catch(() => null);
    if (packet) contenders.push(...contendersIn(packet, path));
  }
  return contenders;
}

/** Gives the new path of each target that was itself the file renamed. */
async function fix(
  paths: readonly string[],
  setup: ScanSetup,
  { dryRun, format }: Flags,
): Promise<Map<string, string>> {
  const stream = format === 'text' ? process.stdout : process.stderr;
  const renamed = new Map<string, string>();
  let count = 0;
  for (const path of paths) {
    const packet = await readPacket(path, setup.limits);
    if (packet.form === 'archive') throw new SkillwaxError('usage', `${path} is an archive. Use --fix on its folder`);
    const { repairs, withheld } = await planFix(packet, setup);
    const folder = packet.form === 'file' ? dirname(path) : path;
    for (const repair of repairs) {
      if (!dryRun) applyRepair(folder, repair);
      if (!dryRun && packet.form === 'file' && repair.path !== repair.file.path)
        renamed.set(path, join(folder, repair.path));
      stream.write(`${repairDiff(folder, repair, setup.rules, paintFor(stream))}\n\n`);
    }
    for (const { file } of withheld)
      tell(`${folder}/${file.path} is left as it is: repairing it would hide a security finding`);
    count += repairs.length;
  }
  const done = dryRun
    ? `Would repair ${counted(count, 'file')}. Nothing was written.`
    : `Repaired ${counted(count, 'file')}.`;
  stream.write(`${count === 0 ? 'Nothing that --fix can repair.' : done}\n\n`);
  return renamed;
}
