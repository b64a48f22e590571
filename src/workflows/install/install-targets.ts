import { join } from 'node:path';
import { type Limits, SkillwaxError } from '../../model.ts';
import { skillsFolderOf } from '../../node/agents/agents.ts';
import { withHome } from '../../node/fs/home.ts';
import { shownTarget } from '../../node/sources/address.ts';
import { submodulesOf } from '../../node/sources/pick.ts';
import { packetsOf, pickFrom, withSource } from '../../node/sources/read-source.ts';
import type { Sourced } from '../../node/sources/source.ts';
import { realPlace } from '../../node/stores/lock/places.ts';
import type { InstallResult } from '../../report/install-json.ts';
import { submoduleNotices } from '../../report/install-notices.ts';
import { everyAgent } from '../audit/find.ts';
import { orError } from './failures.ts';
import { nameAskedFor } from './install.ts';
import type { Installer, InstallOptions } from './installer.ts';
import { failed, installResult } from './results.ts';

/** Where skills go. The names are those of the command line's options. */
export interface PlaceOptions {
  to?: readonly string[] | undefined;
  agent?: readonly string[] | undefined;
  project?: boolean | undefined;
}

export interface TargetOptions extends InstallOptions, PlaceOptions {
  skill?: readonly string[] | undefined;
  all?: boolean | undefined;
}

interface Picked {
  packets: (Sourced | SkillwaxError)[];
  submodules: string[];
}

/** Installs each packet that is picked from each target into each skills folder. */
export async function* installTargets(
  targets: readonly string[],
  options: TargetOptions,
  installer: Installer,
): AsyncGenerator<InstallResult> {
  const skillsFolders = checkedFolders(targets, options, installer);
  const taken = new Map<string, string>();
  for (const typed of new Set(targets)) {
    const target = shownTarget(typed);
    const picked = await orError(() => pick(typed, options, installer.setup.limits));
    const { packets, submodules } = picked instanceof SkillwaxError ? { packets: [picked], submodules: [] } : picked;
    const notices = submoduleNotices(submodules);
    for (const sourced of packets) {
      const results = sourced instanceof SkillwaxError ? [failed(target, sourced)] : into(sourced, target);
      for await (const result of results) yield { ...result, notices: [...result.notices, ...notices.splice(0)] };
    }
  }

  async function* into(sourced: Sourced, target: string): AsyncGenerator<InstallResult> {
    const ask = installer.ask && askingOnce(installer.ask);
    for (const skillsFolder of skillsFolders) {
      const location = join(skillsFolder, nameAskedFor(sourced.packet) ?? '');
      const rival = taken.get(location);
      const result = rival
        ? failed(target, new SkillwaxError('usage', `${sourced.source} and ${rival} both belong in ${location}`))
        : await installResult(target, { ...installer, ...sourced, skillsFolder, ask });
      if (result.outcome === 'installed' || result.outcome === 'installable') taken.set(location, sourced.source);
      yield result;
    }
  }
}

/** Real folders, each once: several agents share one. */
function skillsFoldersOf({ to = [], agent = [], project }: PlaceOptions): string[] {
  if (to.includes('')) throw new SkillwaxError('usage', '--to needs a folder');
  const named = agent.map((name) => skillsFolderOf(name, project ? 'project' : 'user'));
  return [...new Set([...to.map(withHome), ...named].map((folder) => realPlace(folder)))];
}

/** The folders to which a command on installed skills keeps. Alone, `--project` means those of every agent. */
export function foldersNarrowedTo(options: PlaceOptions): string[] {
  if (!options.project || options.agent?.length) return skillsFoldersOf(options);
  return skillsFoldersOf({ to: everyAgent().flatMap(({ project }) => project) });
}

function checkedFolders(targets: readonly string[], options: TargetOptions, { project }: Installer): string[] {
  const folders = skillsFoldersOf(options);
  if (folders.length === 0)
    throw new SkillwaxError('usage', 'say where to install: --agent NAME, or --to SKILLS_FOLDER');
  if (options.expect !== undefined && (targets.length > 1 || options.all || (options.skill?.length ?? 0) > 1))
    throw new SkillwaxError('usage', "--expect is one packet's fingerprint, so it goes with one target and one skill");
  // A damaged lock, or a folder outside its project, should stop the run before anything is fetched.
  for (const folder of folders) if (project && folder !== project.root) project.lockedAt(folder);
  return folders;
}

/** Everything is read before anything is asked, so that no fetched repository lies about while the user thinks. */
function pick(target: string, options: TargetOptions, limits: Limits): Promise<Picked> {
  return withSource(target, options, limits, async (source) => {
    const packets: Picked['packets'] = [];
    if (options.all) for (const read of await packetsOf(source)) packets.push(await orError(read));
    else for (const skill of options.skill ?? [undefined]) packets.push(await orError(() => pickFrom(source, skill)));
    const keys = packets.map((one) => (one instanceof SkillwaxError ? one : `${one.source} ${one.plugin}`));
    return {
      packets: packets.filter((_, index) => keys.indexOf(keys[index] ?? '') === index),
      submodules: source.kind === 'tree' && !options.skill ? submodulesOf(source.tree) : [],
    };
  });
}

/** An answer about a packet holds for each of its folders. A question about one folder names it. */
function askingOnce(ask: (question: string) => Promise<boolean>): (question: string) => Promise<boolean> {
  const answers = new Map<string, boolean>();
  return async (question) => {
    const answer = answers.get(question) ?? (await ask(question));
    answers.set(question, answer);
    return answer;
  };
}
