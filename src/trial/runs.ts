import { isTask, isTypedCommand } from './cases.ts';
import type { ReadyCase } from './skills.ts';

/** `trigger` stops at the model's first move. `with` and `without` do the task, with the skill installed or not. */
export type Arm = 'trigger' | 'with' | 'without';

export interface Settings {
  /** The baseline is one of them. */
  models: string[];
  baseline: string;
  judge: string;
  runs: number;
  paired: boolean;
  triggersOnly: boolean;
  /** Seconds for one run. */
  timeout: number;
  maxTurns: number;
  allowShell: boolean;
  allowHooks: boolean;
  /** In US dollars. */
  maxCost: number | null;
  maxRunCost: number;
  /** Shares from 0 to 1. */
  minHitRate: number;
  maxWrongPicks: number;
  minPassRate: number;
  maxRegression: number;
}

export interface PlannedRun {
  case: ReadyCase;
  model: string;
  arm: Arm;
  /** From 1. */
  round: number;
}

export interface Usage {
  inputTokens: number;
  outputTokens: number;
  /** In US dollars. Null when it is not known. */
  cost: number | null;
}

export interface ToolCall {
  name: string;
  input: Record<string, unknown>;
  succeeded: boolean;
}

/** What an agent did with one prompt. */
export interface Transcript {
  ending: 'answered' | 'turn-limit' | 'cost-limit' | 'time-out' | 'error';
  /** A lasting error, such as a wrong key, would meet every further run too. */
  error: { message: string; isLasting: boolean } | null;
  answer: string;
  /** The answer, where a schema was given. */
  structured: unknown;
  calls: ToolCall[];
  /** The skills that the model asked for, in order, and whether each then reached it. */
  picks: { name: string; loaded: boolean }[];
  /** Skills whose SKILL.md it opened as a file. */
  opened: string[];
  /** The skills that the agent found. Null when it did not say. */
  listed: string[] | null;
  answeredBy: string[];
  agentVersion: string | null;
  usage: Usage;
  /** What counts against the cap: the agent's own figure, even where that is a guess. */
  charged: number | null;
}

/** One run of the JSON. With an `error` it is not scored. */
export interface RunResult {
  skill: string;
  case: string;
  model: string;
  arm: Arm;
  round: number;
  error: string | null;
  retries: number;
  timedOut: boolean;
  /** The skill under trial if it was picked, else the first that was. */
  chosen: string | null;
  loaded: boolean;
  /** Loaded, or opened as a file. */
  read: boolean;
  /** False when the agent did not find the skill. */
  listed: boolean;
  /** Null for a trigger run. */
  passed: boolean | null;
  failures: string[];
  answeredBy: string[];
  agentVersion: string | null;
  /** Of the attempt that was scored, without the judge. */
  usage: Usage;
}

/** A run that was paid for. */
export interface KeptRun {
  run: RunResult;
  /** What the judge is to be shown. While this is set, the run is not scored. */
  evidence?: string | undefined;
}

/** Round by round, with each case's models and arms side by side, so that a stopped trial has tried them equally. */
export function schedule(cases: readonly ReadyCase[], settings: Settings): PlannedRun[] {
  return Array.from({ length: settings.runs }, (_, index) =>
    cases.flatMap((one) =>
      settings.models.flatMap((model) =>
        armsOf(one, settings).map((arm) => ({ case: one, model, arm, round: index + 1 })),
      ),
    ),
  ).flat();
}

function armsOf(one: ReadyCase, { paired, triggersOnly }: Settings): Arm[] {
  if (triggersOnly || !isTask(one)) return one.shouldTrigger === null ? [] : ['trigger'];
  // A near-miss is no task for the skill, and a typed command does not exist without it.
  return paired && one.shouldTrigger !== false && !isTypedCommand(one.prompt) ? ['with', 'without'] : ['with'];
}
