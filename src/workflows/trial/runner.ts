import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { inNewProject } from '../../node/models/claude-client.ts';
import { changedFiles, projectAt, writeProjectFiles } from '../../node/trial/workspace.ts';
import { isSkillFileName } from '../../packet/layout.ts';
import type { Stop } from '../../report/trial/json.ts';
import type { Call } from '../../trial/estimate.ts';
import { failedAssertions, triggerOf } from '../../trial/grading.ts';
import { rubricQuestion, unmetCriteria } from '../../trial/rubric.ts';
import type { PlannedRun, RunResult, Transcript } from '../../trial/runs.ts';
import type { Prepared } from './plan.ts';
import { Spending } from './spending.ts';

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 60_000;

/** Why a run failed, or why it cannot be scored. */
type Grade = { failures: string[] } | { error: string };
type Attempt = Grade & { transcript: Transcript };

/** Carries out single runs, and knows when the trial must stop. */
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
  async run(run: PlannedRun): Promise<RunResult | null> {
    if (this.stopped) return null;
    const attempt = await this.retrying(() => inNewProject((folder) => this.attempt(run, folder)));
    // After Ctrl-C, a killed command would look like a failed assertion.
    if (!attempt || this.signal.aborted) return null;
    const { transcript, retries } = attempt;
    const failures = 'failures' in attempt ? attempt.failures : [];
    return {
      skill: run.case.skill.name,
      case: run.case.name,
      model: run.model,
      arm: run.arm,
      round: run.round,
      error: 'error' in attempt ? attempt.error : null,
      retries,
      timedOut: transcript.ending === 'time-out',
      ...triggerOf(transcript, run.case.skill, this.trial.installed),
      passed: run.arm === 'trigger' || 'error' in attempt ? null : failures.length === 0,
      failures,
      answeredBy: transcript.answeredBy,
      agentVersion: transcript.agentVersion,
      usage: transcript.usage,
    };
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

  private async grade({ arm, case: one }: PlannedRun, transcript: Transcript, folder: string): Promise<Grade | null> {
    const { agent, shown } = this.trial;
    const { timeout, maxTurns, maxRunCost, judge } = shown.settings;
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
    const question = rubricQuestion(one, transcript, changed);
    const judged = await this.retrying(async () => {
      const reply = await this.paid('judge', judge, () => agent.ask(judge, question));
      if (!reply) return null;
      const unmet = unmetCriteria(one, reply.structured);
      const fault = unmet ? null : (reply.error ?? { message: 'it did not grade each criterion', isLasting: false });
      return { unmet, transcript: { ...reply, error: fault } };
    });
    if (!judged) return null;
    return judged.unmet
      ? { failures: judged.unmet }
      : { error: `the judge failed: ${judged.transcript.error?.message}` };
  }
}
