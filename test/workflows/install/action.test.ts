import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageFile } from '../../../src/node/fs/package-root.ts';
import { serialiseTrustFile } from '../../../src/signing/trust-file.ts';
import { becomeNewUser, release } from '../../support/install.ts';
import { packetOf, scratch, writeFiles } from '../../support/packets.ts';
import { run } from '../../support/workflows.ts';

test.skipIf(process.platform === 'win32')("the Action's audit fails on an edit and on a withdrawal", async () => {
  const { project } = becomeNewUser();
  const notes = writeFiles(join(project, '.claude/skills/notes'), release(1));
  await run.approve(notes, { lock: join(project, 'skillwax.lock') });
  const act = (inputs) => {
    const RUNNER_TEMP = scratch();
    const files = { GITHUB_OUTPUT: join(RUNNER_TEMP, 'output'), GITHUB_STEP_SUMMARY: join(RUNNER_TEMP, 'summary') };
    const env = { ...process.env, ...files, ...inputs, RUNNER_TEMP, GITHUB_ACTION_PATH: packageFile() };
    const options = { cwd: project, env: { ...env, INPUT_COMMAND: 'audit' } };
    const { status } = spawnSync('bash', [packageFile('action/scan.sh')], options);
    return [status, readFileSync(files.GITHUB_STEP_SUMMARY, 'utf8')];
  };
  expect(act()).toEqual([0, expect.stringContaining('none since locked')]);

  const revoked = { keys: [], fingerprints: [packetOf(release(1)).fingerprint] };
  writeFiles(project, { 'trust.json': serialiseTrustFile({ identities: [], revoked }) });
  expect(act({ INPUT_TRUST: 'trust.json' })).toEqual([1, expect.stringContaining('withdrawn')]);
  writeFiles(notes, { 'more.md': 'More.\n' });
  expect(act()).toEqual([1, expect.stringContaining('changed since locked')]);
});
