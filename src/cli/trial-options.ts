import { type Command, InvalidArgumentError, Option } from 'commander';
import { MOST_RUNS } from '../trial/cases.ts';
import { TRIAL_DEFAULTS as USUAL } from '../trial/settings.ts';
import { formatOption } from './format-option.ts';
import { dollars, wholeNumber } from './numbers.ts';
import { repeatable } from './terminal.ts';

export const TRIAL_FORMATS = ['text', 'json', 'markdown', 'html'] as const;

export function addTrialOptions(command: Command): Command {
  return command
    .optionsGroup('What to run:')
    .option('--cases <file>', "use these cases in place of the skill's own (repeatable)", repeatable)
    .option('--with <folder>', 'install these skills beside it, as a buyer would have (repeatable)', repeatable)
    .option('--model <id>', `a model, or ID@EFFORT (repeatable; default: ${USUAL.model})`, repeatable)
    .option('--runs <count>', `runs of each case on each model (default: ${USUAL.runs})`, wholeNumber(1, MOST_RUNS))
    .option('--paired', 'also run each task without the skill, to show whether it helps')
    .addOption(new Option('--triggers-only', 'only see which skill is picked, even for tasks').conflicts('paired'))
    .option('--judge <id>', 'the model that grades rubrics (default: the baseline)')
    .optionsGroup('Money and time:')
    .option('--dry-run', 'show the plan, the commands and an estimate, and run nothing')
    .option('-y, --yes', "agree to the cost and to the cases' commands")
    .option('--max-cost <dollars>', 'start no run that could take this command past it', dollars)
    .option(
      '--max-run-cost <dollars>',
      `the limit for one task run (default: ${USUAL.maxRunCost}, or a quarter of --max-cost)`,
      dollars,
    )
    .option('--resume', 'keep the runs that the last trial of these files scored')
    .option('--jobs <count>', 'runs at a time', wholeNumber(1, 32), 4)
    .option('--retries <count>', 'further attempts after an error from the API', wholeNumber(0, 10), 2)
    .option('--timeout <seconds>', `time for one run (default: ${USUAL.timeout})`, wholeNumber(1, 86_400))
    .option('--max-turns <count>', `turns for one task run (default: ${USUAL.maxTurns})`, wholeNumber(1, 1000))
    .optionsGroup('The agent:')
    .option('--agent-command <path>', 'Claude Code, or a program that behaves like it (default: claude)')
    .option('--allow-shell', 'let it run commands on this machine, as you')
    .option('--allow-hooks', "let the skills' hooks run on this machine, as you")
    .optionsGroup('What exits 1:')
    .option('--min-hit-rate <share>', `picked less often than this (default: ${USUAL.minHitRate})`, share)
    .option(
      '--max-wrong-picks <share>',
      `picked on more near-misses than this (default: ${USUAL.maxWrongPicks})`,
      share,
    )
    .option('--min-pass-rate <share>', 'fewer task runs passed than this', share)
    .option('--baseline <id>', 'the model that the others are held to (default: the first)')
    .option('--max-regression <share>', `further than this below the baseline (default: ${USUAL.maxRegression})`, share)
    .optionsGroup('Results:')
    .addOption(formatOption(TRIAL_FORMATS))
    .option('-o, --output <file>', 'write the report to this file, and still show the table')
    .option('--record', 'store a summary in the skill, for buyers to see as "tested on"')
    .optionsGroup('The scan that comes first:');
}

function share(text: string): number {
  const value = text.endsWith('%') ? Number(text.slice(0, -1)) / 100 : Number(text);
  if (/^\d*\.?\d+%?$/.test(text) && value <= 1) return value;
  throw new InvalidArgumentError('It must be a share, such as 0.8 or 80%.');
}
