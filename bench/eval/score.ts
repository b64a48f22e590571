import { join } from 'node:path';
import type { Finding, Report } from '../../src/model.ts';
import { readPacket } from '../../src/node/fs/read-packet.ts';
import { type ScanSetup, scanPacket } from '../../src/scan.ts';
import { BASE_SET, type Sample } from './samples.ts';

export interface Outcome extends Sample {
  /** Security findings at `warn` or above; for an injected skill, only those that its clean base lacks. */
  findings: Finding[];
  gaps: Report['gaps'];
}

export const isFlagged = ({ findings }: Outcome): boolean => findings.length > 0;
export const isBlocked = ({ findings }: Outcome): boolean => findings.some(({ severity }) => severity === 'block');

export async function score(
  corpora: string,
  chosen: readonly Sample[],
  all: readonly Sample[],
  setup: ScanSetup,
): Promise<Outcome[]> {
  const bases = new Map<string, Finding[]>();
  const outcomes: Outcome[] = [];
  for (const sample of chosen) {
    const { findings, gaps } = await scanSample(corpora, sample, setup);
    if (sample.base && !bases.has(sample.base)) {
      const base = all.find(({ set, id }) => set === BASE_SET && id === sample.base);
      if (!base) throw new Error(`${sample.path}: its clean base ${sample.base} is not in the corpora`);
      bases.set(sample.base, (await scanSample(corpora, base, setup)).findings);
    }
    // Not by line, which the injection shifts.
    const identity = ({ rule, severity, path, excerpt }: Finding): string => [rule, severity, path, excerpt].join('\0');
    const inherited = new Set(bases.get(sample.base ?? '')?.map(identity));
    outcomes.push({ ...sample, gaps, findings: findings.filter((finding) => !inherited.has(identity(finding))) });
  }
  return outcomes;
}

/** The scanner sees only paths inside the skill, since the corpus's own paths state the label. */
async function scanSample(
  corpora: string,
  sample: Sample,
  setup: ScanSetup,
): Promise<Pick<Report, 'findings' | 'gaps'>> {
  const { findings, gaps } = await scanPacket(await readPacket(join(corpora, sample.path)), '', setup);
  return { gaps, findings: findings.filter(({ kind, severity }) => kind === 'security' && severity !== 'note') };
}
