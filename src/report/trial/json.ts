import type { Tool, Verdict } from '../../model.ts';
import type { Settings, Usage } from '../../trial/runs.ts';
import type { ModelSummary, TriedCase } from '../../trial/summary.ts';
import type { Miss } from '../../trial/thresholds.ts';

export interface TriedSkill {
  name: string;
  path: string;
  fingerprint: string | null;
  verdict: Verdict;
  caseFiles: string[];
}

/** The JSON of `trial --dry-run`. */
export interface TrialPlan {
  schemaVersion: 1;
  tool: Tool;
  target: string;
  settings: Settings;
  skills: TriedSkill[];
  /** Installed beside them, and not under trial. */
  neighbours: string[];
  plan: {
    cases: number;
    runs: number;
    /** Runs that `--resume` keeps. */
    kept: number;
    /** Runs that it would keep, were it given. */
    resumable: number;
    /** Runs still to do whose rubric a model will judge. */
    judged: number;
    agentCommands: string[][];
    caseCommands: string[];
    /** US dollars, low and high. Null when a model's price is not known. */
    estimate: [number, number] | null;
  };
  warnings: string[];
}

/** Why a trial ended early. */
export type Stop =
  | { cause: 'interrupted' }
  /** `next` is the most that the next run could have cost. */
  | { cause: 'max-cost'; next: number }
  | { cause: 'failure'; message: string };

/** The JSON of `trial`. */
export interface TrialResult extends TrialPlan {
  date: string;
  agent: { name: string; version: string | null };
  outcome: 'met' | 'missed' | 'incomplete';
  stopped: Stop | null;
  scored: number;
  /** Over all the skills under trial. */
  models: ModelSummary[];
  skills: (TriedSkill & { models: ModelSummary[] })[];
  misses: Miss[];
  cases: TriedCase[];
  /** By this command, with the judge and retries. `cost` leaves out the `unpriced` calls. */
  spent: Usage & { cost: number; unpriced: number; retries: number };
}
