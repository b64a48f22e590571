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

  /** A job whose client has `left` gives up its place in the queue. One that has begun is finished. */
  async run(job: Job, left: AbortSignal): Promise<Outcome> {
    this.checkRoom();
    if (this.running < this.limits.jobs) this.running++;
    else await this.turn(left);
    try {
      const outcome = (await this.attempt([job])) ?? (await this.attempt([job, this.config]));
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
        reject(new Refusal('bad-request', 'The client left before its turn.'));
      };
      this.waiting.add(begin);
      if (left.aborted) leave();
      else left.addEventListener('abort', leave);
    });
  }

  private async attempt(input: unknown[], triesLeft = this.limits.jobs): Promise<Outcome | null> {
    try {
      return await this.pool.exec('run', input).timeout(this.limits.scanTimeoutMs);
    } catch (error) {
      if (messageOf(error) === NEVER_STARTED && triesLeft > 0) return this.attempt(input, triesLeft - 1);
      if (error instanceof workerpool.Promise.TimeoutError)
        throw new Refusal('scan-timeout', 'The scan took too long.');
      throw new Refusal('failed', 'The worker failed while it held this upload.');
    }
  }
}
