// Answers that a reader has given. Deleting them costs only a new request.
import { hash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Answer, concernsIn } from '../../second-read/reader.ts';
import { skillwaxHome } from '../fs/home.ts';

const FORMAT = 1;

/** The whole request is the key. Were answers kept by file, one packet could talk a reader round for another's sake. */
export function answerFile(request: unknown): string {
  return join(skillwaxHome(), 'second-read', `${hash('sha256', JSON.stringify([FORMAT, request]))}.json`);
}

/** Null also for a file that is damaged or half written. */
export function storedAnswer(file: string): Answer | null {
  try {
    const text = readFileSync(file, 'utf8');
    const concerns = concernsIn(text);
    return concerns && { concerns, model: String(JSON.parse(text).model) };
  } catch {
    return null;
  }
}

export function storeAnswer(file: string, answer: Answer): void {
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(file, JSON.stringify({ version: FORMAT, ...answer }), { mode: 0o600 });
  } catch {
    // Where the state folder is read-only, each part is asked about afresh.
  }
}
