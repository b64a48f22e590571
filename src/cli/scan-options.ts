import type { Command } from 'commander';
import { addSecondReadOptions } from './second-read-options.ts';
import { terminalListener } from './setup-listener.ts';
import { repeatable } from './terminal.ts';

/** Pass the parsed flags, whole, to `loadScanSetup`. */
export function addScanOptions(command: Command): Command {
  return addRuleOptions(command).option(
    '--allowlist <file>',
    'apply these reviewed exceptions (repeatable)',
    repeatable,
  );
}

export function addRuleOptions(command: Command): Command {
  command
    .option('--policy <file>', 'apply this policy in place of your default one')
    .option('--rules <folder>', 'add your own rules (repeatable)', repeatable)
    .option('--known <index>', 'name the known packet that each was made from (repeatable)', repeatable)
    .setOptionValue('listener', terminalListener());
  return addSecondReadOptions(command);
}
