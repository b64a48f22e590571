import type { Settings } from './runs.ts';
import { mean, passesIn } from './statistics.ts';
import {
  hasPassed,
  type ModelSummary,
  outcomesOf,
  runsWhere,
  type TriedCase,
  triggerCases,
  triggeredRightly,
} from './summary.ts';

/** A threshold that one skill missed on one model. A regression's value is how far it fell below the baseline. */
export interface Miss {
  skill: string;
  model: string;
  threshold: 'hit-rate' | 'wrong-picks' | 'pass-rate' | 'trigger-regression' | 'task-regression';
  value: number;
  limit: number;
}

/** A fall from 0.8 to 0.7 is a little more than 0.1 in binary. */
const ROUNDING = 1e-9;

export function missesOf(
  skill: string,
  cases: readonly TriedCase[],
  summary: ModelSummary,
  settings: Settings,
): Miss[] {
  const { model, trigger, tasks } = summary;
  const fall = (among: readonly TriedCase[], test: typeof triggeredRightly): number | null => {
    const rateOn = (one: TriedCase, wanted: string): number[] =>
      outcomesOf(
        runsWhere([one], (run) => run.model === wanted),
        test,
      ).map((outcomes) => passesIn(outcomes) / outcomes.length);
    // Only cases that both have run are compared.
    const falls = among.flatMap((one) =>
      rateOn(one, settings.baseline).flatMap((base) => rateOn(one, model).map((rate) => base - rate)),
    );
    return falls.length > 0 ? mean(falls) : null;
  };
  const taskCases = runsWhere(cases, ({ arm }) => arm === 'with');
  const measured: [Miss['threshold'], value: number | null, limit: number, isFloor?: true][] = [
    ['hit-rate', trigger.hitRate.rate, settings.minHitRate, true],
    ['wrong-picks', trigger.wrongRate.rate, settings.maxWrongPicks],
    ['pass-rate', tasks?.passRate.rate ?? null, settings.minPassRate, true],
    ['trigger-regression', fall(triggerCases(cases), triggeredRightly), settings.maxRegression],
    ['task-regression', fall(taskCases, hasPassed), settings.maxRegression],
  ];
  return measured.flatMap(([threshold, value, limit, isFloor]) =>
    value !== null && (isFloor ? limit - value : value - limit) > ROUNDING
      ? { skill, model, threshold, value, limit }
      : [],
  );
}
