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
import type { PacketFile } from '../../model.ts';
import { errorCodeOf, fileError, renamePatiently } from '../../node/fs/files.ts';
import { skillwaxHome } from '../../node/fs/home.ts';
import type { Lock, LockEntry, Pending } from '../../node/stores/lock/format.ts';
import { writeLock } from '../../node/stores/lock/store.ts';
import { exists, settle, workPaths } from '../../node/stores/lock/transaction.ts';

/** Puts exactly these files at the entry's location, and records them. Only inside `withLock`. */
export function swapIn(lock: Lock, entry: LockEntry, files: readonly PacketFile[]): void {
  let failure: unknown;
  for (const base of stagingBases(dirname(entry.location))) {
    const pending = { workFolder: join(base, `.skillwax-${randomBytes(6).toString('hex')}`), entry };
    writeLock({ ...lock, pending });
    failure = attemptSwap(pending, files);
    settle({ ...lock, pending });
    if (failure === null) return;
    // Two mounts of one file system share a device number, and still refuse a rename between them.
    if (errorCodeOf(failure) !== 'EXDEV') break;
  }
  throw fileError('install at', entry.location, failure);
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

/** Null on success, else the error. */
function attemptSwap({ workFolder, entry: { location } }: Pending, files: readonly PacketFile[]): unknown {
  const { fresh, ready, old } = workPaths(workFolder);
  try {
    mkdirSync(workFolder, { mode: 0o700 });
    stage(fresh, files);
    writeFileSync(ready, '');
    flushFolder(workFolder);
    if (exists(location)) renamePatiently(location, old);
    renamePatiently(fresh, location);
    flushFolder(dirname(location));
    return null;
  } catch (error) {
    return error;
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
