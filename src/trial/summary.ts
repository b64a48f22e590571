import type { RunResult, Usage } from './runs.ts';
import {
  clusterBootstrap,
  type Interval,
  mean,
  type Outcomes,
  pairedBootstrap,
  passAll,
  passesIn,
  signTest,
  sum,
  wilson,
} from './statistics.ts';

/** With fewer cases, an interval holds the truth much less often than it says. */
export const ENOUGH_CASES = 10;
/** The key of `chosenInstead` for runs in which no skill was picked. */
export const NO_SKILL = 'none';

/** One case with its runs so far. */
export interface TriedCase {
  skill: string;
  name: string;
  prompt: string;
  shouldTrigger: boolean | null;
  runs: RunResult[];
}

export interface Share {
  count: number;
  of: number;
  cases: number;
  /** Both are null when nothing was scored. */
  rate: number | null;
  interval: Interval | null;
}

export interface TriggerSummary {
  hits: number;
  /** Scored runs in which the skill should be picked. */
  of: number;
  /** Hits in which its text then reached the model. */
  loaded: number;
  wrongPicks: number;
  /** Scored runs in which it should not be. */
  nearMisses: number;
  /** Runs that timed out before any pick. Each is a failure. */
  timeouts: number;
  errors: number;
  chosenInstead: Record<string, number>;
  hitRate: Share;
  /** Near-misses that failed: a wrong pick, or a time-out. */
  wrongRate: Share;
}

export interface TaskSummary {
  passRate: Share;
  /** The chance that `k` runs of a case all pass, for each `k` from 1. */
  passAll: { k: number; rate: number }[];
  /** Runs that read the skill. */
  read: number;
  timeouts: number;
  errors: number;
  /** Means for one run. */
  usage: Usage;
}

export interface PairedSummary {
  with: TaskSummary;
  without: TaskSummary;
  cases: number;
  /** The mean over cases of the pass rate with, less the pass rate without. */
  gain: number;
  interval: Interval;
  signTest: { better: number; worse: number; same: number; p: number };
  worse: { skill: string; case: string; gain: number }[];
  conclusion: 'too-few-cases' | 'helps' | 'harms' | 'not-shown';
}

export interface ModelSummary {
  model: string;
  /** The models that really answered. */
  answeredBy: string[];
  trigger: TriggerSummary;
  tasks: TaskSummary | null;
  paired: PairedSummary | null;
}

export function summarise(cases: readonly TriedCase[], model: string): ModelSummary {
  const own = runsWhere(cases, (run) => run.model === model);
  const tasks = runsWhere(own, ({ arm }) => arm === 'with');
  return {
    model,
    answeredBy: [...new Set(scored(own).flatMap(({ answeredBy }) => answeredBy))],
    trigger: triggerSummary(triggerCases(own)),
    tasks: tasks.length > 0 ? taskSummary(tasks) : null,
    paired: pairedSummary(own),
  };
}

/** The cases that have such runs, with only those. */
export function runsWhere(cases: readonly TriedCase[], keeps: (run: RunResult) => boolean): TriedCase[] {
  return cases.map((one) => ({ ...one, runs: one.runs.filter(keeps) })).filter(({ runs }) => runs.length > 0);
}

export function triggerCases(cases: readonly TriedCase[]): TriedCase[] {
  return runsWhere(cases, ({ arm }) => arm !== 'without').filter(({ shouldTrigger }) => shouldTrigger !== null);
}

export function scored(cases: readonly Pick<TriedCase, 'runs'>[]): RunResult[] {
  return cases.flatMap(({ runs }) => runs.filter(({ error }) => error === null));
}

export function isPicked({ chosen, skill }: RunResult): boolean {
  return chosen === skill;
}

export function isUndecided({ timedOut, chosen }: RunResult): boolean {
  return timedOut && chosen === null;
}

export function triggeredRightly(run: RunResult, { shouldTrigger }: TriedCase): boolean {
  return shouldTrigger === null || (isPicked(run) === shouldTrigger && !isUndecided(run));
}

export function hasPassed({ passed }: RunResult): boolean {
  return passed === true;
}

type Test = (run: RunResult, one: TriedCase) => boolean;

export function outcomesOf(cases: readonly TriedCase[], test: Test): Outcomes[] {
  return cases.map((one) => scored([one]).map((run) => test(run, one))).filter(({ length }) => length > 0);
}

/** How often each value occurs, commonest first. */
export function tally(values: readonly string[]): [value: string, count: number][] {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((left, right) => right[1] - left[1]);
}

/** The bootstrap shows no doubt when all runs agree, and Wilson's ignores that a case repeats. The wider end counts. */
function shareOf(outcomes: readonly Outcomes[]): Share {
  const [count, of, cases] = [passesIn(outcomes.flat()), outcomes.flat().length, outcomes.length];
  if (of === 0) return { count, of, cases, rate: null, interval: null };
  const ends = [...wilson(count, of), ...clusterBootstrap(outcomes)];
  return { count, of, cases, rate: count / of, interval: [Math.min(...ends), Math.max(...ends)] };
}

function errorsIn(cases: readonly TriedCase[]): number {
  return cases.flatMap(({ runs }) => runs).length - scored(cases).length;
}

function triggerSummary(cases: readonly TriedCase[]): TriggerSummary {
  const wanted = cases.filter(({ shouldTrigger }) => shouldTrigger);
  const unwanted = cases.filter(({ shouldTrigger }) => !shouldTrigger);
  const hitRate = shareOf(outcomesOf(wanted, isPicked));
  const wrongRate = shareOf(outcomesOf(unwanted, (run, one) => !triggeredRightly(run, one)));
  const misses = scored(wanted).filter((run) => !isPicked(run) && !isUndecided(run));
  return {
    hits: hitRate.count,
    of: hitRate.of,
    loaded: scored(wanted).filter(({ loaded }) => loaded).length,
    wrongPicks: scored(unwanted).filter(isPicked).length,
    nearMisses: wrongRate.of,
    timeouts: scored(cases).filter(isUndecided).length,
    errors: errorsIn(cases),
    chosenInstead: Object.fromEntries(tally(misses.map(({ chosen }) => chosen ?? NO_SKILL))),
    hitRate,
    wrongRate,
  };
}

function taskSummary(cases: readonly TriedCase[]): TaskSummary {
  const outcomes = outcomesOf(cases, hasPassed);
  const runs = scored(cases);
  const most = Math.max(0, ...outcomes.map(({ length }) => length));
  // A run that timed out reports nothing, and a zero would make its arm look cheap.
  const usages = runs.filter(({ timedOut }) => !timedOut).map(({ usage }) => usage);
  const each = (count: (usage: Usage) => number): number => sum(usages.map(count)) / (usages.length || 1);
  const isPriced = usages.length > 0 && usages.every(({ cost }) => cost !== null);
  return {
    passRate: shareOf(outcomes),
    passAll: Array.from({ length: most }, (_, index) => ({ k: index + 1, rate: passAll(outcomes, index + 1) ?? 0 })),
    read: runs.filter(({ read }) => read).length,
    timeouts: runs.length - usages.length,
    errors: errorsIn(cases),
    usage: {
      inputTokens: Math.round(each(({ inputTokens }) => inputTokens)),
      outputTokens: Math.round(each(({ outputTokens }) => outputTokens)),
      cost: isPriced ? each(({ cost }) => cost ?? 0) : null,
    },
  };
}

function pairedSummary(all: readonly TriedCase[]): PairedSummary | null {
  const inArm = (cases: readonly TriedCase[], wanted: RunResult['arm']): TriedCase[] =>
    runsWhere(cases, ({ arm }) => arm === wanted);
  const rateOf = (one: TriedCase, arm: RunResult['arm']): number =>
    mean(scored(inArm([one], arm)).map((run) => Number(run.passed)));
  const pairs = all
    .map((one) => ({ one, gain: rateOf(one, 'with') - rateOf(one, 'without') }))
    .filter(({ gain }) => !Number.isNaN(gain));
  if (pairs.length === 0) return null;
  const cases = pairs.map(({ one }) => one);
  const gains = pairs.map(({ gain }) => gain);
  const worse = pairs.filter(({ gain }) => gain < 0).sort((left, right) => left.gain - right.gain);
  const better = gains.filter((gain) => gain > 0).length;
  const p = signTest(better, worse.length);
  const interval = pairedBootstrap(gains);
  return {
    with: taskSummary(inArm(cases, 'with')),
    without: taskSummary(inArm(cases, 'without')),
    cases: cases.length,
    gain: mean(gains),
    interval,
    signTest: { better, worse: worse.length, same: cases.length - better - worse.length, p },
    worse: worse.map(({ one, gain }) => ({ skill: one.skill, case: one.name, gain })),
    conclusion: conclusionOf(cases.length, interval, p),
  };
}

function conclusionOf(cases: number, [low, high]: Interval, p: number): PairedSummary['conclusion'] {
  if (cases < ENOUGH_CASES) return 'too-few-cases';
  if (p >= 0.05 || (low <= 0 && high >= 0)) return 'not-shown';
  return low > 0 ? 'helps' : 'harms';
}
