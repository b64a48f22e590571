import { createHash } from 'node:crypto';
import { basename, join } from 'node:path';
import { readNamedFile } from '../../src/node/fs/files.ts';

export const ORDINARY_SETS = ['anthropics', 'nvidia', 'openai', 'sentry', 'kdense', 'wshobson'];
export const BASE_SET = 'inject-base';
/** The set in which every alarm has a label. */
export const LABELLED_ALARMS = 'clawhub';
/** Each has one author, so it is divided by skill. The translations of a skill share its name, and stay together. */
const ONE_AUTHOR_SETS = ['security', 'korean', 'translated'];

export type Part = 'tuning' | 'held-out';

/** One line of a corpus's `manifest.jsonl`. */
interface Listed {
  set: string;
  label: 'benign' | 'malicious';
  id: string;
  path: string;
  duplicate: boolean;
  /** The actor, or the injection's id. */
  group?: string;
  family?: string;
  /** The id in `inject-base` of the skill before the injection. */
  base?: string;
  /** What the alarm of an earlier rule set on this skill was worth. */
  alarm?: 'malicious' | 'risky' | 'false-alarm' | null;
}

export interface Sample extends Listed {
  group: string;
  part: Part;
}

export function readSamples(corpora: string): Sample[] {
  const text = new TextDecoder().decode(readNamedFile(join(corpora, 'manifest.jsonl'), "the corpora's manifest"));
  const samples = text
    .split('\n')
    .filter((line) => line.trim() !== '')
    .map((line): Listed => JSON.parse(line))
    .filter(({ duplicate, set }) => !duplicate || set === BASE_SET)
    .map((listed): Sample => ({ ...listed, group: groupOf(listed), part: 'tuning' }));
  const labelled = samples.filter(({ set }) => !ORDINARY_SETS.includes(set) && set !== BASE_SET);
  const attackers = new Set(
    samples.filter(({ set, label }) => set === LABELLED_ALARMS && label === 'malicious').map(({ group }) => group),
  );
  // A marketplace's author stays on one side, even with skills of both labels.
  const stratumOf = ({ set, label, group }: Sample): string =>
    `${set} ${set === LABELLED_ALARMS ? attackers.has(group) : label}`;
  for (const stratum of grouped(labelled, stratumOf).values()) holdOutAThird(stratum);
  return samples;
}

function groupOf({ set, path, group, family }: Listed): string {
  return ONE_AUTHOR_SETS.includes(set) ? basename(path) : (group ?? family ?? set);
}

/** Whole groups, in the order of a hash of their names, for as long as each brings the share closer to a third. */
function holdOutAThird(stratum: readonly Sample[]): void {
  const groups = [...grouped(stratum, ({ group }) => createHash('sha256').update(group).digest('hex'))];
  let missing = stratum.length / 3;
  for (const [, members] of groups.sort(([left], [right]) => (left < right ? -1 : 1))) {
    if (Math.abs(missing - members.length) >= Math.abs(missing)) continue;
    missing -= members.length;
    for (const sample of members) sample.part = 'held-out';
  }
}

export function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}
