import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { SkillwaxError } from '../../model.ts';
import { folderIn, userHome } from '../fs/home.ts';
import { realPlace } from '../stores/lock/places.ts';
import { textIn } from './agent-files.ts';

/** Where an agent looks for skills. */
export interface SkillsFolders {
  name: string;
  /** Relative to a project's folder. */
  project: string[];
  user: string[];
}

/** An agent that `install` knows. It writes to the first folder of a list. */
export interface Agent extends SkillsFolders {
  project: [string, ...string[]];
  user: [string, ...string[]];
}

const SHARED = '.agents/skills';
const CLAUDE = '.claude/skills';
const ALIASES: Record<string, string> = {
  claude: 'claude-code',
  gemini: 'gemini-cli',
  copilot: 'github-copilot',
  'kiro-cli': 'kiro',
};
const CLAUDE_MANAGED: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Library/Application Support/ClaudeCode',
  win32: 'C:\\Program Files\\ClaudeCode',
};

export function claudeHome(): string {
  return folderIn('CLAUDE_CONFIG_DIR', '.claude');
}

export function claudeManagedHome(): string {
  return join(CLAUDE_MANAGED[process.platform] ?? '/etc/claude-code', '.claude');
}

export function codexHome(): string {
  return folderIn('CODEX_HOME', '.codex');
}

export function geminiHome(): string {
  return join(folderIn('GEMINI_CLI_HOME'), '.gemini');
}

export function openclawHome(): string {
  return folderIn('OPENCLAW_STATE_DIR', '.openclaw');
}

export function knownAgents(): Agent[] {
  const home = (path: string): string => join(userHome(), path);
  const config = (path: string): string => join(folderIn('XDG_CONFIG_HOME', '.config'), path);
  return [
    {
      name: 'claude-code',
      project: [CLAUDE],
      user: [join(claudeHome(), 'skills'), join(claudeManagedHome(), 'skills')],
    },
    {
      name: 'codex',
      project: [SHARED, '.codex/skills'],
      user: [home(SHARED), join(codexHome(), 'skills'), '/etc/codex/skills'],
    },
    {
      name: 'openclaw',
      project: ['skills', SHARED],
      user: [join(openclawHome(), 'skills'), home(SHARED)],
    },
    {
      name: 'opencode',
      project: ['.opencode/skills', CLAUDE, SHARED],
      user: [config('opencode/skills'), home(CLAUDE), home(SHARED)],
    },
    { name: 'cursor', project: [SHARED, '.cursor/skills'], user: [home('.cursor/skills')] },
    { name: 'gemini-cli', project: [SHARED, '.gemini/skills'], user: [join(geminiHome(), 'skills')] },
    { name: 'github-copilot', project: [SHARED, '.github/skills'], user: [home('.copilot/skills')] },
    { name: 'windsurf', project: ['.windsurf/skills'], user: [home('.codeium/windsurf/skills')] },
    { name: 'amp', project: [SHARED], user: [config('agents/skills')] },
    { name: 'kiro', project: ['.kiro/skills'], user: [home('.kiro/skills')] },
  ];
}

export function skillsFolderOf(typed: string, level: 'user' | 'project'): string {
  const wanted = typed
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
  const agents = knownAgents();
  const agent = agents.find(({ name }) => name === wanted || name === ALIASES[wanted]);
  if (agent) return resolve(agent[level][0]);
  const names = agents.map(({ name }) => name).join(', ');
  throw new SkillwaxError(
    'usage',
    `"${typed}" is not a known agent. Use --to with its skills folder, or one of: ${names}`,
  );
}

/** A folder and its parents, up to the repository's root. The home folder is the user's level, not a project. */
export function projectFolders(start: string): string[] {
  const folders: string[] = [];
  const homes = [userHome(), realPlace(userHome())];
  for (let folder = resolve(start); !homes.includes(folder); folder = dirname(folder)) {
    folders.push(folder);
    if (isRepository(folder) || dirname(folder) === folder) break;
  }
  return folders;
}

/** Claude Code also loads from the main checkout of a git worktree. */
export function claudeProjectFolders(start: string): string[] {
  const folders = projectFolders(start);
  const root = folders.at(-1);
  const gitFolder = root && /^gitdir: *(.+)/.exec(textIn(join(root, '.git')))?.[1]?.trim();
  const common = gitFolder && textIn(resolve(root, gitFolder, 'commondir')).trim();
  if (!common) return folders;
  const repository = resolve(root, gitFolder, common);
  return [...folders, basename(repository) === '.git' ? dirname(repository) : repository];
}

export function isRepository(folder: string): boolean {
  return existsSync(join(folder, '.git'));
}
