import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { SkillwaxError } from '../../model.ts';
import { errorCodeOf } from '../fs/files.ts';
import { gitSource } from '../sources/address.ts';

/** The address of a working folder as it was in a commit of its repository. Null when it was not there yet. */
export function addressAt(folder: string, revision: string): string | null {
  const top = git(folder, '--show-toplevel');
  if (top === null)
    throw new SkillwaxError('usage', `--since needs a folder of a git repository, and ${folder} is not one`);
  const commit = git(folder, '--verify', '--end-of-options', `${revision}^{commit}`);
  if (commit === null) {
    throw new SkillwaxError('not-found', `${top} has no commit "${revision}". A shallow clone must fetch it first`);
  }
  const inner = git(folder, '--show-prefix')?.replace(/\/$/, '') ?? '';
  if (git(folder, '--verify', `${commit}:${inner}`) === null) return null;
  return gitSource(pathToFileURL(top).href, commit, inner);
}

function git(folder: string, ...args: string[]): string | null {
  try {
    const options = { encoding: 'utf8', stdio: 'pipe', env: { ...process.env, GIT_NO_LAZY_FETCH: '1' } } as const;
    return execFileSync('git', ['-C', folder, 'rev-parse', ...args], options).replace(/\n$/, '');
  } catch (error) {
    if (errorCodeOf(error) === 'ENOENT') throw new SkillwaxError('io', '--since needs git, which is not installed');
    return null;
  }
}
