import { join } from 'node:path';
import { printTable } from '../table.ts';
import { newFolder, numbered, prose, writeSkill } from './packets.ts';
import { CLI, medians, NODE } from './process.ts';

function tree(packets: number): string {
  const root = newFolder();
  for (let index = 0; index < packets; index++) writeSkill(numbered(3, prose(4000)), join(root, `p${index}`));
  return root;
}

const DIMENSIONS: [name: string, small: number, make: (size: number) => string][] = [
  ['packets', 50, tree],
  ['files', 300, (count) => writeSkill(numbered(count, prose(2000)))],
  ['bytes in a file', 300_000, (bytes) => writeSkill([['a.md', prose(bytes)]])],
  ['characters in a line', 300_000, (bytes) => writeSkill([['a.md', prose(bytes).replaceAll('\n', ' ')]])],
];

/** Start-up is taken off both sides, or it would hide growth that is worse than linear. */
export function timeGrowth(): void {
  const empty = writeSkill([]);
  const rows = DIMENSIONS.map(([name, size, make]) => {
    const calls = [empty, make(size), make(10 * size)].map((path) => ({
      argv: [NODE, CLI, 'scan', path, '--jobs', '1'],
    }));
    const [start = 0, small = 0, large = 0] = medians(calls, 3);
    return [
      `${size} ${name}`,
      `${(small - start).toFixed(0)} ms`,
      `${(large - start).toFixed(0)} ms`,
      ((large - start) / (small - start)).toFixed(1),
    ];
  });
  printTable('Growth, without start-up', ['Input', 'Time', 'At ten times that', 'Ratio'], rows);
}
