import { type Command, Option } from 'commander';
import { SkillwaxError } from '../../model.ts';
import { installTargets, type TargetOptions } from '../../workflows/install/install-targets.ts';
import { restore } from '../../workflows/install/restore.ts';
import type { FormatFlag } from '../each-result.ts';
import { formatOption } from '../format-option.ts';
import { addInstallOptions, addPlaceOptions } from '../install-options.ts';
import { runInstall } from '../run-install.ts';
import { addScanOptions } from '../scan-options.ts';
import { repeatable } from '../terminal.ts';
import { addVerifyOptions } from '../verify-options.ts';

export function define(command: Command): void {
  command
    .description('Verify and scan packets, show what they can do, and install those same bytes.')
    .argument('[target...]', 'a folder, an archive, the https URL of an archive, or a git URL');
  addPlaceOptions(command, 'install into')
    .option('--ref <ref>', 'the branch, tag or full commit id to take from a git URL')
    .option('--skill <name>', 'pick a skill or plugin of many, by its name or path (repeatable)', repeatable)
    .addOption(new Option('--all', 'take every skill and plugin of each target').conflicts('skill'))
    .option('--lock <file>', "also record in this project's lock; with no target, restore what it lists");
  addScanOptions(addInstallOptions(addVerifyOptions(command)))
    .option('--dry-run', 'show and decide, and install nothing')
    .addOption(formatOption())
    .action(run);
}

function run(targets: string[], flags: TargetOptions & FormatFlag): Promise<void> {
  return runInstall(flags, 'installed', (installer) => {
    if (targets.length > 0) return installTargets(targets, flags, installer);
    if (!installer.project) throw new SkillwaxError('usage', 'say what to install, or give --lock FILE to restore it');
    const stray = (['ref', 'skill', 'all', 'expect'] as const).find((flag) => flags[flag] !== undefined);
    if (stray) throw new SkillwaxError('usage', `--${stray} needs a target. The lock says what to restore`);
    return restore(installer.project, flags, installer);
  });
}
