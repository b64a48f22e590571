import { userInfo } from 'node:os';
import type { Command } from 'commander';
import { GAP_RULE } from '../../decide/gaps.ts';
import { SkillwaxError } from '../../model.ts';
import { gapsText, itemsText, outcomeText } from '../../report/accept-text.ts';
import { type AcceptOptions, accept } from '../../workflows/accept/accept.ts';
import { checkAcceptOptions } from '../../workflows/accept/options.ts';
import { walking } from '../accept-walk.ts';
import { checkWritable } from '../output.ts';
import { addRuleOptions } from '../scan-options.ts';
import { addSourceOptions } from '../source-options.ts';
import { canPrompt, paintFor, print } from '../terminal.ts';

export function define(command: Command): void {
  command
    .description(
      'Walk through open findings, and record those that you accept. Each holds until a byte of its file changes.',
    )
    .argument('<target...>', 'a packet, or a folder or repository of them')
    .option('--reason <text>', 'why it is acceptable; reports show this')
    .option('--all', 'accept every open finding with --reason, or with --rule every file in which it is found')
    .option('--again', 'accept each line that reopened because its file changed, with the earlier reason')
    .option('--rule <id>', "accept only this rule's findings, without asking")
    .option('--path <path>', 'the file, as the report names it; needed when the rule is found in several')
    .option('--reviewer <name>', 'who reviewed it (default: your user name)')
    .option('--allowlist <file>', 'the allowlist to add to (default: your own, which every scan applies)')
    .option('--expires <day>', 'the last day on which it holds, as YYYY-MM-DD')
    .option('--this-packet', 'hold for this exact packet only, not wherever the file appears')
    .option('--expect <fingerprint>', 'refuse unless this is the packet that you reviewed');
  addRuleOptions(addSourceOptions(command)).action(run);
}

async function run(typed: string[], flags: AcceptOptions): Promise<void> {
  checkAcceptOptions(flags);
  if (flags.allowlist !== undefined) checkWritable(flags.allowlist, typed);
  const options = { ...flags, reviewer: flags.reviewer?.trim() || userName() };
  const isNamed = flags.rule !== undefined || flags.all || flags.again;
  const isWalk = !isNamed && canPrompt();
  const accepted = await (isWalk
    ? walking(flags.reason, (ask) => accept(typed, options, ask))
    : accept(typed, options));
  const paint = paintFor();
  if (flags.rule === GAP_RULE) return print(gapsText(accepted, paint));
  if (isNamed || isWalk)
    return print([...(isWalk ? [] : itemsText(accepted.taken, paint)), outcomeText(accepted, paint)].join('\n\n'));
  print([...itemsText(accepted.left, paint), outcomeText(accepted, paint)].join('\n\n'));
  if (accepted.left.length > 0) {
    throw new SkillwaxError(
      'refused',
      'there is no terminal to ask at. Give --all and --reason, or --again, or --rule',
    );
  }
}

/** A container's user may have no name. */
function userName(): string | undefined {
  try {
    return userInfo().username;
  } catch {
    return undefined;
  }
}
