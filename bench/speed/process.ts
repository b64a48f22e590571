import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const SCRATCH = mkdtempSync(join(tmpdir(), 'skillwax-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

export const CLI = resolve('dist/cli.js');
export const FLOOR = resolve('bench/speed/floor.cjs');
export const NODE = process.execPath;
/** A packet that uses all of the default work takes minutes. */
const LONGEST_RUN_MS = 600_000;

// Loading extra certificates would add the same start-up cost to every side, and flatter each ratio.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(?:NODE_EXTRA_CA|CLAUDE|CODEX|OPENCLAW|XDG_)/.test(name)),
  ),
  HOME: SCRATCH,
  SKILLWAX_HOME: join(SCRATCH, 'state'),
};

export interface Call {
  argv: readonly string[];
  input?: string;
}

export interface Run {
  ms: number;
  status: number | null;
  stdout: string;
  /** Only when it was asked for. */
  peakMiB: number;
}

export function run({ argv: [program = '', ...args], input }: Call, { memory = false } = {}): Run {
  const preload = memory ? ['--require', resolve('bench/speed/peak-memory.cjs')] : [];
  const start = performance.now();
  const { status, output } = spawnSync(program, [...preload, ...args], {
    env,
    cwd: SCRATCH,
    input,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    maxBuffer: 2 ** 30,
    timeout: LONGEST_RUN_MS,
    killSignal: 'SIGKILL',
  });
  const ms = performance.now() - start;
  return { ms, status, stdout: String(output?.[1] ?? ''), peakMiB: Number(String(output?.[3] ?? '')) / 1024 };
}

/** The median time of each call, over rounds that take the calls in turn after one that warms the disk cache. */
export function medians(calls: readonly Call[], rounds: number): number[] {
  const times = calls.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    calls.forEach((call, index) => {
      const { ms, status } = run(call);
      // A scan that stopped at a limit would flatter its time.
      if (status === null || (status > 1 && call.argv.includes(CLI)) || status > 125) {
        throw new Error(`${call.argv.join(' ').slice(0, 200)} failed with status ${status}`);
      }
      if (round > 0) times[index]?.push(ms);
    });
  }
  return times.map((list) => list.sort((left, right) => left - right)[list.length >> 1] ?? Number.NaN);
}
