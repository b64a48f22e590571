import { setImmediate } from 'node:timers/promises';
import type { Report } from '../../model.ts';
import type { ScanThreads } from '../../node/threads/scan-threads.ts';
import { scanPath } from './scan-path.ts';
import type { LoadedSetup } from './scan-setup.ts';

/** A thread must load and warm up the scanner again, which pays only with this much work left. */
const WORTH_A_THREAD = { packets: 150, milliseconds: 2000 };
/** The first packets pay for loading code, and say little about the rest. */
const SAMPLE_PACKETS = 3;
const LARGEST_BATCH = 32;
/** How far each job may run ahead of the report that is due. This is what keeps memory flat. */
const AHEAD_PER_JOB = 4 * LARGEST_BATCH;

/** Each path's report, in the order of the paths, from up to `jobs` threads. This thread is one of them. */
export async function* scanMany(paths: readonly string[], setup: LoadedSetup, jobs: number): AsyncGenerator<Report> {
  let sampledFrom = 0;
  for (const [done, path] of paths.entries()) {
    if (done === 1) sampledFrom = cpuMilliseconds();
    const left = paths.length - done;
    const expected = done > SAMPLE_PACKETS ? ((cpuMilliseconds() - sampledFrom) / (done - 1)) * left : 0;
    const worth = Math.max(left / WORTH_A_THREAD.packets, expected / WORTH_A_THREAD.milliseconds);
    const count = Math.min(jobs - 1, left - 1, Math.floor(worth));
    // The count is settled once, so too few threads are not started before the packets' cost is known.
    if (count > 0 && (count === jobs - 1 || done > SAMPLE_PACKETS)) {
      const threads = new (await import('../../node/threads/scan-threads.ts')).ScanThreads(setup, count);
      try {
        yield* scanShared(paths.slice(done), setup, threads, count);
      } finally {
        await threads.close();
      }
      return;
    }
    yield await scanPath(path, setup);
  }
}

/** Not the clock: on a busy machine it would call for threads just when they help least. */
function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function* scanShared(
  paths: readonly string[],
  setup: LoadedSetup,
  threads: ScanThreads,
  count: number,
): AsyncGenerator<Report> {
  const ready = new Map<number, Report>();
  const batches = new Set<Promise<void>>();
  let next = 0;
  let due = 0;
  const hasRoom = (): boolean => next < paths.length && next - due < AHEAD_PER_JOB * (count + 1);
  const startBatch = (): void => {
    const first = next;
    // Batches shrink towards the end, so that no thread is left working alone.
    next += Math.min(LARGEST_BATCH, Math.ceil((paths.length - next) / (4 * (count + 1))));
    const batch = threads.scan(paths.slice(first, next)).then((reports) => {
      for (const [offset, report] of reports.entries()) ready.set(first + offset, report);
      batches.delete(batch);
    });
    batches.add(batch);
  };

  while (due < paths.length) {
    while (batches.size < count && hasRoom()) startBatch();
    const report = ready.get(due);
    if (report) {
      ready.delete(due++);
      yield report;
    } else if (hasRoom()) {
      const index = next++;
      ready.set(index, await scanPath(paths[index] ?? '', setup));
      // A scan never waits for I/O, so the threads' answers would otherwise go unheard.
      await setImmediate();
    } else await Promise.race(batches);
  }
}
