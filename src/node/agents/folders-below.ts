import { join } from 'node:path';

/** What has one of these names in the subfolders of `root`, down to `depth` levels. No link is followed. */
export async function namedBelow(root: string, names: readonly string[], depth = Infinity): Promise<string[]> {
  const { default: glob } = await import('fast-glob');
  const found = glob.sync(
    names.map((name) => `*/**/${name}`),
    {
      cwd: root,
      dot: true,
      onlyFiles: false,
      followSymbolicLinks: false,
      suppressErrors: true,
      deep: depth,
      ignore: ['**/.git/**', '**/node_modules/**'],
    },
  );
  return found.sort().map((path) => join(root, path));
}
