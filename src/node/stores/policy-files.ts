import { lstatSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { AppliedPolicy } from '../../model.ts';
import { fileError } from '../fs/files.ts';
import { skillwaxHome } from '../fs/home.ts';

/** No variable moves these, since a user sets their own variables. */
const MANAGED_FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  win32: 'C:\\ProgramData\\skillwax',
  darwin: '/Library/Application Support/skillwax',
};

/** The policy files that apply, the administrator's first. `SKILLWAX_MANAGED_POLICY` adds one, and replaces none. */
export function policyFiles(named?: string): AppliedPolicy[] {
  const { SKILLWAX_MANAGED_POLICY: added } = process.env;
  const system = join(MANAGED_FOLDERS[process.platform] ?? '/etc/skillwax', 'policy.yaml');
  const managed = [...ifPresent(system, 'the policy'), ...(added ? [resolve(added)] : [])];
  const own = named === undefined ? ifPresent(join(skillwaxHome(), 'policy.yaml'), 'the policy') : [named];
  return [
    ...Array.from(new Set(managed), (path): AppliedPolicy => ({ path, role: 'managed' })),
    ...own.map((path): AppliedPolicy => ({ path, role: named === undefined ? 'default' : 'named' })),
  ];
}

/** The user's own allowlist, which every scan applies. */
export function ownAllowlistPath(): string {
  return join(skillwaxHome(), 'allowlist.yaml');
}

/** A broken link or an unreadable folder is an error when the file is read, and never the same as no file. */
export function ifPresent(path: string, what: string): string[] {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) ? [path] : [];
  } catch (error) {
    throw fileError(`read ${what}`, path, error);
  }
}
