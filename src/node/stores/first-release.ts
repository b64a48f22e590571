import type { FirstRelease } from '../../rules/first-release.ts';
import { readNamedFile } from '../fs/files.ts';
import { packageFile } from '../fs/package-root.ts';

export function firstRelease(): FirstRelease {
  const bytes = readNamedFile(packageFile('patterns', 'first-release.json'), "skillwax's own file");
  return JSON.parse(new TextDecoder().decode(bytes));
}
