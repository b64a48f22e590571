import { spawnSync } from 'node:child_process';
import { linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { program } from 'commander';
import { wholeNumber } from '../src/cli/numbers.ts';
import type { Packet } from '../src/model.ts';
import { newFolder } from './speed/packets.ts';
import { CLI, NODE, SCRATCH } from './speed/process.ts';
import { printTable } from './table.ts';
import { typicalPackets } from './typical-packets.ts';

const LONGEST_RUN_MS = 15 * 60_000;

interface Measured {
  count: number;
  jobs: number;
  perSecond: number;
  peakMiB: number;
}

/** Copies are hard links, so that a large catalogue costs no disk space. */
function catalogue(packets: readonly Packet[], count: number): string {
  const root = newFolder();
  for (let index = 0; index < count; index++) {
    const { files = [], folderName = '' } = packets[index % packets.length] ?? {};
    for (const { path, bytes } of files) {
      const placeOf = (copy: number): string => join(root, String(copy), folderName ?? '', path);
      mkdirSync(dirname(placeOf(index)), { recursive: true });
      if (index < packets.length) writeFileSync(placeOf(index), bytes);
      else linkSync(placeOf(index % packets.length), placeOf(index));
    }
  }
  return root;
}

function rescan(root: string, count: number, jobs: number): Measured {
  const report = join(SCRATCH, 'report.jsonl');
  const scan = [CLI, 'scan', root, '--format=jsonl', `--jobs=${jobs}`, `--output=${report}`];
  const start = performance.now();
  const { output } = spawnSync(NODE, ['--require', resolve('bench/speed/peak-memory.cjs'), ...scan], {
    env: { SKILLWAX_HOME: join(SCRATCH, 'state') },
    stdio: ['ignore', 'ignore', 'inherit', 'pipe'],
    timeout: LONGEST_RUN_MS,
  });
  const seconds = (performance.now() - start) / 1000;
  const lines = readFileSync(report).reduce((total, byte) => total + Number(byte === 10), 0);
  rmSync(report);
  if (lines !== count) throw new Error(`${count} packets gave ${lines} reports`);
  return { count, jobs, perSecond: count / seconds, peakMiB: Number(String(output[3])) / 1024 };
}

async function measure(corpora: string | undefined, { packets: count }: { packets: number }): Promise<void> {
  const packets = await typicalPackets(corpora);
  const [small, cores] = [catalogue(packets, count), availableParallelism()];
  const base = rescan(small, count, cores);
  const runs = [rescan(small, count, 1), base, rescan(catalogue(packets, 10 * count), 10 * count, cores)];
  printTable(
    'scan --format jsonl; ratios are to the second row',
    ['Packets', 'Jobs', 'Packets a second', 'Ratio', 'Peak memory', 'Ratio'],
    runs.map((run) => [
      String(run.count),
      String(run.jobs),
      run.perSecond.toFixed(0),
      (run.perSecond / base.perSecond).toFixed(2),
      `${run.peakMiB.toFixed(0)} MiB`,
      (run.peakMiB / base.peakMiB).toFixed(2),
    ]),
  );
}

await program
  .name('npx tsx bench/rescan.ts')
  .description('Rescan a catalogue and one ten times its size, and compare speed and peak memory.')
  .argument('[corpora]', 'the laid-out public skills; without them, packets are generated')
  .option('--packets <count>', 'the smaller catalogue', wholeNumber(1, 5000), 1000)
  .action(measure)
  .parseAsync();
