import type { Command } from 'commander';
import { removeResultText } from '../../report/install-text.ts';
import { type RemoveOptions, remove } from '../../workflows/install/remove.ts';
import { asker, type FormatFlag, printEach } from '../each-result.ts';
import { formatOption } from '../format-option.ts';
import { addPlaceOptions } from '../install-options.ts';

export function define(command: Command): void {
  command
    .description('Delete installed skills and their entries in the lock. It asks before it deletes your edits.')
    .argument('<name...>', 'skills by name or path')
    .option('--lock <file>', 'remove from this project and its lock')
    .option('-y, --yes', 'do not ask, even where edits would be lost');
  addPlaceOptions(command, 'only from').addOption(formatOption()).action(run);
}

async function run(names: string[], flags: RemoveOptions & FormatFlag): Promise<void> {
  const results = remove(names, { ...flags, ask: asker(flags) });
  await printEach(results, { format: flags.format, done: 'removed', textOf: removeResultText });
}
