import { setImmediate } from 'node:timers/promises';
import type { Report } from '../../model.ts';
import { sharedTables } from '../../node/stores/load-rules.ts';
import type { ScanThreads } from '../../node/threads/scan-threads.ts';
import { inOrder } from './in-order.ts';
import { scanFound, unscanned } from './scan-path.ts';
import { type LoadedSetup, portableSetup } from './scan-setup.ts';
import type { Found, Place } from './targets.ts';

/** A thread must load and warm up the scanner again, which pays only with this much work left. */
const WORTH_A_THREAD = { packets: 150, milliseconds: 2000 };
/** The first packets pay for loading code, and say little about the rest. */
const SAMPLE_PACKETS = 3;
const LARGEST_BATCH = 32;
/** How far each job may run ahead of the report that is due. This is what keeps memory flat. */
const AHEAD_PER_JOB = 4 * LARGEST_BATCH;

/** Each packet's report, in order, from up to `jobs` threads. This thread is one of them. */
export async function* scanMany(packets: readonly Found[], setup: LoadedSetup, jobs: number): AsyncGenerator<Report> {
  // One thread keeps the run's one cap on a model's cost, and is the only one that can read what it fetched.
  if (setup.secondRead || packets.some(({ place }) => place === null)) {
    return yield* inOrder(packets, setup, (found) => scanFound(found, setup));
  }
  let sampledFrom = 0;
  for (const [done, found] of packets.entries()) {
    if (done === 1) sampledFrom = cpuMilliseconds();
    const left = packets.length - done;
    const expected = done > SAMPLE_PACKETS ? ((cpuMilliseconds() - sampledFrom) / (done - 1)) * left : 0;
    const worth = Math.max(left / WORTH_A_THREAD.packets, expected / WORTH_A_THREAD.milliseconds);
    const count = Math.min(jobs - 1, left - 1, Math.floor(worth));
    // The count is settled once, so too few threads are not started before the packets' cost is known.
    if (count > 0 && (count === jobs - 1 || done > SAMPLE_PACKETS)) {
      const { ScanThreads } = await import('../../node/threads/scan-threads.ts');
      const shared = { setup: portableSetup(setup), tables: sharedTables() };
      const threads = new ScanThreads<Place>(shared, count, ({ target }, cause) => unscanned(target, cause));
      try {
        yield* scanShared(packets.slice(done), setup, threads, count);
      } finally {
        await threads.close();
      }
      return;
    }
    yield await scanFound(found, setup);
  }
}

/** Not the clock: on a busy machine it would call for threads just when they help least. */
function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function* scanShared(
  packets: readonly Found[],
  setup: LoadedSetup,
  threads: ScanThreads<Place>,
  count: number,
): AsyncGenerator<Report> {
  const ready = new Map<number, Report>();
  const batches = new Set<Promise<void>>();
  let next = 0;
  let due = 0;
  const hasRoom = (): boolean => next < packets.length && next - due < AHEAD_PER_JOB * (count + 1);
  const startBatch = (): void => {
    const first = next;
    // Batches shrink towards the end, so that no thread is left working alone.
    next += Math.min(LARGEST_BATCH, Math.ceil((packets.length - next) / (4 * (count + 1))));
    const batch = threads.scan(packets.slice(first, next).flatMap(({ place }) => place ?? [])).then((reports) => {
      for (const [offset, report] of reports.entries()) ready.set(first + offset, report);
      batches.delete(batch);
    });
    batches.add(batch);
  };

  while (due < packets.length) {
    while (batches.size < count && hasRoom()) startBatch();
    const report = ready.get(due);
    if (report) {
      ready.delete(due++);
      yield report;
    } else if (hasRoom()) {
      const index = next++;
      ready.set(index, await scanFound(packets[index] as Found, setup));
      // A scan never waits for I/O, so the threads' answers would otherwise go unheard.
      await setImmediate();
    } else await Promise.race(batches);
  }
}
