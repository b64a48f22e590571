import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { withMutex } from '../../../src/node/fs/mutex.ts';
import { readStored, updateStored, writeStored } from '../../../src/node/stores/stored-file.ts';
import { scratch } from '../../support/packets.ts';

const counter = () => ({
  path: join(scratch(), 'count.json'),
  what: 'the count',
  empty: () => 0,
  parse: (bytes) => JSON.parse(Buffer.from(bytes).toString()),
  serialise: JSON.stringify,
});

async function holdInAnotherProcess(path) {
  const script = `
    const { withMutex } = await import(${JSON.stringify(new URL('../../../src/node/fs/mutex.ts', import.meta.url))});
    await withMutex(process.argv[1], () => new Promise((done) => { console.log('held'); setTimeout(done, 30000); }));`;
  const holder = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script, path]);
  await once(holder.stdout, 'data');
  return holder;
}

it('loses no update among overlapping ones, and leaves nothing behind', async () => {
  const stored = counter();
  const slowIncrement = async () => {
    const count = readStored(stored);
    await new Promise((done) => setTimeout(done, 2));
    writeStored(stored, count + 1);
  };
  await Promise.all(Array.from({ length: 12 }, () => withMutex(stored.path, slowIncrement)));
  expect(readStored(stored)).toBe(12);
  expect(readdirSync(dirname(stored.path))).toEqual(['count.json']);
});

it('waits for a living holder, and takes over at once from a killed one', async () => {
  const { path } = counter();
  const holder = await holdInAnotherProcess(path);
  try {
    await expect(withMutex(path, () => 'got it', 100)).rejects.toThrow('another skillwax is using');
  } finally {
    holder.kill('SIGKILL');
  }
  await once(holder, 'exit');
  expect(await withMutex(path, () => 'got it', 0)).toBe('got it');
});

it.runIf(process.platform === 'linux')('never takes over from a holder that is silent and still alive', async () => {
  const { path } = counter();
  await withMutex(path, async () => {
    for (const ticket of readdirSync(`${path}.lock`)) utimesSync(join(`${path}.lock`, ticket), 0, 0);
    await expect(withMutex(path, () => 'got it', 0)).rejects.toThrow('another skillwax is using');
  });
});

it("takes over from another machine's holder only once it has gone silent", async () => {
  const { path } = counter();
  const ticket = join(`${path}.lock`, 'elsewhere-999999999-0');
  mkdirSync(dirname(ticket));
  writeFileSync(ticket, '');
  await expect(withMutex(path, () => 'got it', 0)).rejects.toThrow('another skillwax is using');
  utimesSync(ticket, 0, 0);
  expect(await withMutex(path, () => 'got it', 0)).toBe('got it');
});

it('keeps the old value and frees the lock when a write fails', async () => {
  const stored = counter();
  await updateStored(stored, () => 1);
  await expect(updateStored({ ...stored, serialise: () => undefined }, () => 2)).rejects.toThrow('cannot write');
  expect(readdirSync(dirname(stored.path))).toEqual(['count.json']);
  expect(await updateStored(stored, (count) => count + 10)).toBe(11);
});

it('does not take a link that leads nowhere for an empty file', () => {
  const stored = counter();
  symlinkSync('gone.json', stored.path);
  expect(() => readStored(stored)).toThrow('cannot read the count');
});

it.skipIf(process.platform === 'win32')(
  'a folder that cannot be written is named at once, and no other writer is blamed',
  async () => {
    const folder = mkdtempSync(join(tmpdir(), 'skillwax-test-'));
    chmodSync(folder, 0o555);
    const isRoot = process.geteuid() === 0;
    if (isRoot) process.seteuid(65534);
    const outcome = await withMutex(join(folder, 'lock.json'), () => 'entered', 200).catch((error) => error.message);
    if (isRoot) process.seteuid(0);
    rmSync(folder, { recursive: true });
    expect(outcome).toBe(`cannot write in ${folder}: permission denied`);
  },
);
