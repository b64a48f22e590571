import { isMap, isNode, stringify } from 'yaml';
import { SUTRAS_FILE, sutrasHashOf } from '../check/test-claim.ts';
import { type Binding, bindingOf, RECORD_FILE, type TrialRecord } from '../check/trial-record.ts';
import { savedText } from '../formats/saved-text.ts';
import { parseYamlDocument } from '../formats/yaml-document.ts';
import { type Packet, SkillwaxError } from '../model.ts';
import { sha256Hex } from '../packet/manifest.ts';
import { passesIn } from './statistics.ts';
import {
  type ModelSummary,
  outcomesOf,
  runsWhere,
  scored,
  type TriedCase,
  triggerCases,
  triggeredRightly,
} from './summary.ts';
import type { Miss } from './thresholds.ts';

/** One skill's finished trial. */
export interface Finished {
  date: string;
  agent: { name: string; version: string | null };
  baseline: string;
  neighbours: number;
  models: ModelSummary[];
  cases: TriedCase[];
  misses: Miss[];
  /** Some cases have checks that the trial did not apply. */
  hasUngraded: boolean;
}

/** The files to write. sutras' comes first, since the record is bound to it as it will then be. */
export function recordFiles(packet: Packet, finished: Finished): { path: string; text: string }[] {
  const sutras = packet.files.find(({ path }) => path === SUTRAS_FILE);
  const text = sutras && withCompatibility(savedText(sutras.bytes), compatibilityOf(packet, finished));
  const files = packet.files.map((file) => (text && file === sutras ? { ...file, sha256: sha256Hex(text) } : file));
  return [
    ...(text ? [{ path: SUTRAS_FILE, text }] : []),
    { path: RECORD_FILE, text: `${JSON.stringify(recordOf(bindingOf(files), finished), null, 2)}\n` },
  ];
}

function rounded(share: number): number {
  return Number(share.toFixed(3));
}

function recordOf(binding: Binding, { date, agent, neighbours, models, cases, misses }: Finished): TrialRecord {
  return {
    schemaVersion: 1,
    date,
    agent: [agent.name, agent.version].filter(Boolean).join(' '),
    ...binding,
    neighbours,
    met: misses.length === 0,
    models: models.map(({ model, answeredBy, trigger: { hits, of, wrongPicks, nearMisses }, tasks, paired }) => ({
      model,
      answeredBy,
      runs: scored(cases).filter((run) => run.model === model).length,
      trigger: { hits, of, wrongPicks, nearMisses },
      tasks: tasks && { passed: tasks.passRate.count, of: tasks.passRate.of },
      paired: paired && {
        gain: rounded(paired.gain),
        interval: [rounded(paired.interval[0]), rounded(paired.interval[1])],
        cases: paired.cases,
      },
    })),
  };
}

/** In sutras' own meanings: a pass needs the right trigger too, and a right silence counts as triggering. */
function compatibilityOf(packet: Packet, finished: Finished): object {
  const { date, agent, baseline, models, cases, misses, hasUngraded } = finished;
  const rate = (outcomes: boolean[]): number | undefined =>
    outcomes.length > 0 ? rounded(passesIn(outcomes) / outcomes.length) : undefined;
  const results = models.map(({ model }) => {
    const own = runsWhere(cases, (run) => run.model === model && run.arm !== 'without');
    const passes = outcomesOf(own, (run, one) => triggeredRightly(run, one) && run.passed !== false).flat();
    const result = {
      pass_rate: hasUngraded ? undefined : rate(passes),
      trigger_rate: rate(outcomesOf(triggerCases(own), triggeredRightly).flat()),
      runs: scored(own).length,
      regression: misses.some((miss) => miss.model === model && miss.threshold.endsWith('regression')),
    };
    return [model, result];
  });
  return {
    runtime: agent.name,
    runtime_version: agent.version ?? undefined,
    benched_at: date,
    skill_hash: sutrasHashOf(packet),
    baseline,
    results: Object.fromEntries(results),
  };
}

/** Changes no other line, where a rewrite could change what Python reads. A file in braces has no lines to keep. */
function withCompatibility(saved: string, compatibility: object): string {
  const document = parseYamlDocument(saved, {});
  const { errors, contents } = document;
  if (errors.length === 0 && isMap(contents) && contents.flow) {
    document.set('compatibility', compatibility);
    return document.toString({ defaultStringType: 'QUOTE_DOUBLE' });
  }
  const pairs = isMap(contents) ? contents.items : [];
  const { key, value } = pairs.find((pair) => String(pair.key) === 'compatibility') ?? {};
  const newline = saved.includes('\r\n') ? '\r\n' : '\n';
  const [start, end] = isNode(key) ? [key.range[0], (value ?? key).range[1]] : [saved.length, saved.length];
  const before = saved.slice(0, start).replace(/[^\n]$/, `$&${newline}`);
  const block = stringify({ compatibility }, { compat: 'yaml-1.1' }).replaceAll('\n', newline);
  const text = before + block + saved.slice(end);
  const [fault] = [...errors, ...parseYamlDocument(text, {}).errors];
  if (fault) throw new SkillwaxError('bad-config', `cannot add compatibility to ${SUTRAS_FILE}: ${fault.message}`);
  return text;
}
