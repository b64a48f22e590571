import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve, sep } from 'node:path';
import { decodeText } from '../../formats/text.ts';
import { PLUGIN_MANIFEST, SKILL_FILE } from '../../packet/layout.ts';
import { SIGNATURE_FILE } from '../../packet/names.ts';
import { claudeHome } from './agents.ts';
import type { Installed, Search } from './search.ts';

export interface Plugin extends Installed {
  /** What Claude Code's own records call it. */
  listedAs?: string;
}

const LARGEST_JSON = 16 * 1024 * 1024;

/** Every cached version of every plugin, and those that Claude Code's list places elsewhere. */
export function installedPlugins(search: Search): Plugin[] {
  const home = join(claudeHome(), 'plugins');
  const cached = search
    .foldersIn(join(home, 'cache'))
    .flatMap((marketplace) => search.foldersIn(marketplace))
    .flatMap((plugin) => search.foldersIn(plugin))
    .map((path): Plugin => ({ path, kind: 'plugin', listedAs: basename(dirname(path)) }));
  const listed = Object.entries(objectIn(join(home, 'installed_plugins.json')).plugins ?? {}).flatMap(
    ([id, installs]) =>
      [installs]
        .flat()
        .map((install): unknown => install?.installPath)
        .filter((path) => typeof path === 'string')
        .filter((path) => isAbsolute(path) && existsSync(path))
        .map((path): Plugin => ({ path, kind: 'plugin', listedAs: id.replace(/(?<=.)@[^@]*$/, '') })),
  );
  return cached.concat(listed);
}

export function pluginNames({ path, listedAs }: Plugin): string[] {
  const { name } = objectIn(join(path, PLUGIN_MANIFEST));
  return [listedAs ?? basename(path), ...(typeof name === 'string' ? [name] : [])];
}

/** A plugin's skills and commands: in the usual folders, and wherever inside it the manifest says. */
export function membersOf({ path: root }: Installed, search: Search): Installed[] {
  const manifest = objectIn(join(root, PLUGIN_MANIFEST));
  const declared = (value: unknown): string[] =>
    [value]
      .flat()
      .flatMap((path) => (typeof path === 'string' ? [resolve(root, path)] : []))
      .filter((path) => path.startsWith(resolve(root) + sep));
  const commandsAt = (path: string): Installed[] =>
    /\.md$/i.test(path) ? [{ path, kind: 'command' }] : search.commandsIn(path);
  return [
    ...(existsSync(join(root, SKILL_FILE)) ? [{ path: root, kind: 'skill' as const }] : []),
    ...[join(root, 'skills'), ...declared(manifest.skills)].flatMap((path) => search.skillsAt(path)),
    ...[join(root, 'commands'), ...declared(manifest.commands)].flatMap(commandsAt),
  ];
}

/** To the plugin, a member's signature is one more file. It is verified only when the member is checked by itself. */
export function isSignedByItself(member: Installed, plugin: Installed): boolean {
  return member.path !== plugin.path && existsSync(join(member.path, SIGNATURE_FILE));
}

/** Empty for a file that is missing or damaged: these files only add names and places to those found by searching. */
function objectIn(path: string): Record<string, unknown> {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= LARGEST_JSON ? { ...JSON.parse(decodeText(readFileSync(path)).text) } : {};
  } catch {
    return {};
  }
}
