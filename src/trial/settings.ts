import { SkillwaxError } from '../model.ts';
import { type FileSettings, MODEL_NAME } from './cases.ts';
import type { Settings } from './runs.ts';

export const TRIAL_DEFAULTS = {
  model: 'sonnet',
  runs: 3,
  timeout: 600,
  maxTurns: 30,
  maxRunCost: 1,
  minHitRate: 0.8,
  maxWrongPicks: 0.2,
  minPassRate: 0,
  maxRegression: 0.1,
};

export interface SettingFlags extends Partial<Omit<Settings, 'models' | 'maxCost'>> {
  model?: string[];
  maxCost?: number;
}

/** A flag comes first, then the first case file that says, then the default. */
export function settingsOf(flags: SettingFlags, files: readonly FileSettings[]): Settings {
  const said = <Key extends keyof FileSettings>(key: Key): FileSettings[Key] =>
    files.find((file) => file[key] !== undefined)?.[key];
  const typed = flags.model?.flatMap((list) => list.split(',')).map((model) => model.trim());
  // A file's baseline adds no model to those that the user chose.
  const filed = typed && !typed.includes(said('baseline') ?? '') ? undefined : said('baseline');
  const listed = typed ?? said('models') ?? [];
  const baseline = flags.baseline ?? filed ?? listed[0] ?? TRIAL_DEFAULTS.model;
  const models = [...new Set(listed.includes(baseline) ? listed : [baseline, ...listed])];
  const judge = flags.judge ?? said('judge') ?? baseline;
  const wrong = [...models, judge].find((model) => !MODEL_NAME.test(model));
  if (wrong !== undefined) throw new SkillwaxError('usage', `"${wrong}" is not the id of a model`);
  const maxCost = flags.maxCost ?? said('maxCost') ?? null;
  return {
    models,
    baseline,
    judge,
    runs: flags.runs ?? said('runs') ?? TRIAL_DEFAULTS.runs,
    paired: flags.paired ?? false,
    triggersOnly: flags.triggersOnly ?? false,
    timeout: flags.timeout ?? said('timeout') ?? TRIAL_DEFAULTS.timeout,
    maxTurns: flags.maxTurns ?? TRIAL_DEFAULTS.maxTurns,
    allowShell: flags.allowShell ?? false,
    allowHooks: flags.allowHooks ?? false,
    maxCost,
    // A task's whole limit is set aside before it starts, so under a small cap the usual one would let none start.
    maxRunCost: flags.maxRunCost ?? Math.min(TRIAL_DEFAULTS.maxRunCost, (maxCost ?? Number.POSITIVE_INFINITY) / 4),
    minHitRate: flags.minHitRate ?? TRIAL_DEFAULTS.minHitRate,
    maxWrongPicks: flags.maxWrongPicks ?? TRIAL_DEFAULTS.maxWrongPicks,
    minPassRate: flags.minPassRate ?? TRIAL_DEFAULTS.minPassRate,
    maxRegression: flags.maxRegression ?? said('maxRegression') ?? TRIAL_DEFAULTS.maxRegression,
  };
}
