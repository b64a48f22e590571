import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { SkillwaxError } from '../../model.ts';
import {
  claudeHome,
  claudeProjectFolders,
  knownAgents,
  projectFolders,
  type SkillsFolders,
} from '../../node/agents/agents.ts';
import { claudePlugins, isSignedByItself, membersOf } from '../../node/agents/claude-plugins.ts';
import { codexPlugins, geminiExtensions, openclawFolders } from '../../node/agents/extensions.ts';
import { namedBelow } from '../../node/agents/folders-below.ts';
import { nestedClaudeFolders } from '../../node/agents/nested-projects.ts';
import { otherAgents } from '../../node/agents/other-agents.ts';
import { type Installed, Search, type Unsearched } from '../../node/agents/search.ts';
import { fileError } from '../../node/fs/files.ts';
import type { Lock } from '../../node/stores/lock/format.ts';
import { realPlace } from '../../node/stores/lock/places.ts';
import { isSkillFileName } from '../../packet/layout.ts';

/** One copy on disk, however many links lead to it. */
export interface Copy extends Installed {
  /** Every path by which it was found. */
  paths: string[];
  agents: string[];
}

export interface Found {
  copies: Copy[];
  unsearched: Unsearched[];
  /** Places in the lock where nothing is now. */
  gone: string[];
}

type Sighting = Installed & { agent?: string | undefined };

/** With no folders given: those of every known agent, for this user and this project, and every place in the lock. */
export async function findInstalled(typed: readonly string[], lock: Lock): Promise<Found> {
  const folders = typed.map((path) => namedByUser(path).path);
  const search = new Search();
  const sighted =
    folders.length > 0 ? folders.flatMap((folder) => inNamed(folder, search)) : await inKnownPlaces(search);
  const roots = folders.map((folder) => realPlace(folder) + sep);
  const recorded = lock.skills
    .map(({ location }) => location)
    .filter((location) => roots.length === 0 || roots.some((root) => (location + sep).startsWith(root)));
  return {
    ...found([...sighted, ...recorded.filter((path) => existsSync(path)).map(installedAt)], search),
    gone: recorded.filter((path) => !existsSync(path)),
  };
}

/** Only what lies in one project, for any agent, and in the further skills folders given. */
export async function findInProject(root: string, alsoIn: readonly string[]): Promise<Found> {
  const search = new Search();
  // An agent that is started in a subfolder loads from there. A plain `skills` down there is only a folder's name.
  const isHidden = (folder: string): boolean => folder.startsWith('.');
  const hidden = everyAgent().flatMap(({ project }) =>
    project.filter(isHidden).map((path) => path.replace(/\/.*/, '')),
  );
  const subprojects = [...new Set((await namedBelow(root, [...new Set(hidden)])).map((path) => dirname(path)))];
  const sighted = [
    ...inProjects([root], search),
    ...inProjects(subprojects, search, isHidden),
    ...inClaudeFolders(
      [root, ...subprojects].map((folder) => join(folder, '.claude')),
      search,
    ),
  ];
  return found([...sighted, ...alsoIn.flatMap((folder) => search.skillsIn(folder))], search);
}

function found(sighted: readonly Sighting[], search: Search): Found {
  const signedMembers = sighted
    .filter(({ kind }) => kind === 'plugin')
    .flatMap((plugin) =>
      membersOf(plugin, search)
        .filter((member) => isSignedByItself(member, plugin))
        .map((member) => ({ ...member, agent: plugin.agent })),
    );
  return {
    copies: merged([...sighted, ...signedMembers]),
    unsearched: [...new Map(search.unsearched.map((place) => [place.path, place])).values()],
    gone: [],
  };
}

/** A SKILL.md stands for its folder: read alone, it has no signature and no record to differ from. */
export function namedByUser(typed: string): Installed {
  const named = installedAt(typed);
  if (named.kind !== 'command') return named;
  if (isSkillFileName(basename(typed))) return installedAt(dirname(typed));
  if (/\.md$/i.test(typed)) return named;
  throw new SkillwaxError('usage', `${typed} is not an installed skill. For an archive, use verify or install`);
}

function installedAt(path: string): Installed {
  try {
    return { path, kind: statSync(path).isDirectory() ? 'skill' : 'command' };
  } catch (error) {
    throw fileError('read', path, error);
  }
}

function inNamed(path: string, search: Search): Sighting[] {
  const named = installedAt(path);
  if (named.kind === 'command') return [named];
  return [...search.skillsAt(path), ...search.commandsIn(join(path, '.claude', 'commands'))];
}

async function inKnownPlaces(search: Search): Promise<Sighting[]> {
  const here = process.cwd();
  const claudeFolders = [claudeHome(), ...claudeProjectFolders(here).map((root) => join(root, '.claude'))];
  return [
    ...everyAgent().flatMap(({ name, user }) => skillsFor(name, user, search)),
    ...inProjects(projectFolders(here), search),
    ...inClaudeFolders([...claudeFolders, ...(await nestedClaudeFolders(here))], search),
    ...seenBy('claude-code', claudePlugins(search).installed),
    ...seenBy('codex', codexPlugins(search)),
    ...seenBy('gemini-cli', geminiExtensions(search)),
    ...skillsFor('openclaw', openclawFolders(search), search),
  ];
}

export function everyAgent(): SkillsFolders[] {
  return [...knownAgents(), ...otherAgents()];
}

function inProjects(roots: readonly string[], search: Search, only = (_folder: string): boolean => true): Sighting[] {
  return everyAgent().flatMap(({ name, project }) =>
    skillsFor(
      name,
      roots.flatMap((root) => project.filter(only).map((folder) => join(root, folder))),
      search,
    ),
  );
}

function inClaudeFolders(folders: readonly string[], search: Search): Sighting[] {
  return seenBy(
    'claude-code',
    folders.flatMap((folder) => search.inClaudeFolder(folder)),
  );
}

function skillsFor(agent: string, folders: readonly string[], search: Search): Sighting[] {
  return seenBy(
    agent,
    folders.flatMap((folder) => search.skillsIn(folder)),
  );
}

function seenBy(agent: string, installed: readonly Installed[]): Sighting[] {
  return installed.map((one) => ({ ...one, agent }));
}

function merged(sightings: readonly Sighting[]): Copy[] {
  const copies = new Map<string, Copy>();
  for (const { path, kind, agent } of sightings) {
    const real = realPlace(path);
    const copy = copies.get(real) ?? { path, kind, paths: [], agents: [] };
    if (!copy.paths.some((known) => resolve(known) === resolve(path))) copy.paths.push(path);
    if (agent && !copy.agents.includes(agent)) copy.agents.push(agent);
    copies.set(real, copy);
  }
  return [...copies.values()];
}
