import type { Command } from 'commander';
import { SkillwaxError } from '../../model.ts';
import type { Selection } from '../../node/fs/select-files.ts';
import { checkText, withoutPlatformNotes } from '../../report/check.ts';
import { packedText, scanSummaryText, selectionLines } from '../../report/publish.ts';
import type { AuthorFlags, CheckReport } from '../../workflows/check/author-checks.ts';
import { pack } from '../../workflows/publish/pack.ts';
import { PackPlaces } from '../../workflows/publish/pack-places.ts';
import { loadScanSetup, policiesField, type ScanInputs } from '../../workflows/scan/scan-setup.ts';
import { addPlatformOption } from '../author-options.ts';
import { addClaimOptions, type SigningFlags, signingKeyFor } from '../claim-options.ts';
import { addFormatOption, type FormatFlag, runEach } from '../run-each.ts';
import { addScanOptions } from '../scan-options.ts';
import { paintFor, print, repeatable, tell } from '../terminal.ts';

interface Flags extends ScanInputs, SigningFlags, AuthorFlags, FormatFlag {
  out: string;
  key?: string;
  exclude?: string[];
  overwrite?: boolean;
}

export function define(command: Command): void {
  command
    .description(
      'Check each folder, write it as an archive that the same files always reproduce, and print text for its listing.',
    )
    .argument('<folder...>', 'skill or plugin folders; with --out FOLDER/, also folders to search for them')
    .requiredOption('-o, --out <path>', 'a .skill, .zip or .tar.gz to write, or FOLDER/ for one NAME.skill each')
    .option(
      '--exclude <pattern>',
      'leave out matching files and folders, such as .env or "drafts/*.md" (repeatable)',
      repeatable,
    )
    .option('--overwrite', 'replace a file that is not an earlier release of the same skill')
    .option('--key <file>', 'sign the archive with this private key; the folder is not changed');
  addScanOptions(addFormatOption(addPlatformOption(addClaimOptions(command)))).action(run);
}

async function run(targets: string[], flags: Flags): Promise<void> {
  const places = new PackPlaces(flags.out);
  if (!flags.key && (flags.publisher ?? flags.release))
    throw new SkillwaxError('usage', '--publisher and --release need --key');
  const setup = await loadScanSetup(flags);
  const folders = await places.foldersIn(targets);
  const key = flags.key ? await signingKeyFor(flags.key, flags, folders) : null;
  const isText = flags.format === 'text';
  const onSelected = (selection: Selection): void => showSelection(selection, isText);
  await runEach(folders, flags, {
    head: policiesField(setup),
    run: (folder, keep) =>
      pack(folder, { ...flags, places, key, setup, onSelected, onCheck: isText ? showCheck : keep }),
    text: (packed) => packedText(packed, paintFor()) + (folders.length > 1 ? '\n\n' : ''),
  });
}

function showSelection(selection: Selection, isText: boolean): void {
  for (const pattern of selection.unused)
    tell(`--exclude ${pattern} matches nothing in ${selection.packet.folderName}`);
  const lines = selectionLines(selection);
  if (isText && lines.length > 0) print(`${lines.join('\n')}\n\n`);
}

function showCheck(report: CheckReport): void {
  print(scanSummaryText(withoutPlatformNotes(report), paintFor(), checkText(report, paintFor())));
}
