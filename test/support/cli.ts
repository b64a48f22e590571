import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratch } from './packets.ts';

export const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

/** Environment for a user of their own: an empty home and an empty skillwax state folder. */
export function newUser() {
  const HOME = scratch();
  return { HOME, USERPROFILE: HOME, SKILLWAX_HOME: join(HOME, 'skillwax') };
}

/** Runs the built command, with no terminal. */
export function skillwax(args: string[], { env = {}, cwd = process.env.TEST_SCRATCH, input = '' } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    env: { ...process.env, ...env },
    cwd,
    input,
    encoding: 'utf8',
    maxBuffer: 256 * 1024 * 1024,
  });
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}
