import { hash, randomBytes } from 'node:crypto';
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmdirSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SkillwaxError } from '../../model.ts';
import { errorCodeOf, fileError } from './files.ts';

const HEARTBEAT_MS = 5_000;
const SILENT_FOR_MS = 60_000;
const WAIT_MS = 90_000;

/**
 * Runs `work` while no other process, and no other call in this one, holds the mutex for `path`. Not re-entrant.
 *
 * Each contender puts a ticket of its own in the folder `PATH.lock`, and holds the mutex if it then finds no other.
 * A dead holder's ticket is removed by its unique name, so two processes that recover at once cannot both win.
 */
export async function withMutex<Result>(
  path: string,
  work: () => Result | Promise<Result>,
  waitMs = WAIT_MS,
): Promise<Result> {
  const folder = `${path}.lock`;
  const ticket = `${processSpace()}-${process.pid}-${startOf(process.pid) ?? ''}-${randomBytes(6).toString('hex')}`;
  const deadline = Date.now() + waitMs;
  for (let tries = 1; !tryToEnter(folder, ticket); tries++) {
    if (Date.now() > deadline) {
      throw new SkillwaxError('io', `another skillwax is using ${path}. If none is running, delete ${folder}`);
    }
    await sleep(Math.random() * Math.min(10 * tries, 200));
  }
  const heartbeat = setInterval(() => ignoringErrors(() => touch(join(folder, ticket))), HEARTBEAT_MS).unref();
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    ignoringErrors(() => rmSync(join(folder, ticket)));
    ignoringErrors(() => rmdirSync(folder));
  }
}

function tryToEnter(folder: string, ticket: string): boolean {
  try {
    mkdirSync(dirname(folder), { recursive: true, mode: 0o700 });
  } catch (error) {
    throw fileError('make', dirname(folder), error);
  }
  try {
    makeIfAbsent(folder);
    writeFileSync(join(folder, ticket), '');
    const rivals = readdirSync(folder).filter((name) => name !== ticket && !removeIfDead(folder, name));
    if (rivals.length > 0) rmSync(join(folder, ticket));
    return rivals.length === 0;
  } catch (error) {
    // The last holder removed the folder just now.
    if (errorCodeOf(error) === 'ENOENT') return false;
    throw fileError('write in', dirname(folder), error);
  }
}

/** Not `recursive`, which reports a folder that cannot be written as one that is missing. */
function makeIfAbsent(folder: string): void {
  try {
    mkdirSync(folder);
  } catch (error) {
    if (errorCodeOf(error) !== 'EEXIST') throw error;
  }
}

function removeIfDead(folder: string, ticket: string): boolean {
  const path = join(folder, ticket);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return true;
  if (isAlive(ticket, Date.now() - stats.mtimeMs)) return false;
  rmSync(path, { force: true });
  return true;
}

/** Silence is the last resort: a holder that is only suspended is silent too. */
function isAlive(ticket: string, silentMs: number): boolean {
  const [space, pid, start] = ticket.split('-');
  const isHere = space === processSpace();
  if (isHere && !isRunning(Number(pid))) return false;
  const startNow = isHere && start ? startOf(Number(pid)) : undefined;
  return startNow === undefined ? silentMs <= SILENT_FOR_MS : startNow === start;
}

/** Where the system tells, this sets a process apart from its own zombie, and from a later one with its id. */
function startOf(pid: number): string | undefined {
  const fields = ignoringErrors(() => readFileSync(`/proc/${pid}/stat`, 'latin1').split(') ').at(-1)?.split(' '));
  return fields?.[0] === 'Z' ? 'ended' : fields?.[19];
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCodeOf(error) !== 'ESRCH';
  }
}

/** A process id means something only on its own machine, and in its own container. */
function processSpace(): string {
  const namespace = ignoringErrors(() => readlinkSync('/proc/self/ns/pid')) ?? '';
  return hash('sha256', hostname() + namespace).slice(0, 12);
}

function touch(path: string): void {
  const now = new Date();
  utimesSync(path, now, now);
}

/** For steps whose failure the next contender repairs, or that some systems lack. */
function ignoringErrors<Result>(step: () => Result): Result | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}
