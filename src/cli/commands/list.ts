import type { Command } from 'commander';
import { toJson } from '../../formats/visible.ts';
import { listText } from '../../report/list-text.ts';
import { TOOL } from '../../tool.ts';
import { type ListOptions, list } from '../../workflows/install/list.ts';
import { type FormatFlag, shortened } from '../each-result.ts';
import { formatOption } from '../format-option.ts';
import { addPlaceOptions } from '../install-options.ts';
import { paintFor, print } from '../terminal.ts';

export function define(command: Command): void {
  command
    .description('List the skills that you installed or approved, with their sources.')
    .option('--lock <file>', "list this project's lock, not your own");
  addPlaceOptions(command, 'only those in').addOption(formatOption()).action(run);
}

async function run(flags: ListOptions & FormatFlag): Promise<void> {
  const packets = await list(flags);
  print(
    flags.format === 'json'
      ? toJson({ schemaVersion: 1, tool: TOOL, packets }, 2)
      : listText(packets, shortened, paintFor()),
  );
}
