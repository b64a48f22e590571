import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import pLimit from 'p-limit';
import { SkillwaxError } from '../../model.ts';
import { fileError } from '../../node/fs/files.ts';
import { readPacket } from '../../node/fs/read-packet.ts';
import { writeAtomic } from '../../node/fs/write-atomic.ts';
import type { TrialResult } from '../../report/trial/json.ts';
import { runWarnings } from '../../report/trial/warnings.ts';
import { isTask } from '../../trial/cases.ts';
import { recordFiles } from '../../trial/record.ts';
import type { PlannedRun, RunResult } from '../../trial/runs.ts';
import type { ReadyCase } from '../../trial/skills.ts';
import { scored, summarise, type TriedCase } from '../../trial/summary.ts';
import { missesOf } from '../../trial/thresholds.ts';
import { today } from '../scan/scan-setup.ts';
import type { Prepared } from './plan.ts';
import { Runner } from './runner.ts';

export interface RunOptions {
  jobs: number;
  retries: number;
  signal: AbortSignal;
  onProgress(done: number, cost: number): void;
}

/** Does the runs that are due, in their order. */
export async function runTrial(
  trial: Prepared,
  { jobs, retries, signal, onProgress }: RunOptions,
): Promise<TrialResult> {
  const runner = new Runner(trial, retries, signal);
  const results = new Map(trial.kept);
  const limit = pLimit(jobs);
  trial.journal.open(trial.isResumed);
  await limit
    .map(
      trial.runs.filter((run) => !results.has(run)),
      async (run) => {
        const result = await runner.run(run);
        if (!result) return;
        onProgress(results.set(run, result).size, runner.spending.spent.cost);
      },
    )
    .finally(() => limit.clearQueue());
  return resultOf(trial, triedCases(trial.runs, results), runner);
}

function triedCases(runs: readonly PlannedRun[], results: ReadonlyMap<PlannedRun, RunResult>): TriedCase[] {
  const tried = new Map<ReadyCase, TriedCase>();
  for (const run of runs) {
    const { skill, name, prompt, shouldTrigger } = run.case;
    const one = tried.get(run.case) ?? { skill: skill.name, name, prompt, shouldTrigger, runs: [] };
    tried.set(run.case, one);
    const result = results.get(run);
    if (result) one.runs.push(result);
  }
  return [...tried.values()];
}

function resultOf({ shown, agent }: Prepared, cases: TriedCase[], { stopped, spending }: Runner): TrialResult {
  const { settings } = shown;
  const casesOf = (name: string): TriedCase[] => cases.filter(({ skill }) => skill === name);
  const summaries = (among: TriedCase[]): TrialResult['models'] =>
    settings.models.map((model) => summarise(among, model));
  const skills = shown.skills.map((skill) => ({ ...skill, models: summaries(casesOf(skill.name)) }));
  const misses = skills.flatMap(({ name, models }) =>
    models.flatMap((one) => missesOf(name, casesOf(name), one, settings)),
  );
  const runs = scored(cases);
  const isComplete = runs.length === shown.plan.runs;
  return {
    ...shown,
    warnings: [...shown.warnings, ...runWarnings(runs, settings)],
    date: today(),
    agent: { name: agent.name, version: runs.findLast(({ agentVersion }) => agentVersion)?.agentVersion ?? null },
    outcome: !isComplete ? 'incomplete' : misses.length > 0 ? 'missed' : 'met',
    stopped: isComplete ? null : stopped,
    scored: runs.length,
    models: summaries(cases),
    skills,
    misses,
    cases,
    spent: spending.spent,
  };
}

/** Writes each skill's summary into its folder, and gives the paths. */
export async function recordTrial({ subjects, installed }: Prepared, result: TrialResult): Promise<string[]> {
  if (result.outcome === 'incomplete') {
    throw new SkillwaxError('refused', 'nothing was recorded, because the trial is incomplete');
  }
  const files: { path: string; text: string }[] = [];
  for (const { name, path, packet, cases } of subjects) {
    if ((await readPacket(path)).fingerprint !== packet.fingerprint) {
      throw new SkillwaxError('refused', `nothing was recorded, because ${path} changed during the trial`);
    }
    const isOwn = ({ skill }: { skill: string }): boolean => skill === name;
    const own = recordFiles(packet, {
      date: result.date,
      agent: result.agent,
      baseline: result.settings.baseline,
      neighbours: installed.length - 1,
      models: result.skills.find((skill) => skill.name === name)?.models ?? [],
      cases: result.cases.filter(isOwn),
      misses: result.misses.filter(isOwn),
      hasUngraded: result.settings.triggersOnly && cases.some(isTask),
    });
    files.push(...own.map((file) => ({ ...file, path: join(path, file.path) })));
  }
  for (const { path, text } of files) {
    try {
      mkdirSync(dirname(path), { recursive: true });
    } catch (error) {
      throw fileError('write', path, error);
    }
    writeAtomic(path, text);
  }
  return files.map(({ path }) => path);
}
