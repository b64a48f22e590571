import * as v from 'valibot';
import type { PacketFile } from '../model.ts';
import { fingerprintOf } from '../packet/manifest.ts';

/** In a folder, because sutras' hash covers every top-level file, and this file's hash covers sutras'. */
export const RECORD_FILE = 'trial/tested-on.json';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const record = v.object({
  schemaVersion: v.literal(1),
  date: v.string(),
  agent: v.string(),
  /** The fingerprint of every file but the record. */
  testedFiles: v.string(),
  /** The same without `evals/`, which packagers drop and the agent never saw. */
  testedFilesWithoutEvals: v.string(),
  neighbours: count,
  /** False when a threshold was missed. */
  met: v.boolean(),
  models: v.array(
    v.object({
      model: v.string(),
      answeredBy: v.array(v.string()),
      runs: count,
      trigger: v.object({ hits: count, of: count, wrongPicks: count, nearMisses: count }),
      tasks: v.nullable(v.object({ passed: count, of: count })),
      paired: v.nullable(v.object({ gain: v.number(), interval: v.tuple([v.number(), v.number()]), cases: count })),
    }),
  ),
});

/** What `trial --record` leaves in a skill. */
export type TrialRecord = v.InferOutput<typeof record>;

export function readTrialRecord(bytes: Uint8Array): TrialRecord | null {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), record), new TextDecoder().decode(bytes));
  return parsed.success ? parsed.output : null;
}

export type Binding = Pick<TrialRecord, 'testedFiles' | 'testedFilesWithoutEvals'>;

export function bindingOf(files: readonly PacketFile[]): Binding {
  const tested = files.filter(({ path, role }) => role === 'content' && path !== RECORD_FILE);
  return {
    testedFiles: fingerprintOf(tested),
    testedFilesWithoutEvals: fingerprintOf(tested.filter(({ path }) => !path.startsWith('evals/'))),
  };
}

export function isRecordOf(recorded: Binding, files: readonly PacketFile[]): boolean {
  return [recorded.testedFiles, recorded.testedFilesWithoutEvals].includes(bindingOf(files).testedFiles);
}
