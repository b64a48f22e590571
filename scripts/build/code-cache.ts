import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { CACHE_FILE } from '../../src/node/code-cache.ts';

/** Runs common commands on the examples in one process, with a home of its own, and saves the bytecode that they used. */
export function writeCodeCache(dist = 'dist'): void {
  const home = mkdtempSync(join(tmpdir(), 'skillwax-build-'));
  try {
    const args = [resolve('scripts/build/warm-up.cjs'), resolve(dist), resolve('examples'), CACHE_FILE];
    const env = { HOME: home, USERPROFILE: home, SKILLWAX_HOME: join(home, 'state') };
    const input = JSON.stringify({
      hook_event_name: 'PreToolUse',
      tool_name: 'Skill',
      tool_input: { skill: 'note-tidier' },
      cwd: home,
    });
    execFileSync(process.execPath, args, { env, input, cwd: home, stdio: 'pipe' });
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
