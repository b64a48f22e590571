import { join } from 'node:path';
import { SkillwaxError } from '../../model.ts';
import { claudeHome, claudeManagedHome, projectFolders } from '../../node/agents/agents.ts';
import {
  installedPlugins,
  isSignedByItself,
  membersOf,
  type Plugin,
  pluginNames,
} from '../../node/agents/claude-plugins.ts';
import { type Installed, Search } from '../../node/agents/search.ts';
import type { Lock } from '../../node/stores/lock/format.ts';
import { entryFor } from '../../node/stores/lock/store.ts';
import { answersTo, foldedName } from './names.ts';

/** Every copy that Claude Code could mean by a name, since a hook is told no path. None for a built-in skill. */
export async function candidatesFor(
  called: string,
  workingFolders: readonly string[],
  lock: Lock,
): Promise<Installed[]> {
  const search = new Search();
  const loadable = (folders: readonly string[]): Installed[] =>
    [...new Set(folders)].flatMap((folder) => [
      ...search.skillsIn(join(folder, 'skills')),
      ...search.commandsIn(join(folder, 'commands')),
    ]);
  const name = foldedName(called);
  const bare = name.slice(name.lastIndexOf(':') + 1);
  const projects = [...new Set(workingFolders.flatMap(projectFolders))];
  const usual: Plugin[] = [
    ...loadable([claudeManagedHome(), claudeHome(), ...projects.map((root) => join(root, '.claude'))]),
    ...installedPlugins(search),
  ];

  let found = await matching(usual, name, search, lock);
  if (name !== bare) {
    const prefix = called.trim().replace(/^\/+/, '').split(':', 1)[0] ?? '';
    const nested = loadable(projects.map((root) => join(root, prefix, '.claude')));
    const commands = usual.filter(({ kind }) => kind === 'command');
    const prefixed = usual.filter(
      (one) => one.kind === 'plugin' && pluginNames(one).map(foldedName).includes(foldedName(prefix)),
    );
    found = [
      ...found,
      ...prefixed,
      ...(await matching([...prefixed, ...nested, ...commands.filter(isUnder(prefix))], bare, search, lock)),
    ];
    if (found.length === 0) found = await matching(usual, bare, search, lock);
  }
  if (found.length === 0) {
    const { nestedClaudeFolders } = await import('../../node/agents/nested-projects.ts');
    const nested = await Promise.all(workingFolders.map(nestedClaudeFolders));
    found = await matching(loadable(nested.flat()), bare, search, lock);
  }
  if (search.isCutShort) throw new SkillwaxError('io', 'the skills folders hold too many folders to search');
  return [...new Map(found.map((one) => [one.path, one])).values()];
}

function isUnder(folder: string): (command: Installed) => boolean {
  return ({ path }) => path.split(/[\\/]/).some((part) => foldedName(part) === foldedName(folder));
}

/** A plugin is checked whole, since its skills can call any of its files. A member may have a baseline of its own. */
async function matching(
  installed: readonly Installed[],
  name: string,
  search: Search,
  lock: Lock,
): Promise<Installed[]> {
  const found: Installed[] = [];
  for (const one of installed) {
    for (const member of one.kind === 'plugin' ? membersOf(one, search) : [one]) {
      if (!(await answersTo(member, name))) continue;
      found.push(one);
      if (member.path !== one.path && (isSignedByItself(member, one) || entryFor(lock, member.path)))
        found.push(member);
    }
  }
  return found;
}
