/** What a trial's report says, apart from how each format sets it. */
import { counted } from '../../formats/words.ts';
import type { Usage } from '../../trial/runs.ts';
import {
  ENOUGH_CASES,
  isUndecided,
  type ModelSummary,
  NO_SKILL,
  type PairedSummary,
  runsWhere,
  type Share,
  scored,
  type TriedCase,
  tally,
  triggerCases,
  triggeredRightly,
} from '../../trial/summary.ts';
import { money, percent, percentRange, points, pointsRange } from './figures.ts';
import type { TrialResult } from './json.ts';
import { someOf } from './warnings.ts';

/** Every cell and note may hold packet text. */
export interface Table {
  title: string;
  columns: string[];
  rows: string[][];
  notes: string[];
}

export interface Row extends ModelSummary {
  label: string;
}

const CONCLUSIONS: Record<PairedSummary['conclusion'], string> = {
  'too-few-cases': 'too few cases to conclude anything',
  helps: 'the skill helps',
  harms: 'the skill does harm',
  'not-shown': 'no difference is shown',
};

/** One for each model, or in a catalogue for each skill on each model. */
export function rowsOf({ skills, settings }: TrialResult): Row[] {
  return skills.flatMap(({ name, models }) =>
    models.map((summary) => {
      const mark = models.length > 1 && summary.model === settings.baseline ? ' (baseline)' : '';
      return { ...summary, label: `${skills.length > 1 ? `${name} on ` : ''}${summary.model}${mark}` };
    }),
  );
}

function caseLabel({ skills }: TrialResult, skill: string, name: string): string {
  return skills.length > 1 ? `${skill}/${name}` : name;
}

export function shareText({ count, of, rate, interval }: Share): string {
  return rate === null || !interval ? '-' : `${count}/${of} ${percent(rate)} (${percentRange(interval)})`;
}

function countsText(counts: readonly [string, number][]): string {
  return counts.map(([name, count]) => `${name} ${count}`).join(', ');
}

function fewCases(shares: readonly Share[], what: string): string[] {
  const cases = Math.min(...shares.filter(({ of }) => of > 0).map((share) => share.cases));
  if (cases >= ENOUGH_CASES) return [];
  return [
    `${counted(cases, what)} ${cases === 1 ? 'is' : 'are'} too few to conclude anything about others. Use ${ENOUGH_CASES} or more.`,
  ];
}

export function triggerTable(result: TrialResult): Table {
  const rows = rowsOf(result).filter(({ trigger }) => trigger.of + trigger.nearMisses + trigger.errors > 0);
  return {
    title: 'Triggering',
    columns: ['model', 'picked', 'loaded', 'wrong picks', 'errors', 'chosen instead'],
    rows: rows.map(({ label, trigger }) => [
      label,
      shareText(trigger.hitRate),
      String(trigger.loaded),
      shareText(trigger.wrongRate),
      String(trigger.errors),
      countsText(Object.entries(trigger.chosenInstead)) || '-',
    ]),
    notes: [
      ...rows
        .filter(({ trigger }) => trigger.timeouts > 0)
        .map(
          ({ label, trigger }) =>
            `${label}: ${counted(trigger.timeouts, 'run')} timed out, counted as a miss or a wrong pick.`,
        ),
      ...fewCases(
        rows.map(({ trigger }) => trigger.hitRate),
        'prompt',
      ),
    ],
  };
}

function usageCells({ inputTokens, outputTokens, cost }: Usage): string[] {
  return [(inputTokens + outputTokens).toLocaleString('en'), cost === null ? 'unknown' : money(cost)];
}

export function taskTable(result: TrialResult): Table {
  const rows = rowsOf(result).flatMap(({ label, tasks }) => (tasks ? { label, ...tasks } : []));
  const k = Math.max(1, ...rows.map(({ passAll }) => passAll.length));
  return {
    title: 'Tasks',
    columns: ['model', 'passed', `pass^${k}`, 'read the skill', 'errors', 'tokens a run', 'cost a run'],
    rows: rows.map(({ label, passRate, passAll, read, errors, usage }) => [
      label,
      shareText(passRate),
      passAll.slice(k - 1).map(({ rate }) => percent(rate))[0] ?? '-',
      `${read}/${passRate.of}`,
      String(errors),
      ...usageCells(usage),
    ]),
    notes: fewCases(
      rows.map(({ passRate }) => passRate),
      'task',
    ),
  };
}

export function pairedTable(result: TrialResult): Table {
  const rows = rowsOf(result).flatMap(({ label, paired }) => (paired ? { label, ...paired } : []));
  return {
    title: 'With and without the skill',
    columns: ['model', 'arm', 'passed', 'read the skill', 'tokens a run', 'cost a run'],
    rows: rows.flatMap((row) =>
      (['with', 'without'] as const).map((arm) => {
        const { passRate, read, usage } = row[arm];
        return [row.label, arm, shareText(passRate), `${read}/${passRate.of}`, ...usageCells(usage)];
      }),
    ),
    notes: rows.flatMap(({ label, gain, interval, cases, signTest: { better, worse, same, p }, ...row }) => [
      `${label}: ${CONCLUSIONS[row.conclusion]}. Mean gain ${points(gain)} points (${pointsRange(interval)}) over ${counted(cases, 'task')}.`,
      `${better} better, ${worse} worse, ${same} the same; sign test p = ${Number(p.toPrecision(2))}.` +
        (worse > 0 ? ` Worse: ${row.worse.map((one) => `${one.case} (${points(one.gain)})`).join(', ')}.` : ''),
    ]),
  };
}

/** Which skills took one prompt on one model, commonest first. */
export function takersOf(one: TriedCase, model: string): { name: string; count: number; isRight: boolean }[] {
  const runs = scored(runsWhere(triggerCases([one]), (run) => run.model === model));
  const names = runs.map((run) => (isUndecided(run) ? 'timed out' : (run.chosen ?? NO_SKILL)));
  return tally(names).map(([name, count]) => ({
    name,
    count,
    isRight: runs.every((run, index) => names[index] !== name || triggeredRightly(run, one)),
  }));
}

function wrongPromptsTable(result: TrialResult): Table {
  const rows = result.cases.flatMap((one) =>
    result.settings.models.flatMap((model) => {
      const takers = takersOf(one, model);
      if (takers.every(({ isRight }) => isRight)) return [];
      const prompt = one.prompt.replace(/\s+/g, ' ').replace(/^(.{47}).{4,}/u, '$1...');
      const taken = countsText(takers.map(({ name, count }) => [name, count]));
      return [[prompt, `${one.shouldTrigger ? '' : 'not '}${one.skill}`, model, taken]];
    }),
  );
  return { title: 'Prompts that went astray', columns: ['prompt', 'meant for', 'model', 'taken by'], rows, notes: [] };
}

export function failuresTable(result: TrialResult): Table {
  const rows = result.cases.flatMap((one) =>
    result.settings.models.flatMap((model) => {
      const runs = scored([one]).filter((run) => run.model === model && run.arm === 'with');
      const failed = runs.filter(({ passed }) => !passed);
      const [[why] = ['']] = tally(failed.flatMap(({ failures }) => failures));
      return failed.length > 0
        ? [[caseLabel(result, one.skill, one.name), model, `${failed.length}/${runs.length}`, why]]
        : [];
    }),
  );
  return { title: 'Tasks that failed', columns: ['case', 'model', 'failed', 'commonest cause'], rows, notes: [] };
}

export function errorsTable({ cases }: TrialResult): Table {
  const runs = cases.flatMap((one) => one.runs);
  const rows = tally(runs.flatMap(({ error }) => error ?? [])).map(([error, count]) => [
    String(count),
    someOf(runs.filter((run) => run.error === error).map(({ model }) => model)),
    error,
  ]);
  return { title: 'Errors, not scored', columns: ['runs', 'model', 'error'], rows, notes: [] };
}

export function tablesOf(result: TrialResult): Table[] {
  return [triggerTable, wrongPromptsTable, taskTable, failuresTable, pairedTable, errorsTable]
    .map((table) => table(result))
    .filter(({ rows }) => rows.length > 0);
}
