import { appendFileSync, existsSync, mkdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import type { KeptRun } from '../../trial/runs.ts';
import { fileError, readNamedFile } from '../fs/files.ts';
import { skillwaxHome } from '../fs/home.ts';

const entry = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    schemaVersion: v.literal(1),
    key: v.string(),
    run: v.looseObject({ error: v.null() }),
    evidence: v.optional(v.string()),
  }),
);

/** The runs of one trial, a line each, so that a stopped trial keeps what was paid for. */
export class TrialJournal {
  readonly path: string;
  /** By key, from the last trial with this identity. */
  readonly earlier = new Map<string, KeptRun>();

  constructor(identity: string) {
    this.path = join(skillwaxHome(), 'trials', `${identity}.jsonl`);
    if (!existsSync(this.path)) return;
    for (const line of new TextDecoder().decode(readNamedFile(this.path, 'the earlier runs')).split('\n')) {
      // A line that a crash cut short is a run to do again.
      const parsed = v.safeParse(entry, line);
      if (parsed.success) this.earlier.set(parsed.output.key, parsed.output as unknown as KeptRun);
    }
  }

  /** Call it before spending anything. Runs that are not resumed are set aside. */
  open(isResumed: boolean): void {
    try {
      mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
      if (!isResumed && this.earlier.size > 0) renameSync(this.path, `${this.path}.old`);
    } catch (error) {
      throw fileError('write', this.path, error);
    }
    this.append('');
  }

  add(key: string, { run, evidence }: KeptRun): void {
    this.append(JSON.stringify({ schemaVersion: 1, key, run, evidence }));
  }

  private append(line: string): void {
    try {
      appendFileSync(this.path, `${line}\n`, { mode: 0o600 });
    } catch (error) {
      throw fileError('write', this.path, error);
    }
  }
}
