import { randomBytes } from 'node:crypto';
import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fsyncSync,
  mkdirSync,
  openSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import type { LockEntry } from '../../../decide/record.ts';
import type { PacketFile } from '../../../model.ts';
import { errorCodeOf, fileError, renamePatiently } from '../../fs/files.ts';
import { skillwaxHome } from '../../fs/home.ts';
import type { Lock, Pending } from './format.ts';
import { withoutEntry, writeLock } from './store.ts';
import { exists, settle, workPaths } from './transaction.ts';

/**
 * Puts exactly these files at the entry's location. Only inside `withLock`. When it throws, the old copy stands. When
 * it returns, the new one does, and the function returned records that.
 */
export function swapIn(lock: Lock, entry: LockEntry, files: readonly PacketFile[]): () => void {
  const { location } = entry;
  return transact(lock, { entry }, location, 'install at', (workFolder) => {
    const { fresh, ready, old } = workPaths(workFolder);
    stage(fresh, files);
    writeFileSync(ready, '');
    flushFolder(workFolder);
    if (exists(location)) renamePatiently(location, old);
    renamePatiently(fresh, location);
  });
}

/** Deletes a copy and its entry. One rename takes it from the agent whole. Only inside `withLock`. */
export function takeOut(lock: Lock, location: string): void {
  const move = (workFolder: string): void => renamePatiently(location, workPaths(workFolder).old);
  if (exists(location)) transact(lock, { removes: location }, location, 'remove', move)();
  else writeLock(withoutEntry(lock, location));
}

function transact(
  lock: Lock,
  intent: { entry: LockEntry } | { removes: string },
  location: string,
  doing: string,
  move: (workFolder: string) => void,
): () => void {
  let failure: unknown;
  for (const base of stagingBases(dirname(location))) {
    const pending: Pending = { workFolder: join(base, `.skillwax-${randomBytes(6).toString('hex')}`), ...intent };
    writeLock({ ...lock, pending });
    try {
      mkdirSync(pending.workFolder, { mode: 0o700 });
      move(pending.workFolder);
      flushFolder(dirname(location));
      return () => settle({ ...lock, pending });
    } catch (error) {
      failure = error;
    }
    settle({ ...lock, pending });
    // Two mounts of one file system share a device number, and still refuse a rename between them.
    if (errorCodeOf(failure) !== 'EXDEV') break;
  }
  throw fileError(doing, location, failure);
}

/**
 * Where to stage, best first. A rename needs the same file system, and agents search their skills folders in depth,
 * so the skills folder itself is the last resort.
 */
function stagingBases(skillsFolder: string): string[] {
  try {
    mkdirSync(skillsFolder, { recursive: true });
    const { dev } = statSync(skillsFolder);
    return [...[skillwaxHome(), dirname(skillsFolder)].filter((base) => isWritableOn(base, dev)), skillsFolder];
  } catch (error) {
    throw fileError('make the skills folder', skillsFolder, error);
  }
}

function isWritableOn(folder: string, device: number): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return statSync(folder).dev === device;
  } catch {
    return false;
  }
}

function stage(root: string, files: readonly PacketFile[]): void {
  const folders = new Set<string>();
  // Neither a folder nor a file is ever reused, so staging fails where a file system takes two names for one.
  // On Windows, CLAUDE~1/plugin.json would otherwise land in .claude-plugin, where no scan took it to be.
  const makeFolder = (folder: string): void => {
    if (folders.has(folder)) return;
    if (folder !== root) makeFolder(dirname(folder));
    mkdirSync(folder, { mode: 0o755 });
    folders.add(folder);
  };
  for (const { path, bytes, executable } of files) {
    const target = join(root, path);
    makeFolder(dirname(target));
    const descriptor = openSync(target, 'wx', 0o600);
    try {
      writeFileSync(descriptor, bytes);
      fchmodSync(descriptor, executable ? 0o755 : 0o644);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  }
  for (const folder of folders) flushFolder(folder);
}

/** Makes a folder's names outlast a power cut, on systems that can. */
function flushFolder(folder: string): void {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(folder, 'r');
    fsyncSync(descriptor);
  } catch {
    // Windows cannot open a folder, and some file systems cannot flush one.
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
