import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { decodeText } from '../../formats/text.ts';
import { SkillwaxError } from '../../model.ts';
import { claudeHome, knownAgents, openclawHome, projectFolders } from '../../node/agents/agents.ts';
import { installedPlugins, isSignedByItself, membersOf } from '../../node/agents/claude-plugins.ts';
import { nestedClaudeFolders } from '../../node/agents/nested-projects.ts';
import { type Installed, Search, type Unsearched } from '../../node/agents/search.ts';
import { fileError, readNamedFile } from '../../node/fs/files.ts';
import { withHome } from '../../node/fs/home.ts';
import type { Lock } from '../../node/stores/lock/format.ts';
import { realPlace } from '../../node/stores/lock/places.ts';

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
  const signedMembers = sighted
    .filter(({ kind }) => kind === 'plugin')
    .flatMap((plugin) =>
      membersOf(plugin, search)
        .filter((member) => isSignedByItself(member, plugin))
        .map((member) => ({ ...member, agent: plugin.agent })),
    );
  const roots = folders.map((folder) => realPlace(folder) + sep);
  const recorded = lock.skills
    .map(({ location }) => location)
    .filter((location) => roots.length === 0 || roots.some((root) => (location + sep).startsWith(root)));
  return {
    copies: merged([...sighted, ...signedMembers, ...recorded.filter((path) => existsSync(path)).map(installedAt)]),
    unsearched: [...new Map(search.unsearched.map((place) => [place.path, place])).values()],
    gone: recorded.filter((path) => !existsSync(path)),
  };
}

/** A SKILL.md stands for its folder: read alone, it has no signature and no record to differ from. */
export function namedByUser(typed: string): Installed {
  const named = installedAt(typed);
  if (named.kind !== 'command') return named;
  if (basename(typed).toLowerCase() === 'skill.md') return installedAt(dirname(typed));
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
  const projects = projectFolders(process.cwd());
  const nested = await nestedClaudeFolders(process.cwd());
  const further: Record<string, string[]> = {
    'claude-code': nested.map((folder) => join(folder, 'skills')),
    openclaw: openclawExtraFolders(),
  };
  const skills = knownAgents().flatMap(({ name, user, project }) =>
    [...user, ...projects.flatMap((root) => project.map((folder) => join(root, folder))), ...(further[name] ?? [])]
      .flatMap((folder) => search.skillsIn(folder))
      .map((skill) => ({ ...skill, agent: name })),
  );
  const commands = [claudeHome(), ...projects.map((root) => join(root, '.claude')), ...nested].flatMap((folder) =>
    search.commandsIn(join(folder, 'commands')),
  );
  return skills.concat(
    [...installedPlugins(search), ...commands].map(({ path, kind }) => ({ path, kind, agent: 'claude-code' })),
  );
}

/** `skills.load.extraDirs`. The file is JSON5, and one list of strings is all that is wanted from it. */
function openclawExtraFolders(): string[] {
  const path = join(openclawHome(), 'openclaw.json');
  if (!existsSync(path)) return [];
  const { text } = decodeText(readNamedFile(path, "OpenClaw's settings"));
  return [...text.matchAll(/\bextraDirs["']?\s*:\s*\[([^\]]*)\]/g)]
    .flatMap(([, list = '']) => [...list.matchAll(/(["'])(.+?)\1/g)])
    .map(([, , folder = '']) => resolve(openclawHome(), withHome(folder.replaceAll('\\\\', '\\'))));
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
