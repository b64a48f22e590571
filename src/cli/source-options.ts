import type { Command } from 'commander';
import { DEFAULT_TIMEOUT_SECONDS } from '../node/sources/timeout.ts';
import { inGroup } from './help-group.ts';
import { wholeNumber } from './numbers.ts';

const HEADING = 'Repositories and downloads:';

/** How targets are fetched and picked from. Pass the parsed flags to `withTargets`. */
export function addSourceOptions(command: Command): Command {
  inGroup(command, HEADING, () =>
    command
      .option('--ref <ref>', 'the branch, tag or commit of a git URL')
      .option('--skill <name>', 'pick one skill or plugin of many, by its name or its folder')
      .option('--fetch-remote', 'also fetch the plugins that a marketplace file lists in other repositories'),
  );
  return addFetchLimits(command);
}

export function addFetchLimits(command: Command): Command {
  return inGroup(command, HEADING, () =>
    command
      .option('--max-download <MiB>', "the most to fetch (default: what a packet's limits allow)", wholeNumber(1, 2048))
      .option('--timeout <seconds>', 'the longest to fetch for', wholeNumber(1, 86_400), DEFAULT_TIMEOUT_SECONDS),
  );
}
