import type { Command } from 'commander';
import { toJson } from '../../formats/visible.ts';
import { SkillwaxError } from '../../model.ts';
import { SIGNATURE_FILE } from '../../packet/names.ts';
import { type Paint, plain } from '../../report/paint.ts';
import { money } from '../../report/trial/figures.ts';
import type { TrialPlan, TrialResult } from '../../report/trial/json.ts';
import { trialMarkdown } from '../../report/trial/markdown.ts';
import { planText, trialText } from '../../report/trial/text.ts';
import { type Prepared, planTrial, refuseReportInSkill, type TrialOptions } from '../../workflows/trial/plan.ts';
import { recordTrial, runTrial } from '../../workflows/trial/trial.ts';
import { isStdout, openOutput } from '../output.ts';
import { Progress } from '../progress.ts';
import { addScanOptions } from '../scan-options.ts';
import { canPrompt, confirm, paintFor, print, tell } from '../terminal.ts';
import { addTrialOptions, type TRIAL_FORMATS } from '../trial-options.ts';

const EXIT_INTERRUPTED = 130;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

interface Flags extends TrialOptions {
  format: (typeof TRIAL_FORMATS)[number];
  output?: string;
  yes?: boolean;
  jobs: number;
  retries: number;
}

export function define(command: Command): void {
  command
    .description('Run your skill in Claude Code: is it picked, on which models, and does it help? This costs money.')
    .argument('<folder>', 'a skill, or a catalogue of skills to try beside each other');
  addScanOptions(addTrialOptions(command)).action(run);
}

async function run(target: string, flags: Flags): Promise<void> {
  const trial = await planTrial(target, flags);
  const { shown } = trial;
  const output = openOutput(
    flags.output,
    shown.skills.flatMap(({ caseFiles }) => caseFiles),
  );
  if (!isStdout(flags.output)) refuseReportInSkill(trial, flags.output);
  if (flags.dryRun) {
    print(flags.format === 'json' ? toJson(shown, 2) : planText(shown, paintFor(), { withAgentCommands: true }));
    return;
  }
  await requireConsent(shown, flags);
  const result = await runInterruptibly(trial, flags);
  process.exitCode = exitCodeOf(result);
  await output.write(await reportOf(result, flags.format, isStdout(flags.output) ? paintFor() : plain));
  output.close();
  if (!isStdout(flags.output)) print(trialText(result, paintFor()));
  if (result.stopped?.cause === 'failure') throw new SkillwaxError('io', result.stopped.message);
  if (flags.record && process.exitCode !== EXIT_INTERRUPTED) {
    for (const path of await recordTrial(trial, result)) tell(`recorded in ${path}`);
    for (const { path, packet } of trial.subjects) {
      if (packet.files.some((file) => file.path === SIGNATURE_FILE)) tell(`${path} was signed before: sign it again`);
    }
  }
}

async function requireConsent(shown: TrialPlan, { yes }: Flags): Promise<void> {
  const { runs, kept, caseCommands } = shown.plan;
  if (runs === kept) return;
  process.stderr.write(`${planText(shown, paintFor(process.stderr))}\n`);
  const what = caseCommands.length > 0 ? "spend money and run the cases' commands" : 'spend money';
  if (yes || (await confirm(`This will ${what}. Go on?`))) return;
  throw new SkillwaxError('refused', canPrompt() ? 'nothing was run' : `a trial would ${what}. Add --yes to agree`);
}

/** A signal ends the agents, and what was scored by then is still reported. */
async function runInterruptibly(trial: Prepared, { jobs, retries }: Flags): Promise<TrialResult> {
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  const { runs, kept } = trial.shown.plan;
  const progress = new Progress(runs);
  const onProgress = (done: number, cost: number): void =>
    progress.say(`${done} of ${runs} runs, ${money(cost)} spent`);
  for (const signal of STOP_SIGNALS) process.on(signal, interrupt);
  if (kept < runs) onProgress(kept, 0);
  try {
    return await runTrial(trial, { jobs, retries, signal: interruption.signal, onProgress });
  } finally {
    progress.clear();
    for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
  }
}

function exitCodeOf({ outcome, stopped }: TrialResult): number {
  if (stopped?.cause === 'interrupted') return EXIT_INTERRUPTED;
  return outcome === 'met' ? 0 : 1;
}

async function reportOf(result: TrialResult, format: Flags['format'], paint: Paint): Promise<string> {
  if (format === 'html') return (await import('../../report/trial/html.tsx')).trialHtml(result);
  if (format === 'markdown') return trialMarkdown(result);
  return format === 'json' ? `${toJson(result, 2)}\n` : trialText(result, paint);
}
