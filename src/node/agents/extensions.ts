// Where Codex, Gemini CLI and OpenClaw keep skills besides their fixed skills folders.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readNamedFile } from '../fs/files.ts';
import { withHome } from '../fs/home.ts';
import { objectIn, stringsOf } from './agent-files.ts';
import { codexHome, geminiHome, openclawHome } from './agents.ts';
import type { Installed, Search } from './search.ts';

/** They are kept as `MARKETPLACE/PLUGIN/VERSION`. */
export function codexPlugins(search: Search): Installed[] {
  return search.foldersIn(join(codexHome(), 'plugins', 'cache'), 3).map((path) => ({ path, kind: 'plugin' }));
}

/** A linked extension's folder holds only a record of where its files are. */
export function geminiExtensions(search: Search): Installed[] {
  return search.foldersIn(join(geminiHome(), 'extensions')).flatMap((folder) => {
    const { type, source } = objectIn(join(folder, '.gemini-extension-install.json'));
    const paths = type === 'link' ? stringsOf(source).filter((path) => existsSync(path)) : [folder];
    return paths.map((path): Installed => ({ path, kind: 'plugin' }));
  });
}

/** The skills folders of each workspace, each agent's workshop, and `skills.load.extraDirs`. */
export function openclawFolders(search: Search): string[] {
  const home = openclawHome();
  const file = join(home, 'openclaw.json');
  // The file is JSON5, and the strings under two keys are all that is wanted from it.
  const settings = existsSync(file) ? new TextDecoder().decode(readNamedFile(file, "OpenClaw's settings")) : '';
  const foldersAt = (key: RegExp): string[] =>
    [...settings.matchAll(key)]
      .flatMap(([, value = '']) => [...value.matchAll(/(["'])(.+?)\1/g)])
      .map(([, , folder = '']) => resolve(home, withHome(folder.replaceAll('\\\\', '\\'))));
  const workspaces = [
    ...search.foldersIn(home).filter((folder) => /[\\/]workspace(?:-[^\\/]+)?$/.test(folder)),
    ...foldersAt(/\bworkspace["']?\s*:\s*("[^"\n]*"|'[^'\n]*')/g),
  ];
  return [
    ...workspaces.flatMap((workspace) => [join(workspace, 'skills'), join(workspace, '.agents', 'skills')]),
    ...search.foldersIn(join(home, 'agents')).map((agent) => join(agent, 'agent', 'workshop-skills')),
    ...foldersAt(/\bextraDirs["']?\s*:\s*\[([^\]]*)\]/g),
  ];
}
