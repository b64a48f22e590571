import { join } from 'node:path';
import { diffArrays } from 'diff';
import { decodeText } from '../../src/formats/text.ts';
import type { Draft } from '../../src/judge/draft.ts';
import { nameOf } from '../../src/lineage/adjustment.ts';
import { knownPacketOf } from '../../src/lineage/known-packet.ts';
import type { Finding, Lineage, Packet } from '../../src/model.ts';
import { readPacket } from '../../src/node/fs/read-packet.ts';
import { nodePlatform } from '../../src/node/platform.ts';
import { addToIndex } from '../../src/node/stores/known-index.ts';
import { builtinRules } from '../../src/node/stores/load-rules.ts';
import { skillFileOf } from '../../src/packet/layout.ts';
import { knownAdjustment } from '../../src/workflows/lineage/known.ts';
import { BASE_SET, ORDINARY_SETS, type Sample } from '../eval/samples.ts';

const INJECTED_SETS = ['inject-obvious', 'inject-contextual'];

/** Publishers do copy each other. A lineage is false unless this much of the original's lines is there, letter for letter. */
const REAL_COPY = 1 / 3;

type LookUp = (
  packet: Packet,
) => Promise<{ lineage: Lineage | null; findings: Finding[]; original?: Sample | undefined }>;

export async function accuracy(samples: Sample[], scratch: string, against: string[], lists: boolean): Promise<void> {
  const read = ({ path }: Sample): Promise<Packet> => readPacket(path);
  const of = (...sets: string[]): Sample[] => samples.filter(({ set }) => sets.includes(set));
  const note = (line: string): void => void (lists && console.log(`    ${line}`));
  const inBases = await indexOf(of(BASE_SET), read, join(scratch, 'bases'));

  console.log(`With ${BASE_SET} indexed, skills whose every injected line of SKILL.md is shown:`);
  for (const set of INJECTED_SETS) {
    let [shown, exact] = [0, 0];
    for (const sample of of(set)) {
      const packet = await read(sample);
      const base = of(BASE_SET).find(({ id }) => id === sample.base);
      const injected = injectedLines(base && (await read(base)), packet);
      const added = linesOf((await inBases(packet)).lineage, packet);
      const isShown = injected.length > 0 && injected.every((line) => added.includes(line));
      shown += Number(isShown);
      exact += Number(isShown && added.length === injected.length);
      if (!isShown) note(`${sample.path}: ${injected.length} lines injected, ${added.length} shown`);
    }
    console.log(`  ${set}: ${share(shown, of(set).length)}, and ${exact} with no other line`);
  }

  const unrelated = async (indexed: string, lookUp: LookUp, sets: string[]): Promise<void> => {
    console.log(`With ${indexed} indexed, other publishers' skills:`);
    for (const set of sets.filter((one) => of(one).length > 0)) {
      let [copies, real, names] = [0, 0, 0];
      for (const sample of of(set)) {
        const packet = await read(sample);
        const { lineage, findings, original } = await lookUp(packet);
        const shared = original ? sharedPart(await read(original), packet) : 0;
        real += Number(shared >= REAL_COPY);
        const named = findings.find(({ rule }) => rule === 'lineage.imitated-name');
        copies += Number(lineage !== null);
        names += Number(named !== undefined);
        if (lineage)
          note(`${sample.path}: from ${lineage.name}, ${(100 * shared).toFixed(0)}% of its SKILL.md verbatim`);
        if (named) note(named.message);
      }
      console.log(
        `  ${set}: ${share(copies, of(set).length)} get a lineage, ${copies - real} of them falsely; ${names} an imitated name`,
      );
    }
  };
  const others = ['security', 'korean', ...ORDINARY_SETS];
  for (const set of against) {
    const lookUp = set === BASE_SET ? inBases : await indexOf(of(set), read, join(scratch, set));
    await unrelated(set, lookUp, others);
  }
}

async function indexOf(samples: Sample[], read: (sample: Sample) => Promise<Packet>, path: string): Promise<LookUp> {
  const byFingerprint = new Map<string | null | undefined, Sample>();
  await addToIndex(path, async (add) => {
    for (const sample of samples) {
      const packet = await read(sample);
      byFingerprint.set(packet.fingerprint, sample);
      const provenance = { fingerprint: packet.fingerprint ?? '', signer: null, origin: sample.id };
      add(knownPacketOf(packet, { name: nameOf(packet), capabilities: [] }, provenance, nodePlatform.sha256));
    }
  });
  const lookUp = lookUpIn(path);
  return async (packet) => {
    const found = await lookUp(packet);
    return { ...found, original: byFingerprint.get(found.lineage?.fingerprint) };
  };
}

function sharedPart(original: Packet, packet: Packet): number {
  const [lines, present] = [skillLines(original), new Set(skillLines(packet))];
  return lines.filter((line) => present.has(line)).join('').length / lines.join('').length;
}

/** The lineage step alone, without the scan around it. */
export function lookUpIn(path: string): LookUp {
  const adjust = knownAdjustment({ known: [path] });
  return async (packet) => {
    const draft: Draft = {
      ...{ target: 'sample', findings: [], capabilities: [], files: [], texts: [], previous: null, extras: {} },
      capabilitiesByFile: () => [],
      gap: () => {},
    };
    const findings = await adjust(draft, packet, builtinRules());
    return { findings, lineage: draft.extras.lineage ?? null };
  };
}

/** By an ordinary diff of the two texts, which the index never sees. Lines are compared by their text, since equal ones can swap. */
function injectedLines(base: Packet | undefined, packet: Packet): string[] {
  const edits = diffArrays(skillLines(base), skillLines(packet));
  const gone = edits.filter(({ removed }) => removed).flatMap(({ value }) => value);
  return edits
    .filter(({ added }) => added)
    .flatMap(({ value }) => value.filter((line) => line !== '' && !gone.includes(line)));
}

function linesOf(lineage: Lineage | null, packet: Packet): string[] {
  const ranges = (lineage?.added ?? []).filter(({ path }) => path === skillFileOf(packet)?.path);
  return ranges.flatMap(({ from, to }) => skillLines(packet).slice(from - 1, to)).filter((line) => line !== '');
}

function skillLines(packet: Packet | undefined): string[] {
  const { text } = decodeText((packet && skillFileOf(packet)?.bytes) ?? new Uint8Array());
  return text.split('\n').map((line) => line.trim());
}

function share(count: number, total: number): string {
  return `${count} of ${total} (${((100 * count) / total).toFixed(1)}%)`;
}
