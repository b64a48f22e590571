import { type Command, Option } from 'commander';
import { SECOND_READ_DEFAULTS } from '../workflows/second-read/settings.ts';
import { dollars, wholeNumber } from './numbers.ts';
import { repeatable } from './terminal.ts';

export function addSecondReadOptions(command: Command): Command {
  const { secondReadMaxTokens, secondReadJobs, secondReadTimeout } = SECOND_READ_DEFAULTS;
  const options = [
    new Option(
      '--second-read <reader>',
      'also have a model read every text: claude-code[:MODEL], anthropic:MODEL, openai:MODEL or command:PROGRAM',
    ),
    new Option('--second-read-dry-run', 'send nothing; show the requests, tokens and cost'),
    new Option('--second-read-url <address>', "the server's base URL, such as http://127.0.0.1:11434/v1"),
    new Option('--second-read-max-cost <dollars>', 'start no request that could take the run past this').argParser(
      dollars,
    ),
    new Option('--second-read-price <in,out>', 'dollars for a million tokens, for a model with no list price'),
    new Option(
      '--second-read-max-tokens <count>',
      `the most to send for one packet (default: ${secondReadMaxTokens})`,
    ).argParser(wholeNumber(1, 1e10)),
    new Option('--second-read-skip <files>', 'do not send these: data, vendored or a pattern (repeatable)').argParser<
      string[]
    >(repeatable),
    new Option('--second-read-jobs <count>', `requests at a time (default: ${secondReadJobs})`).argParser(
      wholeNumber(1, 64),
    ),
    new Option('--second-read-timeout <seconds>', `time for one request (default: ${secondReadTimeout})`).argParser(
      wholeNumber(1, 3600),
    ),
  ];
  for (const option of options) command.addOption(option.helpGroup('A second read by a model:'));
  return command;
}
