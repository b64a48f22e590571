import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { skillwax } from '../support/cli.ts';
import { scratch, skillMd, writeFiles } from '../support/packets.ts';

const folder = writeFiles(scratch(), { 'skills/notes/SKILL.md': skillMd() });
for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Add']]) {
  execFileSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.invalid', ...args], {
    cwd: folder,
    stdio: 'pipe',
  });
}
const address = pathToFileURL(folder).href;

it('checks a git address as it does the folder', () => {
  const [fetched, local] = [address, folder].map(
    (target) => skillwax(['check', target, '--format', 'json']).json().packets,
  );
  expect(local[0].platforms).not.toEqual([]);
  expect(fetched).toMatchObject([{ fingerprint: local[0].fingerprint, platforms: local[0].platforms }]);
});

it('repairs only what is on this machine, and says so', () => {
  expect(skillwax(['check', address, '--fix'])).toMatchObject({ status: 2, stderr: expect.stringContaining('--fix') });
});
