import { type Command, Option } from 'commander';
import type { Adjustment } from '../judge/draft.ts';
import type { Report } from '../model.ts';
import { findPackets } from '../node/fs/find-packets.ts';
import type { Policy } from '../policy/policy.ts';
import { jsonLinesPrinter, jsonPrinter } from '../report/json.ts';
import { type Paint, plain } from '../report/paint.ts';
import { type Printer, type ScanHead, wholePrinter } from '../report/printer.ts';
import { Tally } from '../report/tally.ts';
import { outsideLines, summaryText, textPrinter } from '../report/text.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { TOOL } from '../tool.ts';
import { scanMany } from '../workflows/scan/scan-many.ts';
import { type Extension, scanPath } from '../workflows/scan/scan-path.ts';
import { type LoadedSetup, loadScanSetup, type ScanSources } from '../workflows/scan/scan-setup.ts';
import { isStdout, openOutput } from './output.ts';
import { Progress } from './progress.ts';
import { addScanOptions } from './scan-options.ts';
import { paintFor, tell } from './terminal.ts';
import { tuneV8For } from './tune-v8.ts';

const FORMATS = ['text', 'json', 'jsonl', 'sarif', 'markdown', 'html'] as const;

export interface ScanFlags extends ScanSources {
  format: (typeof FORMATS)[number];
  output?: string | undefined;
  failOn: 'warn' | 'block';
  verbose?: boolean | undefined;
  /** Threads to scan with. Extras cannot be sent to another thread, so with any there is one. */
  jobs?: number | undefined;
}

/** What a command built on `scan` adds to it. */
export interface ScanExtras {
  /** They run before the policy, so that it can change their severities. */
  adjustments?: readonly Adjustment[];
  /** Its fields appear in the packet's JSON. It is not called for a packet that could not be read. */
  extend?: Extension;
  /** Text under each packet's report, in the text format. */
  after?: (report: Report, paint: Paint) => string;
}

/** `--format`, `--output`, `--fail-on`, `--verbose`, and the options that choose rules and exceptions. */
export function addReportOptions(command: Command): Command {
  command
    .addOption(new Option('--format <format>', 'how to print').choices(FORMATS).default('text'))
    .option('-o, --output <file>', 'write the report to this file')
    .addOption(
      new Option('--fail-on <severity>', 'the least finding that exits 1').choices(['warn', 'block']).default('warn'),
    )
    .option('-v, --verbose', 'in text, list every file, capability, gap and allowed finding');
  return addScanOptions(command);
}

/** Scans every packet under the targets, prints each report as it is ready, and sets the exit code. */
export async function runScan(targets: readonly string[], flags: ScanFlags, extras: ScanExtras = {}): Promise<Tally> {
  const setup = await loadScanSetup(flags);
  const { paths, filesOutside } = await findPackets(targets);
  await tuneV8For(paths.length);
  const output = openOutput(flags.output, [...paths, ...(flags.allowlist ?? []), flags.policy ?? '']);
  const printer = await printerFor(flags, setup.rules, paths.length, extras);
  const progress = new Progress(paths.length);
  const tally = new Tally();
  tally.filesOutside = filesOutside;
  remarkOnRequirements(setup.policy);
  const watched = { ...setup, onProgress: progress.within.bind(progress) };
  for await (const report of reportsOf(paths, watched, flags, extras)) {
    tally.add(report);
    progress.clear();
    await output.write(printer.packet(report));
    progress.update(tally.packets);
  }
  process.exitCode = exitCodeOf(tally, flags.failOn);
  await output.write(printer.end(tally));
  output.close();
  summarise(tally, flags);
  return tally;
}

async function* reportsOf(
  paths: readonly string[],
  setup: LoadedSetup,
  { jobs = 1 }: ScanFlags,
  { adjustments, extend }: ScanExtras,
): AsyncGenerator<Report> {
  if (!adjustments && !extend) return yield* scanMany(paths, setup, jobs);
  const adjusted = { ...setup, adjustments: [...(adjustments ?? []), ...(setup.adjustments ?? [])] };
  for (const path of paths) yield await scanPath(path, adjusted, extend);
}

async function printerFor(flags: ScanFlags, rules: RuleSet, total: number, { after }: ScanExtras): Promise<Printer> {
  const head: ScanHead = { schemaVersion: 1, tool: TOOL, rules: { version: rules.version, digest: rules.digest } };
  switch (flags.format) {
    case 'text':
      return textPrinter(total, { paint: isStdout(flags.output) ? paintFor() : plain, verbose: flags.verbose, after });
    case 'json':
      return jsonPrinter(head);
    case 'jsonl':
      return jsonLinesPrinter(head);
    case 'markdown':
      return (await import('../report/markdown.ts')).markdownPrinter(total, rules);
    case 'sarif': {
      const { locateInRepository } = await import('../node/fs/repository-paths.ts');
      return (await import('../report/sarif.ts')).sarifPrinter(rules, locateInRepository);
    }
    case 'html': {
      const { scanHtml } = await import('../report/html/scan-html.tsx');
      return wholePrinter(head, (result) => scanHtml(result, rules));
    }
  }
}

/** A scan does not verify, and must not seem to have met what it never checked. */
function remarkOnRequirements({ require }: Policy): void {
  if (require.signature || require.trustedPublisher || require.screening) {
    tell("the policy's signature and screening requirements are not checked here: gate and install check them");
  }
}

/** On stderr, where the report itself has no summary or has gone to a file. */
function summarise(tally: Tally, { format, output }: ScanFlags): void {
  const isWanted = !isStdout(output) || (format === 'jsonl' && (tally.packets > 1 || outsideLines(tally).length > 0));
  if (isWanted) process.stderr.write(`${summaryText(tally, paintFor(process.stderr))}\n`);
}

function exitCodeOf({ verdicts }: Tally, failOn: ScanFlags['failOn']): number {
  if (verdicts.blocked > 0) return 1;
  if (verdicts.incomplete > 0) return 3;
  return verdicts['needs-review'] > 0 && failOn === 'warn' ? 1 : 0;
}
