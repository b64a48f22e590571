import type { Command } from 'commander';

/** The options that `add` defines stand under `heading` in the help, unless the caller has opened a group of its own. */
export function inGroup(command: Command, heading: string, add: () => void): Command {
  const outer = command.optionsGroup();
  command.optionsGroup(outer || heading);
  add();
  return command.optionsGroup(outer);
}
