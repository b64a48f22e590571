import { existsSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join, resolve, sep } from 'node:path';
import { PLUGIN_MANIFEST, SKILL_FILE } from '../../packet/layout.ts';
import { SIGNATURE_FILE } from '../../packet/names.ts';
import { withHome } from '../fs/home.ts';
import { realPlace } from '../stores/lock/places.ts';
import { fieldsOf, objectIn, stringsOf } from './agent-files.ts';
import { claudeHome } from './agents.ts';
import type { Installed, Search } from './search.ts';

export interface Plugin extends Installed {
  /** What Claude Code's own records call it. */
  listedAs?: string;
  /** Its entry in a marketplace, which can declare components as a manifest does. */
  entry?: Record<string, unknown> | undefined;
}

export interface Plugins {
  installed: Plugin[];
  /** The other plugins of marketplaces that are local folders. A setting alone can turn one on. */
  offered: Plugin[];
}

const PLUGIN_PARTS = ['.claude-plugin', 'skills', 'commands', 'agents', 'hooks', SKILL_FILE];

/** The usual folder for plugins, and those that Claude Code's variables add. */
function pluginHomes(): string[] {
  const { CLAUDE_CODE_PLUGIN_CACHE_DIR: moved = '', CLAUDE_CODE_PLUGIN_SEED_DIR: seeds = '' } = process.env;
  const named = [moved, ...seeds.split(delimiter)].filter(Boolean).map((path) => resolve(withHome(path)));
  return [...new Set([join(claudeHome(), 'plugins'), ...named])];
}

/** Whether a folder is one version of a plugin in a cache, the only place where Claude Code writes its markers. */
export function isCachedPlugin(path: string): boolean {
  const caches = [resolve(path), realPlace(path)].map((place) => resolve(place, '..', '..', '..'));
  return pluginHomes().some((home) => caches.some((cache) => realPlace(cache) === realPlace(join(home, 'cache'))));
}

export function claudePlugins(search: Search): Plugins {
  const all = pluginHomes().map((home) => pluginsIn(home, search));
  return { installed: all.flatMap(({ installed }) => installed), offered: all.flatMap(({ offered }) => offered) };
}

function pluginsIn(home: string, search: Search): Plugins {
  const installs = fieldsOf(objectIn(join(home, 'installed_plugins.json')).plugins);
  const entries = marketplaceEntries(home);
  const plugin = (path: string, id: string): Plugin => ({
    path,
    kind: 'plugin',
    listedAs: id.replace(/(?<=.)@[^@]*$/, ''),
    entry: entries.get(id)?.entry,
  });
  const cached = search
    .foldersIn(join(home, 'cache'), 3)
    .map((path) => plugin(path, `${basename(dirname(path))}@${basename(dirname(dirname(path)))}`));
  const listed = Object.entries(installs).flatMap(([id, records]) =>
    [records]
      .flat()
      .flatMap((record) => stringsOf(fieldsOf(record).installPath))
      .filter((path) => isAbsolute(path) && existsSync(path) && !cached.some((known) => known.path === path))
      .map((path) => plugin(path, id)),
  );
  const synced = search
    .foldersIn(join(home, 'synced'))
    .flatMap((path) => (PLUGIN_PARTS.some((part) => existsSync(join(path, part))) ? path : search.foldersIn(path)))
    .map((path) => plugin(path, basename(path)));
  const inPlace = (isInstalled: boolean): Plugin[] =>
    [...entries].flatMap(([id, { folder }]) =>
      folder !== null && id in installs === isInstalled && existsSync(folder) ? plugin(folder, id) : [],
    );
  return { installed: [...cached, ...listed, ...synced, ...inPlace(true)], offered: inPlace(false) };
}

interface Entry {
  entry: Record<string, unknown>;
  /** A marketplace that is a local folder serves its plugins from there, whatever `installPath` says. */
  folder: string | null;
}

/** By `plugin@marketplace`. */
function marketplaceEntries(home: string): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const [marketplace, record] of Object.entries(objectIn(join(home, 'known_marketplaces.json')))) {
    const { source: kind, path } = fieldsOf(fieldsOf(record).source);
    const [root] = stringsOf(fieldsOf(record).installLocation);
    if (root === undefined) continue;
    const isFile = kind === 'file' && typeof path === 'string';
    const { plugins, metadata } = objectIn(isFile ? path : join(root, '.claude-plugin', 'marketplace.json'));
    const [shelf = '.'] = stringsOf(fieldsOf(metadata).pluginRoot);
    for (const entry of [plugins ?? []].flat().map(fieldsOf)) {
      const { name, source } = entry;
      const isInPlace = (isFile || kind === 'directory') && typeof source === 'string';
      const folder = isInPlace ? resolve(root, source.startsWith('.') ? '.' : shelf, source) : null;
      entries.set(`${name}@${marketplace}`, { entry, folder });
    }
  }
  return entries;
}

export function pluginNames({ path, listedAs }: Plugin): string[] {
  return [listedAs ?? basename(path), ...stringsOf(objectIn(join(path, PLUGIN_MANIFEST)).name)];
}

/** A plugin's skills and commands. */
export function membersOf(plugin: Plugin, search: Search): Installed[] {
  const placesOf = componentPlaces(plugin);
  return [
    ...(existsSync(join(plugin.path, SKILL_FILE)) ? [{ path: plugin.path, kind: 'skill' as const }] : []),
    ...placesOf('skills').flatMap((path) => search.skillsAt(path)),
    ...placesOf('commands').flatMap((path) => search.commandsAt(path)),
  ];
}

/** The files that define a plugin's subagents. */
export function subagentsOf(plugin: Plugin, search: Search): Installed[] {
  return componentPlaces(plugin)('agents').flatMap((path) => search.commandsAt(path));
}

/** The usual folder of a component, and wherever inside the plugin its manifest or its entry says. */
function componentPlaces({ path, entry = {} }: Plugin): (component: string) => string[] {
  const root = resolve(path);
  const manifest = objectIn(join(root, PLUGIN_MANIFEST));
  return (component) => [
    join(path, component),
    ...[manifest, entry]
      .flatMap((declared) => stringsOf(declared[component]))
      .map((place) => resolve(root, place))
      .filter((place) => place.startsWith(root + sep)),
  ];
}

/** To the plugin, a member's signature is one more file. It is verified only when the member is checked by itself. */
export function isSignedByItself(member: Installed, plugin: Installed): boolean {
  return member.path !== plugin.path && existsSync(join(member.path, SIGNATURE_FILE));
}
