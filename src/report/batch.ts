import { toJson } from '../formats/visible.ts';
import type { AppliedPolicy, SkillwaxError } from '../model.ts';
import { TOOL } from '../tool.ts';
import type { Refusal } from './reasons/refusal.ts';

/** What became of one target of a command that goes on after a failure. */
export interface TargetResult {
  target: string;
  location: string | null;
  outcome: string;
  refusals: Refusal[];
  /** In JSON, its `code` and `message`. */
  error: SkillwaxError | null;
}

/** A lone result's fields stand at the top too, where code written for one target reads them. */
export function batchJson(results: readonly TargetResult[], head: { policies?: AppliedPolicy[] } = {}): string {
  const packets = results.map(({ error, ...result }) => ({
    ...result,
    error: error && { code: error.code, message: error.message },
  }));
  return toJson({ schemaVersion: 1, tool: TOOL, ...head, ...(packets.length === 1 && packets[0]), packets }, 2);
}

/** `2 installed, 1 refused.` */
export function outcomesInWords(results: readonly TargetResult[]): string {
  if (results.length === 0) return 'Nothing to do: the lock records no skill that matches.';
  const counts = new Map<string, number>();
  for (const { outcome } of results) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  return `${Array.from(counts, ([outcome, count]) => `${count} ${outcome.replaceAll('-', ' ')}`).join(', ')}.`;
}
