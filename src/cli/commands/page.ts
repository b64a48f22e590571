import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { SkillwaxError } from '../../model.ts';
import { fileError, readNamedFile } from '../../node/fs/files.ts';
import { packageFile } from '../../node/fs/package-root.ts';
import { writeAtomic } from '../../node/fs/write-atomic.ts';
import { tell } from '../terminal.ts';

const FILE_NAME = 'check-skill.html';

export function define(command: Command): void {
  command
    .description(
      "Write the buyer's check as one web page, which works from disk or any static host and uploads nothing.",
    )
    .option('-o, --out <file>', 'where to write it: a file, a folder, or - for stdout', FILE_NAME)
    .option('--force', 'replace a file that is already there')
    .action(run);
}

function run({ out, force }: { out: string; force?: boolean }): void {
  const page = readNamedFile(packageFile('dist', 'web', 'index.html'), "skillwax's own file");
  if (out === '-') {
    process.stdout.write(page);
    return;
  }
  const path = existsSync(out) && statSync(out).isDirectory() ? join(out, FILE_NAME) : out;
  if (!force && existsSync(path) && statSync(path).isFile()) {
    throw new SkillwaxError('usage', `${path} exists. Add --force to replace it, or name another file with --out`);
  }
  try {
    mkdirSync(dirname(path), { recursive: true });
  } catch (error) {
    throw fileError('write', path, error);
  }
  writeAtomic(path, page);
  tell(`wrote ${path}. Open it in a browser, or put it on your site as it is.`);
}
