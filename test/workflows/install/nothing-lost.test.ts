import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readPacket } from '../../../src/node/fs/read-packet.ts';
import { readLock, writeLock } from '../../../src/node/stores/lock/store.ts';
import { settledLock } from '../../../src/node/stores/lock/transaction.ts';
import { CLI } from '../../support/cli.ts';
import { faultAt } from '../../support/disk-faults.js';
import { becomeNewUser, contentsOf, installFiles, release, started } from '../../support/install.ts';
import { scratch, skillMd, writeFiles } from '../../support/packets.ts';
import { run } from '../../support/workflows.ts';

const FAULTS = new URL('../../support/disk-faults.js', import.meta.url).href;
const SLOW = 300_000;
const allowUnsigned = true;

/** Repairs, checks that one release is whole and that the lock agrees, and says which it is. */
async function survivor(user, releases = [1, 2]) {
  const { skills, pending } = await settledLock();
  const contents = contentsOf(user.notes);
  const version = releases.find((one) => contents?.[`docs/v${one}.md`]);
  expect(contents).toEqual(release(version));
  expect([pending, skills.map(({ fingerprint }) => fingerprint)]).toEqual([
    null,
    [(await readPacket(user.notes)).fingerprint],
  ]);
  expect(readdirSync(user.skills)).toEqual(['notes']);
  expect(readdirSync(user.state).filter((name) => name.startsWith('.skillwax-'))).toEqual([]);
  return version;
}

test(
  'a kill at each step leaves the old or the new copy, and nothing else that an agent could load',
  async () => {
    const source = writeFiles(scratch(), release(2));
    const survivors = [];
    let wasEverAbsent = false;
    for (let step = 1; ; step++) {
      const user = becomeNewUser();
      await installFiles(release(1), { allowUnsigned });
      const args = ['install', source, '--to', user.skills, '--allow-unsigned'];
      const { signal, status } = await started(args, {
        nodeArgs: ['--import', FAULTS],
        env: { KILL_AT: String(step) },
      });
      if (signal === null) {
        expect(status).toBe(0);
        break;
      }
      expect(signal).toBe('SIGKILL');
      expect([null, release(1), release(2)]).toContainEqual(contentsOf(user.notes));
      expect(readdirSync(user.skills).filter((name) => name !== 'notes')).toEqual([]);
      wasEverAbsent ||= !existsSync(user.notes);
      survivors.push(await survivor(user));
    }
    expect(survivors.join('')).toMatch(/^1{8,}2{4,}$/);
    expect(wasEverAbsent).toBe(true);
  },
  SLOW,
);

test(
  'a failed write at each step leaves the old or the new copy',
  async () => {
    const survivors = [];
    for (let step = 1; ; step++) {
      const user = becomeNewUser();
      await installFiles(release(1), { allowUnsigned });
      const restore = faultAt(step, () => {
        throw Object.assign(new Error('full'), { code: 'ENOSPC' });
      });
      const outcome = await installFiles(release(2), { allowUnsigned }).catch((error) => error);
      if (!restore()) break;
      if (outcome instanceof Error) expect(outcome.message).toContain('the disk is full');
      expect(contentsOf(user.notes)).toEqual(release(outcome instanceof Error ? 1 : 2));
      if (outcome.unrecorded) expect(outcome.unrecorded.message).toMatch(/the new copy is live in .*the disk is full/);
      // One step is the deletion of the old copy, whose failure leaves it beside the lock and stops nothing.
      survivors.push(outcome instanceof Error || outcome.unrecorded ? await survivor(user) : 2);
    }
    expect(survivors.join('')).toMatch(/^1{8,}2{4,}$/);
  },
  SLOW,
);

test('a failed write at each step of a first install leaves the whole copy, recorded, or nothing', async () => {
  const outcomes = new Set();
  for (let step = 1; ; step++) {
    const user = becomeNewUser();
    const restore = faultAt(step, () => {
      throw Object.assign(new Error('full'), { code: 'ENOSPC' });
    });
    await installFiles(release(1), { allowUnsigned }).catch((error) => expect(error.code).toBe('io'));
    if (!restore()) break;
    const recorded = (await settledLock()).skills.length;
    expect(contentsOf(user.notes)).toEqual(recorded === 1 ? release(1) : null);
    outcomes.add(recorded);
  }
  expect([...outcomes]).toEqual([0, 1]);
});

const isRemoved = async (user) => {
  const recorded = (await settledLock()).skills.length;
  expect(contentsOf(user.skills)).toEqual(
    recorded === 1 ? { 'notes/SKILL.md': release(1)['SKILL.md'], 'notes/docs/v1.md': 'Hi.\n' } : {},
  );
  return recorded === 0;
};

test(
  'a kill at each step of a removal leaves the whole copy, recorded, or nothing',
  async () => {
    const outcomes = new Set();
    for (let step = 1, signal = 'SIGKILL'; signal !== null; step++) {
      const user = becomeNewUser();
      await installFiles(release(1), { allowUnsigned });
      ({ signal } = await started(['remove', 'notes'], {
        nodeArgs: ['--import', FAULTS],
        env: { KILL_AT: String(step) },
      }));
      const removed = await isRemoved(user);
      if (signal) outcomes.add(removed);
      expect(readdirSync(user.state).filter((name) => name.startsWith('.skillwax-'))).toEqual([]);
    }
    expect([...outcomes]).toEqual([false, true]);
  },
  SLOW,
);

test(
  "a failed write at each step leaves the project's lock whole, and the same command then finishes",
  async () => {
    for (let step = 1; ; step++) {
      const user = becomeNewUser();
      const options = { to: [join(user.project, 'skills')], lock: join(user.project, 'skillwax.lock'), allowUnsigned };
      const [first, second] = [1, 2].map((version) => writeFiles(scratch(), release(version)));
      await run.install(first, options);
      const restore = faultAt(step, () => {
        throw Object.assign(new Error('full'), { code: 'ENOSPC' });
      });
      const [{ installed, error }] = await run.install(second, options);
      if (!restore()) break;
      expect(contentsOf(join(user.project, 'skills/notes'))).toEqual(release(installed ? 2 : 1));
      if (error) expect(error.message.includes('the new copy is live')).toBe(installed);
      expect((await run.install(second, options)).said).toEqual(['installed']);
      expect((await run.audit([], options)).packets).toMatchObject([{ lockState: 'as-locked', problems: [] }]);
    }
  },
  SLOW,
);

test.skipIf(process.platform === 'win32')(
  'a file that the system refuses to write ends in an error and the old copy',
  async () => {
    const user = becomeNewUser();
    await installFiles(release(1), { allowUnsigned });
    const source = writeFiles(scratch(), release(2, { 'large.md': 'A line.\n'.repeat(20_000) }));
    const command = [process.execPath, CLI, 'install', source, '--to', user.skills, '--allow-unsigned'];
    const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 64; exec "$@"', 'sh', ...command], {
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([2, expect.stringContaining(`cannot install at ${user.notes}`)]);
    expect(readLock().pending).toBeNull();
    expect(await survivor(user)).toBe(1);
  },
);

test(
  'concurrent installs of one skill all finish, and one release stands',
  async () => {
    const user = becomeNewUser();
    const versions = [1, 2, 3, 4, 5];
    const runs = await Promise.all(
      versions.map((version) =>
        started(['install', writeFiles(scratch(), release(version)), '--to', user.skills, '--allow-unsigned']),
      ),
    );
    expect(runs.map(({ status, stderr }) => [status, stderr])).toEqual(versions.map(() => [0, '']));
    expect(versions).toContain(await survivor(user, versions));
  },
  SLOW,
);

test(
  'concurrent installs of different skills lose no entry',
  async () => {
    const user = becomeNewUser();
    const names = ['a', 'b', 'c', 'd', 'e'];
    const sources = names.map((name) => writeFiles(scratch(), { 'SKILL.md': skillMd('Hi.\n', { name }) }));
    await Promise.all(sources.map((source) => started(['install', source, '--to', user.skills, '--allow-unsigned'])));
    expect([readLock().skills.map(({ name }) => name), readdirSync(user.skills)]).toEqual([names, names]);
  },
  SLOW,
);

test('repair never deletes the old copy when something else has taken its place', async () => {
  const user = becomeNewUser();
  const { entry } = await installFiles(release(1), { allowUnsigned });
  const workFolder = join(user.state, '.skillwax-0123456789ab');
  mkdirSync(join(workFolder, 'new'), { recursive: true });
  renameSync(user.notes, join(workFolder, 'old'));
  writeLock({ ...readLock(), pending: { workFolder, entry } });
  writeFiles(user.notes, release(3));
  await expect(settledLock()).rejects.toThrow(`The copy is whole in ${join(workFolder, 'old')}`);
  expect([contentsOf(join(workFolder, 'old')), contentsOf(user.notes)]).toEqual([release(1), release(3)]);
});
