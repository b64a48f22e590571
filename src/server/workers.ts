import workerpool, { type Pool } from 'workerpool';
import { messageOf } from '../model.ts';
import { packageFile } from '../node/fs/package-root.ts';
import type { Job, Outcome, WorkerConfig } from './job.ts';
import { Refusal } from './refusal.ts';

export interface WorkerLimits {
  jobs: number;
  /** Uploads that may wait for a worker. */
  queue: number;
  scanTimeoutMs: number;
}

const TERMINATE_MS = 100;
/** Replacing a worker costs more than most scans, so a job whose client has left gets this long to end by itself. */
const GRACE_MS = 500;
/** workerpool's word for a job given to a process that died while idle. The job never started. */
const NEVER_STARTED = 'Worker is terminated';

/** Processes, not threads: one that runs out of memory or aborts must not take the service with it. */
export class Workers {
  private running = 0;
  /** In order of arrival. They wait here and not in the pool, which cannot tell a waiting job from a running one. */
  private readonly waiting = new Set<() => void>();
  private readonly pool: Pool;
  private readonly config: WorkerConfig;
  private readonly limits: WorkerLimits;

  constructor(config: WorkerConfig, limits: WorkerLimits, script = packageFile('dist', 'serve-worker.js')) {
    this.config = config;
    this.limits = limits;
    const { SKILLWAX_PASSPHRASE: _passphrase, SKILLWAX_TOKEN: _token, ...env } = process.env;
    this.pool = workerpool.pool(script, {
      workerType: 'process',
      minWorkers: limits.jobs,
      maxWorkers: limits.jobs,
      workerTerminateTimeout: TERMINATE_MS,
      // In a group of its own, a worker does not get the Ctrl-C that starts a drain.
      forkOpts: { serialization: 'advanced', env, detached: process.platform !== 'win32' },
    });
  }

  /** Jobs that are running or waiting. */
  get active(): number {
    return this.running + this.waiting.size;
  }

  /** Resolves when every worker has loaded the rules. */
  async start(): Promise<void> {
    await Promise.all(Array.from({ length: this.limits.jobs }, () => this.pool.exec('load', [this.config])));
  }

  checkRoom(): void {
    if (this.active >= this.limits.jobs + this.limits.queue) throw new Refusal('busy', 'The queue is full. Try again.');
  }

  /** A job whose client has `left` gives up its place in the queue, or its worker. */
  async run(job: Job, left: AbortSignal): Promise<Outcome> {
    this.checkRoom();
    if (this.running < this.limits.jobs) this.running++;
    else await this.turn(left);
    try {
      const outcome = (await this.attempt([job], left)) ?? (await this.attempt([job, this.config], left));
      if (!outcome) throw new Refusal('failed', 'The worker gave no answer.');
      return outcome;
    } finally {
      const [next] = this.waiting;
      if (next) next();
      else this.running--;
    }
  }

  async close(): Promise<void> {
    await this.pool.terminate(true);
  }

  private turn(left: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const begin = (): void => {
        this.waiting.delete(begin);
        resolve();
      };
      const leave = (): void => {
        this.waiting.delete(begin);
        reject(clientLeft());
      };
      this.waiting.add(begin);
      if (left.aborted) leave();
      else left.addEventListener('abort', leave);
    });
  }

  private async attempt(input: unknown[], left: AbortSignal, triesLeft = this.limits.jobs): Promise<Outcome | null> {
    if (left.aborted) throw clientLeft();
    const answer = this.pool.exec('run', input).timeout(this.limits.scanTimeoutMs);
    let timer: NodeJS.Timeout | undefined;
    const giveUp = (): void => {
      timer = setTimeout(() => answer.cancel(), GRACE_MS);
    };
    left.addEventListener('abort', giveUp);
    try {
      return await answer;
    } catch (error) {
      if (left.aborted) throw clientLeft();
      if (messageOf(error) === NEVER_STARTED && triesLeft > 0) return this.attempt(input, left, triesLeft - 1);
      if (error instanceof workerpool.Promise.TimeoutError)
        throw new Refusal('scan-timeout', 'The scan took too long.');
      throw new Refusal('failed', 'The worker failed while it held this upload.');
    } finally {
      left.removeEventListener('abort', giveUp);
      clearTimeout(timer);
    }
  }
}

function clientLeft(): Refusal {
  return new Refusal('bad-request', 'The client left before its answer.');
}
