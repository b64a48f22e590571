import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { parseLock, serialiseLock } from '../../../../src/node/stores/lock/format.ts';
import { readLock } from '../../../../src/node/stores/lock/store.ts';
import { skillwax } from '../../../support/cli.ts';
import { becomeNewUser, contentsOf, installFiles, release } from '../../../support/install.ts';
import { writeFiles } from '../../../support/packets.ts';

const SAMPLE = readFileSync(new URL('../../../fixtures/v1/lock.json', import.meta.url), 'utf8');
const DEMO = {
  'SKILL.md': '---\nname: demo\ndescription: Demo.\n---\nSay hello.\n',
  'scripts.md': 'notes\n',
  'scripts/run.sh': 'echo hello\n',
};

let user = becomeNewUser();
let sample = '';
beforeEach(() => {
  user = becomeNewUser();
  sample = SAMPLE.replaceAll('/home/user', user.home);
});

test('a version-1 lock is written back as it was read', () => {
  expect(serialiseLock(parseLock(Buffer.from(SAMPLE)))).toBe(SAMPLE);
  expect(serialiseLock(parseLock(Buffer.from(`\ufeff${SAMPLE}`, 'utf16le')))).toBe(SAMPLE);
});

test('a version-1 lock still finishes its pending install, shows drift and holds an update to its signer', async () => {
  writeFiles(user.state, { 'lock.json': sample });
  writeFiles(user.home, { '.config/skillwax/.skillwax-0123456789ab/ready': '' });
  for (const agent of ['.claude', '.kiro']) writeFiles(join(user.home, agent, 'skills/demo'), DEMO);
  writeFiles(join(user.home, '.agents/skills/demo'), { ...DEMO, 'scripts.md': 'edited\n' });

  const { packets } = skillwax(['audit', '--format', 'json'], { cwd: user.project }).json();
  expect(packets.map(({ baseline, changes }) => [baseline.kind, changes.modified])).toEqual([
    ['installed', []],
    ['approved', ['scripts.md']],
    ['installed', []],
  ]);
  expect(readLock().pending).toBeNull();
  expect((await installFiles(DEMO, { allowUnsigned: true })).codes).toEqual(['signature-removed']);
});

test.each([
  ['empty', () => '', 'it is empty'],
  ['cut short', () => sample.slice(0, 300), 'not valid JSON'],
  ['of another shape', () => '{}', 'no version number'],
  ['from a later release', () => sample.replace('"version": 1', '"version": 2'), 'it is version 2'],
  [
    'with a damaged entry',
    () => sample.replace('"sha256": "', '"sha256": "x'),
    '"files" is missing or damaged in entry 1',
  ],
  [
    'that names a foreign work folder',
    () => sample.replace('.skillwax-0123456789ab', 'documents'),
    '"pending" is missing or damaged',
  ],
])('a lock that is %s is an error, and is left as it is', async (_what, content, cause) => {
  writeFiles(user.state, { 'lock.json': content() });
  await expect(installFiles(release(1), { allowUnsigned: true })).rejects.toMatchObject({
    code: 'bad-store',
    message: expect.stringContaining(cause),
  });
  expect([contentsOf(user.state), contentsOf(user.skills)]).toEqual([{ 'lock.json': content() }, null]);
});
