import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratch, writeFiles } from './packets.ts';

/** A git repository with one commit of these files on `main`. */
export function repository(files) {
  const folder = join(scratch(), 'notes');
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.invalid', '-C', folder, ...args], {
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
  const commit = (more) => {
    writeFiles(folder, more);
    git('add', '-A');
    git('commit', '-qm', 'x');
    return git('rev-parse', 'HEAD');
  };
  writeFiles(folder, {});
  git('init', '-qb', 'main');
  return { url: pathToFileURL(folder).href, folder, git, commit, id: commit(files) };
}
