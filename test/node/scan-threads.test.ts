import { expect, it } from 'vitest';
import { packageFile } from '../../src/node/fs/package-root.ts';
import { readPacket } from '../../src/node/fs/read-packet.ts';
import { ScanThreads } from '../../src/node/threads/scan-threads.ts';
import { scanFound, unscanned } from '../../src/workflows/scan/scan-path.ts';
import { loadScanSetup } from '../../src/workflows/scan/scan-setup.ts';
import { fileWith } from '../support/marked.ts';

const setup = await loadScanSetup();

it('reports a packet that vanished during a run as incomplete', async () => {
  expect(await scanFound({ target: 'gone', read: () => readPacket('gone') }, setup)).toMatchObject({
    verdict: 'incomplete',
    gaps: [{ reason: expect.stringContaining('no such file') }],
  });
});

it('loses only the report of the packet that ends a thread', async () => {
  const script = `require(${JSON.stringify(packageFile('node_modules/workerpool'))}).worker({
    scan: (paths) => paths.map((target) => (target === 'fatal' ? process.exit(1) : { target, verdict: 'blocked' })),
  });`;
  const threads = new ScanThreads(null, 1, unscanned, fileWith(script, 'worker.cjs'));
  const reports = await threads.scan(['a', 'fatal', 'b']);
  await threads.close();
  expect(reports.map(({ target, verdict }) => `${target} ${verdict}`)).toEqual([
    'a blocked',
    'fatal incomplete',
    'b blocked',
  ]);
});
