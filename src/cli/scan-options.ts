import type { Command } from 'commander';
import { inGroup } from './help-group.ts';
import { addSecondReadOptions } from './second-read-options.ts';
import { terminalListener } from './setup-listener.ts';
import { repeatable } from './terminal.ts';

const HEADING = 'Rules and exceptions:';

/** Pass the parsed flags, whole, to `loadScanSetup`. */
export function addScanOptions(command: Command): Command {
  return inGroup(addRuleOptions(command), HEADING, () =>
    command.option('--allowlist <file>', 'allow the findings that `accept` recorded here (repeatable)', repeatable),
  );
}

export function addRuleOptions(command: Command): Command {
  inGroup(command, HEADING, () =>
    command
      .option('--policy <file>', 'apply this policy in place of your default one')
      .option('--rules <folder>', 'add your own rules (repeatable)', repeatable)
      .option(
        '--known <index>',
        'look for altered copies of the packets that `index` recorded (repeatable)',
        repeatable,
      ),
  );
  return addSecondReadOptions(command.setOptionValue('listener', terminalListener()));
}
