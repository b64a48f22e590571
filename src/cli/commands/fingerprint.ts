import type { Command } from 'commander';
import { visible } from '../../formats/visible.ts';
import { manifestText } from '../../packet/manifest.ts';
import { fingerprint } from '../../workflows/publish/fingerprint.ts';
import { addFormatOption, type FormatFlag, runEach } from '../run-each.ts';

export function define(command: Command): void {
  command
    .description('Print the 64 hex digits that identify these exact files, whatever folder or archive holds them.')
    .argument('<target...>', 'folders, a SKILL.md, or .skill, .zip, .tar or .tar.gz files')
    .option('--files', "print the manifest instead: each file's SHA-256 and path");
  addFormatOption(command).action(run);
}

function run(targets: string[], flags: FormatFlag & { files?: boolean }): Promise<void> {
  return runEach(targets, flags, {
    run: fingerprint,
    text(result, target) {
      if (targets.length === 1) return flags.files ? manifestText(result.files) : result.fingerprint;
      return flags.files
        ? `${visible(target)}:\n${manifestText(result.files)}\n`
        : `${result.fingerprint}  ${visible(target)}`;
    },
  });
}
