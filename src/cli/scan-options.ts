import { type Command, InvalidArgumentError } from 'commander';
import { repeatable } from './terminal.ts';

/** Pass the parsed flags to `loadScanSetup`. */
export function addScanOptions(command: Command): Command {
  return addRuleOptions(command).option(
    '--allowlist <file>',
    'apply these reviewed exceptions (repeatable)',
    repeatable,
  );
}

export function addRuleOptions(command: Command): Command {
  return command
    .option('--policy <file>', 'apply this policy', onlyOnce)
    .option('--rules <folder>', 'add your own rules (repeatable)', repeatable);
}

/** Commander would keep the last and silently drop the other. */
export function onlyOnce(value: string, earlier?: string): string {
  if (earlier === undefined) return value;
  throw new InvalidArgumentError('It can be given only once.');
}

/** Commander's parser for a whole number in a range. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}
