import workerpool, { type Pool } from 'workerpool';
import { messageOf, type Report } from '../../model.ts';
import { unscanned } from '../../workflows/scan/scan-path.ts';
import { type LoadedSetup, portableSetup } from '../../workflows/scan/scan-setup.ts';
import { packageFile } from '../fs/package-root.ts';

/** Worker threads that scan packets by path. A thread starts when it is first given work. */
export class ScanThreads {
  private readonly pool: Pool;

  constructor(setup: LoadedSetup, count: number, script = packageFile('dist', 'scan-worker.js')) {
    const workerThreadOpts = { workerData: portableSetup(setup) };
    this.pool = workerpool.pool(script, { workerType: 'thread', maxWorkers: count, workerThreadOpts });
  }

  /** Never rejects. When a thread dies its packets are tried one by one, so that only the cause loses its report. */
  async scan(paths: readonly string[]): Promise<Report[]> {
    try {
      return await this.pool.exec('scan', [paths]);
    } catch (error) {
      const [cause] = messageOf(error).split('\n');
      if (paths.length === 1) return paths.map((path) => unscanned(path, `the scan failed: ${cause}`));
      const reports: Report[] = [];
      for (const path of paths) reports.push(...(await this.scan([path])));
      return reports;
    }
  }

  async close(): Promise<void> {
    await this.pool.terminate(true);
  }
}
