import { join } from 'node:path';
import type { Packet } from '../src/model.ts';
import { findPackets } from '../src/node/fs/find-packets.ts';
import { readPacket } from '../src/node/fs/read-packet.ts';
import { ORDINARY_SETS } from './eval/samples.ts';
import { prose, writeSkill } from './speed/packets.ts';

const COUNT = 50;
const GENERATED_BYTES = 60_000;

export function sizeOf({ files }: Packet): number {
  return files.reduce((total, { bytes }) => total + bytes.length, 0);
}

/** Fifty skills, evenly spaced over the middle half of the ordinary sets by size. Without corpora, generated ones. */
export async function typicalPackets(corpora: string | undefined): Promise<Packet[]> {
  const paths = corpora ? (await findPackets(ORDINARY_SETS.map((set) => join(corpora, set)))).paths : generated();
  const packets: Packet[] = [];
  for (const path of paths) packets.push(await readPacket(path));
  if (!corpora) return packets;
  const sorted = packets.filter(({ fingerprint }) => fingerprint).sort((left, right) => sizeOf(left) - sizeOf(right));
  const places = Array.from({ length: COUNT }, (_, index) => (0.25 + (0.5 * index) / COUNT) * sorted.length);
  return places.flatMap((place) => sorted[Math.floor(place)] ?? []);
}

function generated(): string[] {
  return Array.from({ length: COUNT }, (_, index) =>
    writeSkill([
      ...[1, 2, 3, 4].map((part): [string, string] => [`references/${part}.md`, prose(GENERATED_BYTES / 4)]),
      ['scripts/tidy.py', `import json, sys\nprint(json.load(open(sys.argv[1]))[${index}])\n`],
    ]),
  );
}
