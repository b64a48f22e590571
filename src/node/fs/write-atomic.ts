import { randomBytes } from 'node:crypto';
import { closeSync, fchmodSync, fsyncSync, openSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileError, renamePatiently } from './files.ts';

/**
 * Replaces a file whole or not at all. An existing file keeps its mode, and a link to it stays a link.
 * write-file-atomic does not check for a short write, so on a full disk it would put a cut-off file in place.
 */
export function writeAtomic(path: string, data: Uint8Array | string, mode = 0o644): void {
  let temporary: string | undefined;
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) {
      // A device or pipe, such as /dev/stdout, must be written to and never replaced.
      writeFileSync(path, data);
      return;
    }
    const target = existing ? realpathSync(path) : path;
    temporary = join(dirname(target), `.${basename(target)}.${randomBytes(6).toString('hex')}.tmp`);
    const descriptor = openSync(temporary, 'wx', mode);
    try {
      if (existing) fchmodSync(descriptor, existing.mode & 0o777);
      writeFileSync(descriptor, data);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renamePatiently(temporary, target);
  } catch (error) {
    if (temporary) rmSync(temporary, { force: true });
    throw fileError('write', path, error);
  }
}
