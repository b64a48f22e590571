import { lstatSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { SkillwaxError } from '../../../model.ts';
import { causeOf, fileError, renamePatiently } from '../../fs/files.ts';
import type { Lock, Pending } from './format.ts';
import { lockPath, readLock, withEntry, withoutEntry, writeLock } from './store.ts';

/** What a work folder holds. `ready` is made once `fresh` is whole, so `ready` without `fresh` means swapped in. */
export function workPaths(workFolder: string): Record<'fresh' | 'ready' | 'old', string> {
  return { fresh: join(workFolder, 'new'), ready: join(workFolder, 'ready'), old: join(workFolder, 'old') };
}

/** Runs `work` alone, after repairing whatever a killed install left. */
export async function withLock<Result>(work: (lock: Lock) => Result | Promise<Result>): Promise<Result> {
  const { withMutex } = await import('../../fs/mutex.ts');
  return withMutex(lockPath(), () => work(settle(readLock())));
}

/** The lock with no install half done: one that is running is waited for, and one that was killed is repaired. */
export async function settledLock(): Promise<Lock> {
  const lock = readLock();
  return lock.pending === null ? lock : withLock((repaired) => repaired);
}

/** Ends a pending install at the new copy if it was swapped in, else at the old. It can be killed and run again. */
export function settle(lock: Lock): Lock {
  const { pending } = lock;
  if (pending === null) return lock;
  const agreed = afterSwap(lock, pending);
  if (agreed) writeLock(agreed);
  else if ('entry' in pending) restoreOldCopy(pending.workFolder, pending.entry.location);
  discard(pending.workFolder);
  const settled = { ...(agreed ?? lock), pending: null };
  writeLock(settled);
  return settled;
}

/** Null unless the swap, or the removal's one rename, took place. */
function afterSwap(lock: Lock, pending: Pending): Lock | null {
  const { fresh, ready, old } = workPaths(pending.workFolder);
  if ('removes' in pending) return exists(old) ? withoutEntry(lock, pending.removes) : null;
  return exists(ready) && !exists(fresh) ? withEntry(lock, pending.entry) : null;
}

function restoreOldCopy(workFolder: string, location: string): void {
  const { old } = workPaths(workFolder);
  if (!exists(old)) return;
  try {
    if (exists(location)) throw new Error('something else is there now');
    renamePatiently(old, location);
  } catch (error) {
    const advice = `The copy is whole in ${old}. Move it where you want it, or delete it, and try again.`;
    throw new SkillwaxError('io', [
      `an install was cut short, and ${location} cannot be put back: ${causeOf(error)}`,
      advice,
    ]);
  }
}

/** Renamed first, so that a half-deleted work folder is never read as a stage of an install. */
function discard(workFolder: string): void {
  const spent = `${workFolder}.spent`;
  try {
    if (exists(workFolder)) renamePatiently(workFolder, spent);
  } catch (error) {
    throw fileError('remove', workFolder, error);
  }
  try {
    rmSync(spent, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // A read-only folder in the old copy must not hold up every later command.
  }
}

export function exists(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    throw fileError('read', path, error);
  }
}
