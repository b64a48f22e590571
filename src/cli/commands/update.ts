import type { Command } from 'commander';
import type { PlaceOptions } from '../../workflows/install/install-targets.ts';
import type { InstallOptions } from '../../workflows/install/installer.ts';
import { update } from '../../workflows/install/update.ts';
import type { FormatFlag } from '../each-result.ts';
import { formatOption } from '../format-option.ts';
import { addInstallOptions, addPlaceOptions } from '../install-options.ts';
import { runInstall } from '../run-install.ts';
import { addScanOptions } from '../scan-options.ts';
import { addVerifyOptions } from '../verify-options.ts';

export function define(command: Command): void {
  command
    .description('Fetch installed skills from their sources again, show what changed, and install it as install would.')
    .argument('[name...]', 'skills by name or path (default: all in the lock)')
    .option('--lock <file>', "update the skills in this project's lock, and record there")
    .option('--dry-run', 'show what is outdated, and install nothing');
  addScanOptions(addInstallOptions(addVerifyOptions(addPlaceOptions(command, 'only those in'))))
    .addOption(formatOption())
    .action((names: string[], flags: InstallOptions & PlaceOptions & FormatFlag) =>
      runInstall(flags, 'updated', (installer) => update(names, flags, installer)),
    );
}
