// Usage: npx tsx bench/verify.ts TREE [verify's options]
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { printTable } from './table.ts';

const RUNS = 7;
const WALK_READ_HASH = `
  const { readdirSync, readFileSync } = require('node:fs');
  const { hash } = require('node:crypto');
  (function walk(folder) {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const path = folder + '/' + entry.name;
      if (entry.isDirectory()) walk(path);
      else if (entry.isFile()) hash('sha256', readFileSync(path));
    }
  })(process.argv[1]);`;

const [tree, ...options] = process.argv.slice(2);
if (!tree) throw new Error("usage: npx tsx bench/verify.ts TREE [verify's options]");
const home = mkdtempSync(join(tmpdir(), 'skillwax-bench-'));
// Loading extra certificates would add the same start-up cost to both sides, and flatter the ratio.
const env = { ...process.env, SKILLWAX_HOME: home, NODE_EXTRA_CA_CERTS: undefined };

function milliseconds(args: readonly string[]): number {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
  if (status !== 0 && status !== 1) throw new Error(stderr.toString());
  return performance.now() - start;
}

const runs = Array.from({ length: RUNS }, () => ({
  floor: milliseconds(['-e', WALK_READ_HASH, tree]),
  verify: milliseconds(['dist/cli.js', 'verify', tree, '--format', 'json', ...options]),
}));
rmSync(home, { recursive: true });

const floor = Math.min(...runs.map((run) => run.floor));
const verify = Math.min(...runs.map((run) => run.verify));
printTable(
  `verify, best of ${RUNS} alternating runs`,
  ['walk, read and hash (ms)', 'verify (ms)', 'ratio'],
  [[floor.toFixed(0), verify.toFixed(0), (verify / floor).toFixed(1)]],
);
