import type { Command } from 'commander';
import { builtPage, PAGE_FILE, writePage } from '../../workflows/page.ts';
import { tell } from '../terminal.ts';

export function define(command: Command): void {
  command
    .description(
      "Write the buyer's check as one web page, which works from disk or any static host and uploads nothing.",
    )
    .option('-o, --out <path>', 'where to write it: a file, FOLDER/, or - for stdout', PAGE_FILE)
    .option('--force', 'replace a file that is already there')
    .action(run);
}

function run({ out, force = false }: { out: string; force?: boolean }): void {
  if (out === '-') process.stdout.write(builtPage());
  else tell(`wrote ${writePage(out, force)}. Open it in a browser, or put it on your site as it is.`);
}
