import { isRepository, projectFolders } from './agents.ts';
import { namedBelow } from './folders-below.ts';

const DEEPEST = 10;

/** The `.claude` folders below a repository's root, whose skills load once the agent touches a file near them. */
export async function nestedClaudeFolders(start: string): Promise<string[]> {
  const root = projectFolders(start).at(-1);
  return root !== undefined && isRepository(root) ? namedBelow(root, ['.claude'], DEEPEST) : [];
}
