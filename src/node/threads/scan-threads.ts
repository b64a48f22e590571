import workerpool, { type Pool } from 'workerpool';
import { messageOf, type Report } from '../../model.ts';
import { packageFile } from '../fs/package-root.ts';

/** Worker threads that scan packets. A thread starts when it is first given work. */
export class ScanThreads<Job> {
  private readonly pool: Pool;
  private readonly failed: (job: Job, cause: string) => Report;

  /** Each thread is given `workerData` once. `failed` gives the report of a packet that ended its thread. */
  constructor(
    workerData: unknown,
    count: number,
    failed: (job: Job, cause: string) => Report,
    script = packageFile('dist', 'scan-thread.js'),
  ) {
    this.pool = workerpool.pool(script, { workerType: 'thread', maxWorkers: count, workerThreadOpts: { workerData } });
    this.failed = failed;
  }

  /** Never rejects. When a thread dies its packets are tried one by one, so that only the cause loses its report. */
  async scan(jobs: readonly Job[]): Promise<Report[]> {
    try {
      return await this.pool.exec('scan', [jobs]);
    } catch (error) {
      const [cause = ''] = messageOf(error).split('\n');
      if (jobs.length === 1) return jobs.map((job) => this.failed(job, cause));
      const reports: Report[] = [];
      for (const job of jobs) reports.push(...(await this.scan([job])));
      return reports;
    }
  }

  async close(): Promise<void> {
    await this.pool.terminate(true);
  }
}
