import { workerData } from 'node:worker_threads';
import workerpool from 'workerpool';
import type { Report } from '../model.ts';
import { scanPath } from '../workflows/scan/scan-path.ts';
import { restoreSetup } from '../workflows/scan/scan-setup.ts';

const setup = restoreSetup(workerData);

async function scan(paths: readonly string[]): Promise<Report[]> {
  const reports: Report[] = [];
  for (const path of paths) reports.push(await scanPath(path, await setup));
  return reports;
}

workerpool.worker({ scan });
