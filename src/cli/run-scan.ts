import { type Command, Option } from 'commander';
import { counted } from '../formats/words.ts';
import { verdictOf } from '../judge/verdict.ts';
import type { Report, Verdict } from '../model.ts';
import type { Policy } from '../policy/policy.ts';
import { type Paint, plain } from '../report/paint.ts';
import { Tally } from '../report/tally.ts';
import { outsideLines, summaryText } from '../report/text.ts';
import type { Baseline } from '../workflows/scan/baseline.ts';
import { type LoadedSetup, loadScanSetup, type ScanInputs } from '../workflows/scan/scan-setup.ts';
import { reportsOf, type ScanSteps } from '../workflows/scan/scan-targets.ts';
import { type Found, type TargetOptions, type Targets, withTargets } from '../workflows/scan/targets.ts';
import { formatOption } from './format-option.ts';
import { isStdout, openOutput } from './output.ts';
import { Progress } from './progress.ts';
import { addScanOptions } from './scan-options.ts';
import { FORMATS, type Format, printerFor } from './scan-printer.ts';
import { addSourceOptions } from './source-options.ts';
import { paintFor, tell } from './terminal.ts';

export interface ScanFlags extends ScanInputs, TargetOptions {
  format: Format;
  output?: string | undefined;
  failOn: 'warn' | 'block';
  verbose?: boolean | undefined;
  jobs?: number | undefined;
  /** The output of an earlier scan. */
  baseline?: string | undefined;
}

/** What a command built on `scan` adds to it. */
export interface ScanExtras extends ScanSteps {
  /** Text under each packet's report, in the text format. */
  after?: (report: Report, paint: Paint) => string;
}

/** `--format`, `--output`, `--fail-on`, `--verbose`, and the options that choose sources, rules and exceptions. */
export function addReportOptions(command: Command): Command {
  command
    .addOption(formatOption(FORMATS))
    .option('-o, --output <file>', 'write the report to this file')
    .addOption(
      new Option('--fail-on <severity>', 'exit 1 on a finding of this severity or worse')
        .choices(['warn', 'block'])
        .default('warn'),
    )
    .option('-v, --verbose', 'in text, list every file, capability, gap and allowed finding');
  return addScanOptions(addSourceOptions(command));
}

/** Scans every packet under the targets, prints each report as it is ready, and sets the exit code. */
export async function runScan(
  typed: readonly string[],
  flags: ScanFlags,
  extras: ScanExtras | ((packets: readonly Found[], setup: LoadedSetup) => Promise<ScanExtras>) = {},
): Promise<void> {
  const setup = await loadScanSetup(flags);
  const baseline =
    flags.baseline === undefined
      ? null
      : new (await import('../workflows/scan/baseline.ts')).Baseline(
          flags.baseline,
          setup.policy.managed !== undefined,
        );
  await withTargets(typed, flags, setup.limits, async (targets) => {
    const added = typeof extras === 'function' ? await extras(targets.packets, setup) : extras;
    await printReports(targets, setup, flags, added, baseline);
  });
}

async function printReports(
  { packets, filesOutside }: Targets,
  setup: LoadedSetup,
  flags: ScanFlags,
  extras: ScanExtras,
  baseline: Baseline | null,
): Promise<void> {
  const { allowlist = [], known = [], policy = '', format, verbose } = flags;
  const inputs = [...packets.map(({ target }) => target), ...allowlist, ...known, policy, flags.baseline ?? ''];
  const output = openOutput(flags.output, inputs);
  const paint = isStdout(flags.output) ? paintFor() : plain;
  const printer = await printerFor(format, setup, packets.length, { paint, verbose, after: extras.after });
  const progress = new Progress(packets.length);
  const tally = Object.assign(new Tally(), { filesOutside });
  const verdicts: Verdict[] = [];
  remarkOnRequirements(setup.policy);
  const watched = { ...setup, onProgress: progress.within.bind(progress) };
  for await (const report of reportsOf(packets, watched, flags.jobs ?? 1, extras)) {
    const shown = baseline ? baseline.newIn(report) : report;
    // What was not read prevents a pass, whether or not it is new.
    verdicts.push(verdictOf(shown?.findings ?? [], report.gaps));
    progress.clear();
    if (shown) tally.add(shown);
    if (shown) await output.write(printer.packet(shown));
    progress.update(verdicts.length);
  }
  process.exitCode = exitCodeOf(verdicts, flags.failOn);
  const isNothingNew = tally.packets === 0 && (format === 'text' || format === 'markdown');
  await output.write(isNothingNew ? `Nothing new in ${counted(packets.length, 'packet')}.\n` : printer.end(tally));
  output.close();
  if (tally.packets > 0) summarise(tally, flags);
  if (baseline && baseline.known > 0)
    tell(
      `not shown: ${counted(baseline.known, 'open finding or gap', 'open findings or gaps')} that ${flags.baseline} has too`,
    );
}

/** A scan does not verify, and must not seem to have met what it never checked. */
function remarkOnRequirements({ require }: Policy): void {
  if (require.signature || require.trustedPublisher || require.screening) {
    tell(
      "the policy's signature and screening requirements are not checked here: gate, install, approve, audit and the hooks check them",
    );
  }
}

/** On stderr, where the report itself has no summary or has gone to a file. */
function summarise(tally: Tally, { format, output }: ScanFlags): void {
  const isWanted = !isStdout(output) || (format === 'jsonl' && (tally.packets > 1 || outsideLines(tally).length > 0));
  if (isWanted) process.stderr.write(`${summaryText(tally, paintFor(process.stderr))}\n`);
}

function exitCodeOf(verdicts: readonly Verdict[], failOn: ScanFlags['failOn']): number {
  if (verdicts.includes('blocked')) return 1;
  if (verdicts.includes('incomplete')) return 3;
  return verdicts.includes('needs-review') && failOn === 'warn' ? 1 : 0;
}
