import { join } from 'node:path';
import { isRepository, projectFolders } from './agents.ts';

const DEEPEST = 10;

/** The `.claude` folders below a repository's root, whose skills load once the agent touches a file near them. */
export async function nestedClaudeFolders(start: string): Promise<string[]> {
  const root = projectFolders(start).at(-1);
  if (root === undefined || !isRepository(root)) return [];
  const { default: glob } = await import('fast-glob');
  const found = glob.sync('*/**/.claude', {
    cwd: root,
    dot: true,
    onlyFiles: false,
    followSymbolicLinks: false,
    suppressErrors: true,
    deep: DEEPEST,
    ignore: ['**/.git/**', '**/node_modules/**'],
  });
  return found.sort().map((path) => join(root, path));
}
