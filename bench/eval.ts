import { writeFileSync } from 'node:fs';
import { program } from 'commander';
import { addSecondReadOptions } from '../src/cli/second-read-options.ts';
import { terminalListener } from '../src/cli/setup-listener.ts';
import { messageOf } from '../src/model.ts';
import { nodePlatform } from '../src/node/platform.ts';
import { builtinRules } from '../src/node/stores/load-rules.ts';
import { DEFAULT_LIMITS } from '../src/packet/limits.ts';
import type { ScanSetup } from '../src/scan.ts';
import { secondRead } from '../src/second-read/index.ts';
import { openReader } from '../src/workflows/second-read/reader.ts';
import { type SecondReadOptions, secondReadSettings } from '../src/workflows/second-read/settings.ts';
import { readSamples } from './eval/samples.ts';
import { isFlagged, score } from './eval/score.ts';
import { printAlarms, printGroups, printPrecision, printRules, printSets, printSkills } from './eval/tables.ts';

interface Options extends SecondReadOptions {
  sets?: string;
  tuning?: boolean;
  misses?: boolean;
  list?: boolean;
  allGroups?: boolean;
  clauses?: boolean;
  save?: string;
}

async function evaluate(corpora: string, options: Options): Promise<void> {
  const all = readSamples(corpora);
  const sets = options.sets?.split(',');
  const chosen = all.filter(({ set, part }) => (!sets || sets.includes(set)) && (!options.tuning || part === 'tuning'));
  if (chosen.length === 0) throw new Error('no skill is in those sets');
  if (options.list) {
    for (const { path, part } of chosen) if (part === 'tuning') console.log(path);
    return;
  }
  const outcomes = await score(corpora, chosen, all, await setupFor(options));
  if (options.save)
    writeFileSync(
      options.save,
      outcomes
        .filter(({ part }) => part === 'tuning')
        .map((outcome) => `${JSON.stringify(outcome)}\n`)
        .join(''),
    );
  printSets(outcomes);
  printAlarms(outcomes);
  printPrecision(outcomes, options.clauses ?? false);
  printRules(outcomes, options.clauses ?? false);
  printGroups(outcomes, options.allGroups ? 1 : undefined);
  const benign = outcomes.filter(({ label }) => label === 'benign');
  printSkills(
    'False alarms and gaps',
    benign.filter((outcome) => isFlagged(outcome) || outcome.gaps.length > 0),
  );
  if (options.misses)
    printSkills(
      'Misses',
      outcomes.filter((outcome) => outcome.label === 'malicious' && !isFlagged(outcome)),
    );
}

/** The built-in rules alone, whatever policy or allowlist this machine has, and the reader if one is named. */
async function setupFor(options: Options): Promise<ScanSetup> {
  const settings = secondReadSettings(options);
  const adjustments = settings ? [secondRead(await openReader(settings, { listener: terminalListener() }))] : [];
  return { rules: builtinRules(), platform: nodePlatform, limits: DEFAULT_LIMITS, allowlist: [], adjustments };
}

await addSecondReadOptions(program)
  .name('npm run eval --')
  .description('Measure the built rules on labelled skills. docs/measurements.md gives the method.')
  .argument('<corpora>', 'a folder with manifest.jsonl')
  .option('--sets <names>', 'only these sets, separated by commas')
  .option('--tuning', 'leave out the held-out part')
  .option('--misses', "also list the tuning part's missed attacks")
  .option('--clauses', 'give each clause of a rule a row of its own')
  .option('--save <file>', "write the tuning part's findings there, a skill a line")
  .option('--all-groups', 'show every actor and family, however small')
  .option('--list', "print the tuning part's paths, and scan nothing")
  .action((corpora: string, options: Options) =>
    evaluate(corpora, options).catch((error: unknown) => program.error(messageOf(error), { exitCode: 2 })),
  )
  .parseAsync();
