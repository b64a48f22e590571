import { join } from 'node:path';
import { SkillwaxError } from '../../model.ts';
import { claudeHome, claudeManagedHome, claudeProjectFolders } from '../../node/agents/agents.ts';
import type { Call } from '../../node/agents/claude-events.ts';
import {
  claudePlugins,
  isSignedByItself,
  membersOf,
  type Plugin,
  pluginNames,
  subagentsOf,
} from '../../node/agents/claude-plugins.ts';
import { type Installed, Search } from '../../node/agents/search.ts';
import type { Lock } from '../../node/stores/lock/format.ts';
import { entryFor } from '../../node/stores/lock/store.ts';
import { answersTo, foldedName, frontmatterValues } from './names.ts';

/** What a session can load. */
interface Session {
  search: Search;
  workingFolders: readonly string[];
  projects: string[];
  claudeFolders: string[];
  usual: Plugin[];
  offered: Plugin[];
}

/** A skill, command or subagent that has the name, and the copy that holds it: itself, or its plugin. */
interface Match {
  member: Installed;
  holder: Installed;
}

/** Every copy that Claude Code could load for a call. None for a built-in skill or subagent. */
export async function candidatesFor(call: Call, workingFolders: readonly string[], lock: Lock): Promise<Installed[]> {
  const session = sessionIn(workingFolders);
  const copies = new Map<string, Installed>();
  const calls = new Map([[`${call.kind} ${call.name}`, call]]);
  for (const { kind, name } of calls.values()) {
    for (const { member, holder } of await (kind === 'skill' ? skillsNamed : subagentsNamed)(name, session)) {
      // A plugin is checked whole, since its skills can call any of its files. A member may have a baseline of its own.
      if (kind === 'skill' || holder.kind === 'plugin') copies.set(holder.path, holder);
      if (member.path !== holder.path && (isSignedByItself(member, holder) || entryFor(lock, member.path)))
        copies.set(member.path, member);
      for (const next of await callsMadeBy(member, kind)) calls.set(`${next.kind} ${next.name}`, next);
    }
  }
  if (session.search.isCutShort) throw new SkillwaxError('io', 'the skills folders hold too many folders to search');
  return [...copies.values()];
}

function sessionIn(workingFolders: readonly string[]): Session {
  const search = new Search();
  const projects = [...new Set(workingFolders.flatMap(claudeProjectFolders))];
  const claudeFolders = [
    ...new Set([claudeManagedHome(), claudeHome(), ...projects.map((root) => join(root, '.claude'))]),
  ];
  const { installed, offered } = claudePlugins(search);
  const usual = [...claudeFolders.flatMap((folder) => search.inClaudeFolder(folder)), ...installed];
  return { search, workingFolders, projects, claudeFolders, usual, offered };
}

/** A skill can run in a subagent, and a subagent can preload skills. No event announces either. */
async function callsMadeBy(member: Installed, kind: Call['kind']): Promise<Call[]> {
  if (kind === 'skill') return (await frontmatterValues(member, 'agent')).map((name) => ({ kind: 'subagent', name }));
  const names = (await frontmatterValues(member, 'skills')).flatMap((list) => [list, ...list.split(/[\s,]+/)]);
  return names.filter(Boolean).map((name) => ({ kind: 'skill', name }));
}

async function skillsNamed(called: string, session: Session): Promise<Match[]> {
  const { search, usual, offered, projects, workingFolders } = session;
  const { name, prefix, bare } = partsOf(called);
  const among = (holders: readonly Installed[], wanted: string): Promise<Match[]> =>
    matching(holders, (plugin) => membersOf(plugin, search), wanted);

  let found = await among(usual, name);
  if (name !== bare) {
    const plugins = pluginsNamed(prefix, session);
    const nested = projects.flatMap((root) => search.inClaudeFolder(join(root, prefix, '.claude')));
    const commands = usual.filter((one) => one.kind === 'command' && isUnder(prefix, one));
    found.push(...plugins.map((one) => ({ member: one, holder: one })));
    found.push(...(await among([...plugins, ...nested, ...commands], bare)));
    if (found.length === 0) found = await among(usual, bare);
  }
  if (found.length > 0) return found;
  const { nestedClaudeFolders } = await import('../../node/agents/nested-projects.ts');
  const nested = (await Promise.all(workingFolders.map(nestedClaudeFolders))).flat();
  return among([...[...new Set(nested)].flatMap((folder) => search.inClaudeFolder(folder)), ...offered], bare);
}

function subagentsNamed(called: string, session: Session): Promise<Match[]> {
  const { search, claudeFolders, usual } = session;
  const { name, prefix, bare } = partsOf(called);
  const own = claudeFolders.flatMap((folder) => search.commandsIn(join(folder, 'agents')));
  const plugins = name === bare ? usual.filter(({ kind }) => kind === 'plugin') : pluginsNamed(prefix, session);
  return matching([...own, ...plugins], (plugin) => subagentsOf(plugin, search), bare);
}

/** `prefix` keeps its case, since it may be a path. */
function partsOf(called: string): { name: string; prefix: string; bare: string } {
  const name = foldedName(called);
  const prefix = called.trim().replace(/^\/+/, '').split(':', 1)[0] ?? '';
  return { name, prefix, bare: name.slice(name.lastIndexOf(':') + 1) };
}

function pluginsNamed(name: string, { usual, offered }: Session): Plugin[] {
  return [...usual, ...offered].filter(
    (one) => one.kind === 'plugin' && pluginNames(one).map(foldedName).includes(foldedName(name)),
  );
}

function isUnder(folder: string, { path }: Installed): boolean {
  return path.split(/[\\/]/).some((part) => foldedName(part) === foldedName(folder));
}

async function matching(
  holders: readonly Installed[],
  membersIn: (plugin: Installed) => Installed[],
  name: string,
): Promise<Match[]> {
  const found: Match[] = [];
  for (const holder of holders) {
    for (const member of holder.kind === 'plugin' ? membersIn(holder) : [holder])
      if (await answersTo(member, name)) found.push({ member, holder });
  }
  return found;
}
