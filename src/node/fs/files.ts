import { readFileSync, renameSync, statSync } from 'node:fs';
import { messageOf, SkillwaxError } from '../../model.ts';

const CAUSES: Record<string, string> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  ENOENT: 'no such file or folder',
  ENOTDIR: 'a part of the path is not a folder',
  EISDIR: 'it is a folder',
  EBUSY: 'another program is using it',
  EEXIST: 'it already exists',
  ELOOP: 'a loop of links',
  ENAMETOOLONG: 'the name is too long',
  ENOSPC: 'the disk is full',
  EROFS: 'the file system is read-only',
};

export function errorCodeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | null)?.code;
}

/** A system error in plain words, without the path that Node puts in its message. */
export function causeOf(error: unknown): string {
  return CAUSES[errorCodeOf(error) ?? ''] ?? messageOf(error);
}

/** An error for a path that the user named. `doing` is such as "read the policy". */
export function fileError(doing: string, path: string, error: unknown): SkillwaxError {
  const code = errorCodeOf(error) === 'ENOENT' ? 'not-found' : 'io';
  return new SkillwaxError(code, `cannot ${doing} ${path}: ${causeOf(error)}`, { cause: error });
}

/** Reads a key, policy or other file that the user named. `what` is such as "the policy". */
export function readNamedFile(path: string, what: string): Uint8Array {
  try {
    const stats = statSync(path);
    if (stats.isCharacterDevice() && path !== '/dev/stdin') throw new Error('it is a device');
    return readFileSync(path);
  } catch (error) {
    throw fileError(`read ${what}`, path, error);
  }
}

const HELD_OPEN = ['EPERM', 'EACCES', 'EBUSY'];
const RENAME_PAUSES_MS = [10, 20, 50, 100, 200, 500, 1000];

/** Windows refuses a rename while a reader, an indexer or a virus scanner has either end open, which soon passes. */
export function renamePatiently(from: string, to: string): void {
  for (const pause of process.platform === 'win32' ? RENAME_PAUSES_MS : []) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (!HELD_OPEN.includes(errorCodeOf(error) ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  renameSync(from, to);
}
