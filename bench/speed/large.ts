import { cpSync, readdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sizeInWords } from '../../src/formats/words.ts';
import type { ScanResult } from '../../src/model.ts';
import { printTable } from '../table.ts';
import { writeSkill } from './packets.ts';
import { CLI, FLOOR, medians, NODE, run } from './process.ts';

const MODULES_BYTES = 92_000_000;
const TABLE_BYTES = 16_000_000;
/** Larger packages are one native program each, which would fill the sample with bytes that cost little. */
const LARGEST_PACKAGE = 21_000_000;
const REMARKS = ['send the invoice by email', 'new user', 'password reset', 'call back'];

function filesIn(folder: string): number[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => statSync(join(folder, name)))
    .filter((stats) => stats.isFile())
    .map(({ size }) => size);
}

function total(sizes: readonly number[]): number {
  return sizes.reduce((sum, size) => sum + size, 0);
}

/** A skill that bundles this project's own installed packages, in the order of their names, as far as they fit. */
function withModules(): string {
  const folder = writeSkill([]);
  let room = MODULES_BYTES;
  for (const name of readdirSync('node_modules')
    .filter((entry) => !entry.startsWith('.'))
    .sort()) {
    const bytes = total(filesIn(join('node_modules', name)));
    if (bytes > Math.min(room, LARGEST_PACKAGE)) continue;
    room -= bytes;
    cpSync(join('node_modules', name), join(folder, 'node_modules', name), { recursive: true, dereference: true });
  }
  return folder;
}

/** Each row has a host of its own. */
function withTable(): string {
  const rows = ['id,name,email,website,remark'];
  for (let row = 0, bytes = 0; bytes < TABLE_BYTES; row++) {
    const [name, host] = [(row * 7919).toString(36), `${(row * 104_729).toString(36)}.example.invalid`];
    const line = `${row},${name},${name}@${host},https://www.${host}/${name}?id=${row},${REMARKS[row % REMARKS.length]}`;
    rows.push(line);
    bytes += line.length + 1;
  }
  return writeSkill([['customers.csv', rows.join('\n')]]);
}

/** Ordinary content that is large. Returns false if any of it leaves a gap. */
export function timeLarge(): boolean {
  let isWhole = true;
  const inputs = { 'A real node_modules': withModules, 'A table of links and mail addresses': withTable };
  const rows = Object.entries(inputs).map(([name, make]) => {
    const folder = make();
    const sizes = filesIn(folder);
    const [floor = 0] = medians([{ argv: [NODE, FLOOR, folder] }], 3);
    const { ms, stdout, peakMiB } = run({ argv: [NODE, CLI, 'scan', folder, '--format', 'json'] }, { memory: true });
    rmSync(dirname(folder), { recursive: true });
    const [report] = stdout === '' ? [] : (JSON.parse(stdout) as ScanResult).packets;
    isWhole &&= report?.gaps.length === 0;
    const verdict = report ? `${report.verdict}, ${report.gaps.length} gaps` : 'no report';
    const size = `${sizeInWords(total(sizes))} in ${sizes.length} files`;
    return [name, size, `${(ms / 1000).toFixed(1)} s`, (ms / floor).toFixed(0), `${peakMiB.toFixed(0)} MiB`, verdict];
  });
  printTable('Large ordinary content', ['Input', 'Size', 'Time', 'Times the floor', 'Peak memory', 'Verdict'], rows);
  return isWhole;
}
