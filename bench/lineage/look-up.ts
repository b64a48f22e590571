import { spawnSync } from 'node:child_process';
import { copyFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sizeInWords } from '../../src/formats/words.ts';
import type { KnownPacket } from '../../src/lineage/known-packet.ts';
import { SENTENCE_BYTES } from '../../src/lineage/known-packet.ts';
import { packageFile } from '../../src/node/fs/package-root.ts';
import { readPacket } from '../../src/node/fs/read-packet.ts';
import { addToIndex } from '../../src/node/stores/known-index.ts';
import type { Sample } from '../eval/samples.ts';
import { lookUpIn } from './accuracy.ts';

const SENTENCES = 300;
const ROUNDS = 5;
/** Prints the process's own use as it ends. */
const USAGE = 'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

/** The index of the bases, filled up with generated packets, and asked about the injected copies. */
export async function lookUpCost(samples: Sample[], scratch: string, size: number): Promise<void> {
  const path = join(scratch, 'large');
  copyFileSync(join(scratch, 'bases'), path);
  const random = seeded(1);
  const total = await addToIndex(path, async (add) => {
    for (let number = 0; number < size; number++) add(generated(number, random));
  });
  console.log(`An index of ${total} packets, ${sizeInWords(statSync(path).size)}:`);

  const copies = samples.filter(({ base }) => base !== undefined).map((sample) => sample.path);
  let lookUp = lookUpIn(join(scratch, 'bases'));
  const opening = await cpuMilliseconds(async () => {
    lookUp = lookUpIn(path);
  });
  const costs: [milliseconds: number, path: string][] = [];
  for (const copy of copies) {
    const packet = await readPacket(copy);
    costs.push([await cpuMilliseconds(() => lookUp(packet)), copy]);
  }
  const at = (share: number): [number, string] =>
    costs.sort(([one], [other]) => one - other)[Math.floor(share * (costs.length - 1))] ?? [0, ''];
  const [median, slow, most] = [0.5, 0.95, 1].map((share) => at(share)[0].toFixed(0));
  console.log(`  opening it: ${opening.toFixed(0)} ms of CPU`);
  console.log(`  a look-up that finds a copy: median ${median} ms, 95th percentile ${slow} ms, most ${most} ms`);

  const runs = Array.from({ length: ROUNDS }, () => [cold(at(0.5)[1]), cold(at(0.5)[1], '--known', path)]);
  const added = (field: 'milliseconds' | 'mib'): string => {
    const [without, with_] = [0, 1].map((side) => Math.min(...runs.map((run) => run[side]?.[field] ?? 0)));
    return `${without?.toFixed(0)} to ${with_?.toFixed(0)}`;
  };
  console.log(
    `  a cold scan of the median copy, best of ${ROUNDS}: ${added('milliseconds')} ms of CPU, ${added('mib')} MiB`,
  );
}

function generated(number: number, random: () => number): KnownPacket {
  const letters = (count: number): string =>
    Array.from({ length: count }, () => String.fromCharCode(97 + (random() % 26))).join('');
  const sha256 = number.toString(16).padStart(64, '0');
  const anchors = Array.from({ length: 16 }, () => random() >>> 6);
  const files = [{ path: 'SKILL.md', sha256, anchors, sentences: new Uint8Array(SENTENCES * SENTENCE_BYTES) }];
  return {
    name: `${letters(6)}-${letters(4 + (number % 8))}`,
    fingerprint: sha256,
    signer: null,
    origin: '',
    capabilities: [],
    files,
  };
}

function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state >>> 0;
  };
}

async function cpuMilliseconds(work: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function cold(...args: string[]): { milliseconds: number; mib: number } {
  const { stderr } = spawnSync(process.execPath, ['--import', USAGE, packageFile('dist', 'cli.js'), 'scan', ...args], {
    encoding: 'utf8',
  });
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split('\n').at(-1) ?? '');
  return { milliseconds: (userCPUTime + systemCPUTime) / 1000, mib: maxRSS / 1024 };
}
