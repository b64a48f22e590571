import type { Command } from 'commander';
import { visible } from '../../formats/visible.ts';
import { counted } from '../../formats/words.ts';
import { type IndexOptions, indexTargets } from '../../workflows/lineage/index-targets.ts';
import { checkWritable } from '../output.ts';
import { Progress } from '../progress.ts';
import { addSourceOptions } from '../source-options.ts';
import { print, repeatable, tell } from '../terminal.ts';

const EXIT_INCOMPLETE = 3;

export function define(command: Command): void {
  command
    .description('Record packets by their hashes, so that --known can name the original of a copy. No text is kept.')
    .argument('<source...>', 'skills, plugins, archives, folders to search for them, or git or https URLs')
    .requiredOption('-o, --out <file>', 'the index to make, or to add to');
  addSourceOptions(command)
    .option('--policy <file>', "take a packet's limits from this policy")
    .option('--rules <folder>', 'add your own rules, for the capabilities that they find (repeatable)', repeatable)
    .option(
      '--trust <file>',
      "more keys, for another tool's signature that does not carry its own (repeatable)",
      repeatable,
    )
    .option('--root-cert <pem>', 'a root certificate for such signatures (repeatable)', repeatable)
    .action(run);
}

async function run(sources: string[], flags: IndexOptions): Promise<void> {
  checkWritable(flags.out, sources);
  let progress: Progress | undefined;
  const { added, alreadyThere, leftOut, total } = await indexTargets(sources, flags, (done, count) => {
    progress ??= new Progress(count);
    progress.update(done);
  });
  for (const { target, reason } of leftOut) tell(`left out ${target}: ${reason.replace(/^\.: /, '')}`);
  if (leftOut.length > 0) process.exitCode = EXIT_INCOMPLETE;
  const again = alreadyThere > 0 ? ` (${counted(alreadyThere, 'was', 'were')} already there)` : '';
  print(`Added ${counted(added, 'packet')}${again}. ${visible(flags.out)} now holds ${counted(total, 'packet')}.`);
}
