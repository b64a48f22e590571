import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SkillwaxError } from '../model.ts';
import { fileError, readNamedFile } from '../node/fs/files.ts';
import { packageFile } from '../node/fs/package-root.ts';
import { writeAtomic } from '../node/fs/write-atomic.ts';

export const PAGE_FILE = 'check-skill.html';

export function builtPage(): Uint8Array {
  return readNamedFile(packageFile('dist', 'web', 'index.html'), "skillwax's own file");
}

/** Writes the buyer's page to a file or into a folder, and returns its path. */
export function writePage(out: string, force: boolean): string {
  const page = builtPage();
  const isFolder = /[\\/]$/.test(out) || (existsSync(out) && statSync(out).isDirectory());
  const path = isFolder ? join(out, PAGE_FILE) : out;
  if (!force && existsSync(path) && statSync(path).isFile()) {
    throw new SkillwaxError('usage', `${path} exists. Add --force to replace it, or name another file with --out`);
  }
  try {
    mkdirSync(dirname(path), { recursive: true });
  } catch (error) {
    throw fileError('write', path, error);
  }
  writeAtomic(path, page);
  return path;
}
