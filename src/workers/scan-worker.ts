import { workerData } from 'node:worker_threads';
import workerpool from 'workerpool';
import type { Report } from '../model.ts';
import { adoptTables } from '../node/stores/load-rules.ts';
import { scanFound } from '../workflows/scan/scan-path.ts';
import { restoreSetup } from '../workflows/scan/scan-setup.ts';
import { type Place, readPlace } from '../workflows/scan/targets.ts';

adoptTables(workerData.tables);
const restored = restoreSetup(workerData.setup);

async function scan(places: readonly Place[]): Promise<Report[]> {
  const setup = await restored;
  const reports: Report[] = [];
  for (const place of places) {
    reports.push(await scanFound({ target: place.target, read: () => readPlace(place, setup.limits) }, setup));
  }
  return reports;
}

workerpool.worker({ scan });
