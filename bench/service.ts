import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import { join } from 'node:path';
import { program } from 'commander';
import { type ArchiveFile, writeArchive } from '../src/archive/write.ts';
import { wholeNumber } from '../src/cli/numbers.ts';
import { sizeInWords } from '../src/formats/words.ts';
import type { Packet } from '../src/model.ts';
import { gate } from '../src/workflows/gate/gate.ts';
import { CLI, NODE, SCRATCH } from './speed/process.ts';
import { printTable } from './table.ts';
import { sizeOf, typicalPackets } from './typical-packets.ts';

const MAX_UPLOAD = 2_000_000;
const ROUNDS = 5;
const CLIENTS = 8;
const ANSWER_TIMEOUT_MS = 60_000;

interface Upload {
  body: Uint8Array;
  status: number;
  /** The whole answer, as the library gives it for the same bytes. */
  answer?: string;
}

/** For fifty typical packets: three that are blocked, one cut short and one too large. */
async function mixOf(packets: readonly Packet[]): Promise<Upload[]> {
  const zipped = ({ files, folderName }: Packet, extra: ArchiveFile[] = []): Uint8Array =>
    writeArchive([...files.filter(({ path }) => path !== extra[0]?.path), ...extra], { format: 'zip', folderName });
  const broken = { path: 'SKILL.md', bytes: Buffer.from('---\nname: a\ndescription: a: b\n---\n'), executable: false };
  const bodies = [
    ...packets.map((packet) => zipped(packet)),
    ...packets.slice(0, 3).map((packet) => zipped(packet, [broken])),
    ...packets.slice(0, 1).map((packet) => zipped(packet).subarray(0, 500)),
  ];
  const uploads: Upload[] = [{ body: new Uint8Array(MAX_UPLOAD + 1), status: 413 }];
  for (const body of bodies) uploads.push({ body, status: 200, answer: JSON.stringify(await gate(body)) });
  return uploads;
}

async function isRight(url: string, { body, status, answer }: Upload, agent: Agent): Promise<boolean> {
  const sending = request(url, { method: 'POST', agent, signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS) }).end(body);
  const [response] = (await once(sending, 'response')) as [IncomingMessage];
  const text = Buffer.concat(await response.toArray()).toString();
  return response.statusCode === status && (!answer || text === answer || JSON.stringify(JSON.parse(text)) === answer);
}

/** Each client sends its next upload when it has the last one's answer. */
async function round(url: string, uploads: readonly Upload[], count: number, agent: Agent): Promise<string[]> {
  const times: number[] = [];
  const faults = { wrong: 0, lost: 0 };
  let sent = 0;
  const client = async (): Promise<void> => {
    while (sent < count) {
      const upload = uploads[sent++ % uploads.length] as Upload;
      const start = performance.now();
      const right = await isRight(url, upload, agent).catch(() => null);
      if (!right) faults[right === null ? 'lost' : 'wrong']++;
      times.push(performance.now() - start);
    }
  };
  const start = performance.now();
  await Promise.all(Array.from({ length: CLIENTS }, client));
  const perSecond = (1000 * count) / (performance.now() - start);
  if (faults.wrong + faults.lost > 0) process.exitCode = 1;
  times.sort((left, right) => left - right);
  const at = (share: number): string => `${times[Math.floor(share * times.length)]?.toFixed(0)} ms`;
  return [perSecond.toFixed(0), at(0.5), at(0.99), String(faults.wrong), String(faults.lost)];
}

/** Of the service and its workers together. */
function residentMiB({ pid }: ChildProcess): number {
  const table = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' }).trim().split('\n');
  const processes = table.map((line) => line.trim().split(/\s+/).map(Number));
  return processes.reduce(
    (total, [own, parent, kib = 0]) => total + (own === pid || parent === pid ? kib / 1024 : 0),
    0,
  );
}

async function measure(corpora: string | undefined, { requests }: { requests: number }): Promise<void> {
  process.env.SKILLWAX_HOME = join(SCRATCH, 'state');
  const packets = await typicalPackets(corpora);
  const uploads = await mixOf(packets);
  const service = spawn(NODE, [CLI, 'serve', '--port=0', `--max-upload=${MAX_UPLOAD}`], {
    env: { SKILLWAX_HOME: process.env.SKILLWAX_HOME },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const agent = new Agent({ keepAlive: true });
  try {
    const [line] = await once(service.stdout, 'data', { signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS) });
    const url = `${/http:\S+/.exec(String(line))?.[0]}/v1/gate`;
    const rows: string[][] = [];
    let first: number | undefined;
    for (let number = 1; number <= ROUNDS; number++) {
      const figures = await round(url, uploads, requests, agent);
      const memory = residentMiB(service);
      first ??= memory;
      rows.push([String(number), ...figures, `${memory.toFixed(0)} MiB`, (memory / first).toFixed(2)]);
    }
    const mean = sizeInWords(Math.round(packets.reduce((total, packet) => total + sizeOf(packet), 0) / packets.length));
    printTable(
      `POST /v1/gate: ${CLIENTS} clients, ${requests} requests a round, typical packets of ${mean} on average`,
      ['Round', 'Answers a second', 'Median', '99th percentile', 'Wrong', 'Lost', 'Memory', 'Ratio'],
      rows,
    );
  } finally {
    agent.destroy();
    service.kill();
  }
}

await program
  .name('npx tsx bench/service.ts')
  .description('Start `serve` on loopback, send it good, bad and oversized uploads, and check every answer.')
  .argument('[corpora]', 'the laid-out public skills; without them, packets are generated')
  .option('--requests <count>', `in each of ${ROUNDS} rounds`, wholeNumber(1, 20_000), 1100)
  .action(measure)
  .parseAsync();
