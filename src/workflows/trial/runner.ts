import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { inNewProject } from '../../node/models/claude-client.ts';
import { changedFiles, projectAt, writeProjectFiles } from '../../node/trial/workspace.ts';
import { isSkillFileName } from '../../packet/layout.ts';
import type { Stop } from '../../report/trial/json.ts';
import type { Call } from '../../trial/estimate.ts';
import { failedAssertions, triggerOf } from '../../trial/grading.ts';
import { evidenceOf, rubricQuestion, unmetCriteria } from '../../trial/rubric.ts';
import type { KeptRun, PlannedRun, RunResult, Transcript } from '../../trial/runs.ts';
import { keyOf, type Prepared } from './plan.ts';
import { Spending } from './spending.ts';

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 60_000;

/** Why a run failed, why it cannot be scored, or what its judge must see. */
type Grade = { failures?: string[]; error?: string; evidence?: string };
type Attempt = Grade & { transcript: Transcript };

/** Carries out single runs, keeps each in the journal, and knows when the trial must stop. */
export class Runner {
  readonly spending: Spending;
  private readonly trial: Prepared;
  private readonly retries: number;
  private readonly signal: AbortSignal;
  private stop: Stop | null = null;

  constructor(trial: Prepared, retries: number, signal: AbortSignal) {
    this.trial = trial;
    this.retries = retries;
    this.signal = signal;
    this.spending = new Spending(trial.shown.settings.maxCost, trial.estimator);
  }

  get stopped(): Stop | null {
    return this.signal.aborted ? { cause: 'interrupted' } : this.stop;
  }

  /** Null when the trial stopped before the run was done. */
  async run(planned: PlannedRun): Promise<RunResult | null> {
    if (this.stopped) return null;
    const done = this.trial.unjudged.get(planned) ?? (await this.perform(planned));
    if (!done?.evidence) return done?.run ?? null;
    const run = await this.judge(planned, done.run, done.evidence);
    return run && this.keep(planned, { run }).run;
  }

  private keep(planned: PlannedRun, done: KeptRun): KeptRun {
    if (done.run.error === null) this.trial.journal.add(keyOf(planned, this.trial.shown.settings), done);
    return done;
  }

  private async perform(planned: PlannedRun): Promise<KeptRun | null> {
    const attempt = await this.retrying(() => inNewProject((folder) => this.attempt(planned, folder)));
    // After Ctrl-C, a killed command would look like a failed assertion.
    if (!attempt || this.signal.aborted) return null;
    const { transcript, retries, failures, error = null, evidence } = attempt;
    const run = {
      skill: planned.case.skill.name,
      case: planned.case.name,
      model: planned.model,
      arm: planned.arm,
      round: planned.round,
      error,
      retries,
      timedOut: transcript.ending === 'time-out',
      ...triggerOf(transcript, planned.case.skill, this.trial.installed),
      passed: planned.arm === 'trigger' || !failures ? null : failures.length === 0,
      failures: failures ?? [],
      answeredBy: transcript.answeredBy,
      agentVersion: transcript.agentVersion,
      usage: transcript.usage,
    };
    return this.keep(planned, { run, evidence });
  }

  private async retrying<Tried extends { transcript: Transcript }>(
    once: () => Promise<Tried | null>,
  ): Promise<(Tried & { retries: number }) | null> {
    for (let retries = 0; ; retries++) {
      const tried = await once();
      if (!tried) return null;
      const { error } = tried.transcript;
      if (error?.isLasting) this.stop = { cause: 'failure', message: error.message };
      if (!error || retries === this.retries || this.stopped) return { ...tried, retries };
      this.spending.spent.retries++;
      const wait = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 3 ** retries);
      await pause(wait, null, { signal: this.signal }).catch(() => {});
    }
  }

  private async paid(call: Call, model: string, send: () => Promise<Transcript>): Promise<Transcript | null> {
    // A run that was paid for is still judged after the cap has refused another.
    const isOver = (): boolean => this.stopped !== null && (call !== 'judge' || this.stopped.cause !== 'max-cost');
    const transcript = await this.spending.on(call, model, async () => (isOver() ? null : send()));
    if (!transcript) this.stop ??= { cause: 'max-cost', next: this.spending.most(call, model) };
    return transcript;
  }

  private async attempt(run: PlannedRun, folder: string): Promise<Attempt | null> {
    const { agent, installed } = this.trial;
    writeProjectFiles(folder, run.case.project);
    for (const skill of installed) {
      if (run.arm === 'without' && skill === run.case.skill) continue;
      // A trigger run has no tool that could open another file.
      const files =
        run.arm === 'trigger' && skill !== run.case.skill
          ? skill.files.filter(({ path }) => isSkillFileName(path))
          : skill.files;
      writeProjectFiles(join(folder, agent.skillsFolder, skill.name), files);
    }
    const transcript = await this.paid(run.arm, run.model, () => agent.run(run, folder));
    const grade = transcript && !this.signal.aborted && (await this.grade(run, transcript, folder));
    return grade ? { ...grade, transcript } : null;
  }

  private async grade({ arm, case: one }: PlannedRun, transcript: Transcript, folder: string): Promise<Grade> {
    const { timeout, maxTurns, maxRunCost } = this.trial.shown.settings;
    const { ending, error } = transcript;
    if (error) return { error: error.message };
    if (ending === 'time-out') return { failures: [`no answer in ${timeout} s`] };
    if (arm === 'trigger') return { failures: [] };
    if (ending === 'turn-limit') return { failures: [`no whole answer in ${maxTurns} turns`] };
    if (ending === 'cost-limit') return { error: `the run reached its limit of $${maxRunCost}. Raise --max-run-cost` };

    // Before any command can add files of its own.
    const changed = one.rubric.length > 0 ? changedFiles(folder, one.project) : [];
    const failures = await failedAssertions(one.assertions, transcript, one.project, projectAt(folder));
    if (failures.length > 0 || one.rubric.length === 0) return { failures };
    return { evidence: evidenceOf(one, transcript, changed) };
  }

  private async judge({ case: one }: PlannedRun, run: RunResult, evidence: string): Promise<RunResult | null> {
    const { agent, shown } = this.trial;
    const { judge } = shown.settings;
    const judged = await this.retrying(async () => {
      const reply = await this.paid('judge', judge, () => agent.ask(judge, rubricQuestion(evidence)));
      if (!reply) return null;
      const unmet = unmetCriteria(one, reply.structured);
      const fault = unmet ? null : (reply.error ?? { message: 'it did not grade each criterion', isLasting: false });
      return { unmet, transcript: { ...reply, error: fault } };
    });
    if (!judged || this.signal.aborted) return null;
    const { unmet, transcript } = judged;
    if (!unmet) return { ...run, error: `the judge failed: ${transcript.error?.message}` };
    return { ...run, passed: unmet.length === 0, failures: unmet };
  }
}
