import { userInfo } from 'node:os';
import type { Command } from 'commander';
import { GAP_RULE } from '../../decide/gaps.ts';
import { visible } from '../../formats/visible.ts';
import { counted } from '../../formats/words.ts';
import { SkillwaxError } from '../../model.ts';
import { isDay } from '../../policy/allowlist-file.ts';
import type { Paint } from '../../report/paint.ts';
import { countOf } from '../../report/tally.ts';
import { verdictLine } from '../../report/text.ts';
import { gapText } from '../../report/text-findings.ts';
import { type Accepted, type AcceptOptions, accept } from '../../workflows/accept/accept.ts';
import type { Item } from '../../workflows/accept/open-findings.ts';
import { today } from '../../workflows/scan/scan-setup.ts';
import { itemText, walking } from '../accept-walk.ts';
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
  checkFlags(flags);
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

function checkFlags({ rule, reason, expires, path, all, again }: AcceptOptions): void {
  const fault =
    (reason?.trim() === '' && '--reason is empty') ||
    (reason === undefined && (rule !== undefined || all) && `${all ? '--all' : '--rule'} needs --reason`) ||
    (reason !== undefined &&
      again &&
      !all &&
      rule === undefined &&
      '--again uses the earlier reasons. To give the rest --reason, add --all') ||
    (path !== undefined && all && 'give --path or --all, not both') ||
    (path !== undefined && rule === undefined && '--path needs --rule') ||
    (expires !== undefined && !isDay(expires) && `--expires must be a day, as YYYY-MM-DD, and is "${expires}"`) ||
    (expires !== undefined && expires < today() && `--expires ${expires} is in the past`);
  if (fault) throw new SkillwaxError('usage', fault);
}

/** A container's user may have no name. */
function userName(): string | undefined {
  try {
    return userInfo().username;
  } catch {
    return undefined;
  }
}

function itemsText(items: readonly Item[], paint: Paint): string[] {
  const isOnePacket = items.every(({ folder, report }) => folder === '' && report === items[0]?.report);
  return items.map((item, index) => {
    const isFirst = !isOnePacket && item.report !== items[index - 1]?.report;
    return `${isFirst ? `${paint('bold', visible(item.report.target))}\n` : ''}${itemText(item, paint)}`;
  });
}

function outcomeText({ allowlist, taken, left, reports }: Accepted, paint: Paint): string {
  if (reports.length === 0) return 'No finding is open.';
  const count = (items: readonly Item[]): string =>
    counted(countOf(items.flatMap(({ findings }) => findings)), 'finding');
  return [
    taken.length > 0 ? `Accepted ${count(taken)}, recorded in ${visible(allowlist)}.` : 'Nothing was accepted.',
    ...(left.length > 0 ? [`Left open: ${count(left)}.`] : []),
    ...reports.map((report) => verdictLine(report, paint)),
  ].join('\n');
}

function gapsText({ allowlist, reports }: Accepted, paint: Paint): string {
  const gaps = reports.flatMap((report) => report.gaps);
  return [
    ...gaps.map((gap) => gapText(gap, paint)),
    '',
    `Accepted ${counted(gaps.length, 'gap')} for these exact files, recorded in ${visible(allowlist)}.`,
    'That counts for install, approve, audit and the hook. A scan stays incomplete, and a gate still rejects it.',
  ].join('\n');
}
