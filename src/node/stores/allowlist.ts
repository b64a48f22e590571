import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { AllowlistEntry } from '../../model.ts';
import { withEntries } from '../../policy/allowlist-edit.ts';
import { readNamedFile } from '../fs/files.ts';
import { withMutex } from '../fs/mutex.ts';
import { writeAtomic } from '../fs/write-atomic.ts';
import { ownAllowlistPath } from './policy-files.ts';

export function hasContent(path: string): boolean {
  return existsSync(path) && readNamedFile(path, 'the allowlist').some((byte) => byte > 32);
}

export async function addToAllowlist(path: string, entries: readonly AllowlistEntry[]): Promise<void> {
  if (entries.length === 0) return;
  if (path === ownAllowlistPath()) mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  await withMutex(path, () => {
    writeAtomic(path, withEntries(path, existsSync(path) ? readNamedFile(path, 'the allowlist') : null, entries));
  });
}
