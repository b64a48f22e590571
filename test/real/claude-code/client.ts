// Drives the real Claude Code, which `.ci/claude-code` installs, against the scripted API.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { networkInterfaces } from 'node:os';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { DUMMY_KEY, mockAnthropic, type Script } from '../../support/mock-anthropic.ts';

const isOffline = Object.values(networkInterfaces()).every((addresses) => addresses.every(({ internal }) => internal));
if (!process.env.TEST_CLAUDE || !isOffline) throw new Error('Run these tests through .ci/claude-code');

/** The full path of the client. */
export const CLAUDE = process.env.TEST_CLAUDE;
export const MODEL = 'claude-sonnet-4-5-20250929';

/** All that the client inherits. Its home is this process's, so call `becomeNewUser` first. */
export function bareEnvironment(more: Record<string, string> = {}) {
  const { PATH, HOME, SKILLWAX_HOME, TEST_SCRATCH } = process.env;
  return {
    PATH,
    HOME,
    SKILLWAX_HOME,
    TMPDIR: TEST_SCRATCH,
    ANTHROPIC_API_KEY: DUMMY_KEY,
    // A port where nothing listens, for a command that is given no mock.
    ANTHROPIC_BASE_URL: 'http://127.0.0.1:1',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    CLAUDE_CODE_MAX_RETRIES: '0',
    DISABLE_AUTOUPDATER: '1',
    DISABLE_ERROR_REPORTING: '1',
    DISABLE_TELEMETRY: '1',
    ...more,
  };
}

/** Runs one of the client's commands, such as `plugin install`. */
export async function claude(args: string[], { cwd = process.env.HOME, env = {}, input = '' } = {}) {
  const child = spawn(CLAUDE, args, { cwd, env: bareEnvironment(env) });
  onTestFinished(() => void child.kill());
  child.stdin.end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { status, stdout, stderr };
}

/** One headless session. `sent` is all that the model would have read, and `result` is the closing event. */
export async function session(prompt: string, script: Script, { cwd, env = {}, args = [] }) {
  const api = await mockAnthropic(script);
  const { status, stdout, stderr } = await claude(
    ['-p', '--output-format', 'stream-json', '--verbose', '--model', MODEL, '--no-session-persistence', ...args],
    { cwd, env: { ...api.env, ...env }, input: prompt },
  );
  const events = stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  const result = events.findLast(({ type }) => type === 'result');
  if (!result) throw new Error(`Claude Code exited ${status} with no result: ${stderr}`);
  const sent = api.requests.map((request) => request.text).join('\n');
  return { status, stderr, events, result, requests: api.requests, sent };
}
