import { lstatSync, readFileSync } from 'node:fs';
import { messageOf, SkillwaxError } from '../../model.ts';
import { errorCodeOf, fileError } from '../fs/files.ts';
import { writeAtomic } from '../fs/write-atomic.ts';

/** A file of state that must never be lost or half written. */
export interface Stored<Value> {
  path: string;
  /** Such as "the trust store". */
  what: string;
  /** The value while the file does not exist. */
  empty(): Value;
  /** Throws on anything but a whole file of a known version. */
  parse(bytes: Uint8Array): Value;
  serialise(value: Value): string;
}

/** Needs no mutex, since a write replaces the file whole. A damaged file is an error, never an empty value. */
export function readStored<Value>({ path, what, empty, parse }: Stored<Value>): Value {
  let bytes: Uint8Array;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    // A link that leads nowhere is a file gone missing, not one never made.
    if (errorCodeOf(error) === 'ENOENT' && !lstatSync(path, { throwIfNoEntry: false })) return empty();
    throw fileError(`read ${what}`, path, error);
  }
  try {
    return parse(bytes);
  } catch (error) {
    const advice = `Nothing was changed. Repair or restore ${path}, or move it away to start empty.`;
    throw new SkillwaxError('bad-store', [`cannot use ${what}: ${messageOf(error)}`, advice], { cause: error });
  }
}

/** For a caller that already holds `withMutex(stored.path)`. */
export function writeStored<Value>(stored: Stored<Value>, value: Value): void {
  writeAtomic(stored.path, stored.serialise(value), 0o600);
}

/** Reads, changes and writes under the mutex. If `change` throws or returns its argument, nothing is written. */
export async function updateStored<Value>(stored: Stored<Value>, change: (value: Value) => Value): Promise<Value> {
  const { withMutex } = await import('../fs/mutex.ts');
  return withMutex(stored.path, () => {
    const before = readStored(stored);
    const after = change(before);
    if (after !== before) writeStored(stored, after);
    return after;
  });
}
