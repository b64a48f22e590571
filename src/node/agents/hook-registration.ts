import { join, resolve } from 'node:path';
import type { SettingsStep as Step } from '../../formats/settings-step.ts';
import { skillwaxHome } from '../fs/home.ts';
import { packageFile } from '../fs/package-root.ts';
import { claudeHome, openclawHome } from './agents.ts';
import { CLAUDE_EVENTS } from './claude-events.ts';
import { isSettings, type NextStep, type Settings, unusable } from './hook-settings.ts';

export type HookAgent = 'claude-code' | 'openclaw';

const OUR_COMMAND = /(?:skillwax\S*|[\\/]dist[\\/]cli\.js['"]?) hook claude-code(?: \|\| exit 2)?$/;
const OPENCLAW_TIMEOUT_MS = 120_000;

/** A project's shared settings would carry this machine's paths to others, so its local ones are used. */
export function settingsFile(agent: HookAgent, forProject: boolean): string {
  if (agent === 'openclaw') return join(openclawHome(), 'openclaw.json');
  return forProject ? resolve('.claude', 'settings.local.json') : join(claudeHome(), 'settings.json');
}

export function registration(agent: HookAgent, file: string, isWanted: boolean): NextStep {
  if (agent === 'openclaw') return (settings) => nextForOpenClaw(settings, file, isWanted);
  return (settings) => nextForClaude(settings, file, isWanted);
}

/** Claude Code lets a skill through on any exit code but 2, such as a shell's for a missing program. */
function claudeCommand(): string {
  const quoted = (word: string): string => (/^[\w./:@+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);
  const { SKILLWAX_HOME, XDG_CONFIG_HOME } = process.env;
  const variables = Object.entries(ownVariables())
    .filter(([name]) => name !== 'SKILLWAX_HOME' || SKILLWAX_HOME || XDG_CONFIG_HOME)
    .map(([name, value]) => `${name}=${quoted(value)} `);
  return `${variables.join('')}${quoted(process.execPath)} ${quoted(packageFile('dist', 'cli.js'))} hook claude-code || exit 2`;
}

/** An agent started from a desktop has none of the shell's variables, and would see an empty lock and no policy. */
function ownVariables(): Record<string, string> {
  const { SKILLWAX_MANAGED_POLICY: policy } = process.env;
  return { SKILLWAX_HOME: skillwaxHome(), ...(policy && { SKILLWAX_MANAGED_POLICY: resolve(policy) }) };
}

function isOurs(hook: unknown): boolean {
  return isSettings(hook) && typeof hook.command === 'string' && OUR_COMMAND.test(hook.command);
}

function hooksIn(group: unknown): unknown[] {
  return isSettings(group) && Array.isArray(group.hooks) ? group.hooks : [];
}

function nextForClaude({ hooks = {} }: Settings, file: string, isWanted: boolean): Step | null {
  if (!isSettings(hooks)) throw unusable(file, '"hooks" is not an object');
  for (const [event, matcher] of Object.entries(CLAUDE_EVENTS)) {
    const groups = hooks[event] ?? [];
    if (!Array.isArray(groups) || hooks[event] === null) throw unusable(file, `"hooks.${event}" is not a list`);
    // Without `onFailure`, a hook that times out lets the skill through.
    const hook = { type: 'command', command: claudeCommand(), onFailure: 'block' };
    const isCurrent = (group: Settings, found: unknown): boolean =>
      isWanted &&
      group.matcher === matcher.matcher &&
      isSettings(found) &&
      found.command === hook.command &&
      found.onFailure === hook.onFailure;
    for (const [index, group] of groups.entries()) {
      const stale = hooksIn(group).findIndex((found) => isOurs(found) && !isCurrent(group, found));
      if (stale >= 0) return removal({ hooks }, ['hooks', event, index, 'hooks', stale]);
    }
    if (isWanted && !groups.some((group) => hooksIn(group).some(isOurs))) {
      return { kind: 'add', path: ['hooks', event, groups.length], value: { ...matcher, hooks: [hook] } };
    }
  }
  return null;
}

/** Removes the value, with each list or object around it that held nothing else but a matcher. */
function removal(settings: Settings, path: Step['path']): Step {
  const at = (steps: Step['path']): unknown =>
    steps.reduce((holder: unknown, key) => (holder as Settings)[key], settings);
  const holdsOnlyIt = (holder: unknown): boolean =>
    Object.keys(holder as Settings).filter((key) => key !== 'matcher').length === 1;
  let length = path.length;
  while (length > 1 && holdsOnlyIt(at(path.slice(0, length - 1)))) length--;
  return { kind: 'remove', path: path.slice(0, length), value: at(path.slice(0, length)) };
}

/** OpenClaw gives the command an empty environment, and refuses a command or script that is a link. */
export function openclawPolicy(): Settings {
  const args = [packageFile('dist', 'cli.js'), 'hook', 'openclaw'];
  const exec = {
    source: 'exec',
    command: process.execPath,
    args,
    env: ownVariables(),
    timeoutMs: OPENCLAW_TIMEOUT_MS,
  };
  return { enabled: true, targets: ['skill'], exec };
}

function nextForOpenClaw({ security = {} }: Settings, file: string, isWanted: boolean): Step | null {
  if (!isSettings(security)) throw unusable(file, '"security" is not an object');
  const path = ['security', 'installPolicy'];
  const { installPolicy: policy } = security;
  if (policy === undefined) return isWanted ? { kind: 'add', path, value: openclawPolicy() } : null;
  const exec = isSettings(policy) && isSettings(policy.exec) ? policy.exec : {};
  const args = Array.isArray(exec.args) ? exec.args : [];
  if (!/(?:skillwax\S*|[\\/]dist[\\/]cli\.js) hook openclaw\b/.test([exec.command, ...args].join(' '))) {
    if (isWanted) throw unusable(file, 'it already has another install policy, and OpenClaw runs only one');
    return null;
  }
  if (!isWanted) return removal({ security }, path);
  // The user may have added options or targets, so only the paths of a moved Node or skillwax are renewed.
  const renewed = {
    ...exec,
    command: process.execPath,
    args: [packageFile('dist', 'cli.js'), ...args.slice(args.indexOf('hook'))],
  };
  return JSON.stringify(exec) === JSON.stringify(renewed)
    ? null
    : { kind: 'add', path: [...path, 'exec'], value: renewed };
}
