import { counted } from '../../formats/words.ts';
import type { PlannedRun, RunResult, Settings } from '../../trial/runs.ts';
import { type Installed, isDescriptionCut, listCharacters, listOverflow, type ReadyCase } from '../../trial/skills.ts';
import { money } from './figures.ts';
import type { TriedSkill } from './json.ts';

const MOST_NAMED = 5;

export function someOf(names: readonly string[]): string {
  const distinct = [...new Set(names)];
  const more = distinct.length - MOST_NAMED;
  return distinct.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function naming(names: readonly string[], sentence: (named: string) => string): string[] {
  return names.length > 0 ? [sentence(someOf(names))] : [];
}

export interface Planned {
  settings: Settings;
  installed: Installed[];
  /** With the neighbours. */
  scanned: Pick<TriedSkill, 'name' | 'verdict'>[];
  /** Paths of skills whose name was taken. */
  shadowed: string[];
  cases: ReadyCase[];
  runs: PlannedRun[];
  /** The most that any one run could cost. */
  dearest: number;
  /** Models that will be called and have no list price. */
  unpriced: string[];
}

/** What could make the figures mislead, said before anything is spent. */
export function planWarnings(planned: Planned): string[] {
  const { settings, installed, scanned, shadowed, cases, runs, dearest, unpriced } = planned;
  const run = new Set(runs.map((one) => one.case));
  const casesIn = (arm: PlannedRun['arm'], test: (one: ReadyCase) => boolean): string[] =>
    runs.filter((one) => one.arm === arm && test(one.case)).map((one) => one.case.name);
  return [
    ...naming(
      scanned.filter(({ verdict }) => verdict === 'needs-review').map(({ name }) => name),
      (names) => `The scan has warnings for ${names}. Read them with \`skillwax scan\` first.`,
    ),
    ...listWarning(installed),
    ...(settings.maxCost !== null && dearest > settings.maxCost
      ? [`One run could cost ${money(dearest)}, which is more than --max-cost, so the trial would stop there.`]
      : []),
    ...naming(
      settings.maxCost === null ? [] : unpriced,
      (names) =>
        `No price is known for ${names}. Such runs go one at a time, and --max-cost holds if no request costs more than --max-run-cost, ${money(settings.maxRunCost)}.`,
    ),
    ...naming(
      installed.filter(isDescriptionCut).map(({ name }) => name),
      (names) => `The model sees only the first 1,536 characters of the description of ${names}.`,
    ),
    ...naming(shadowed, (paths) => `Left out, because another skill has the same name: ${paths}.`),
    ...naming(
      cases.filter((one) => !run.has(one)).map(({ name }) => name),
      (names) => `Not run, because they do not test triggering: ${names}.`,
    ),
    ...naming(
      casesIn('with', (one) => !settings.allowShell && one.allowedTools.length > 0),
      (names) => `Without --allow-shell, these cases do not get their allowed_tools: ${names}.`,
    ),
    ...naming(
      casesIn('without', asksForSkill),
      (names) => `The checks of ${names} name the skill, which may fail every run without it and overstate the gain.`,
    ),
    ...(settings.paired && casesIn('without', () => true).length === 0
      ? ['--paired needs cases with assertions or a rubric, and there are none to run.']
      : []),
  ];
}

function asksForSkill({ rubric, assertions, skill }: ReadyCase): boolean {
  const isNamed = (criterion: string): boolean =>
    /\bskill\b/i.test(criterion) || skill.names.some((name) => name.includes('-') && criterion.includes(name));
  return rubric.some(isNamed) || assertions.some((one) => one.type === 'tool_called' && one.tool === 'Skill');
}

function listWarning(installed: readonly Installed[]): string[] {
  const overflow = listOverflow(installed);
  if (!overflow) return [];
  const size = `${counted(installed.length, 'skill')}, ${counted(listCharacters(installed), 'character')}`;
  const who = overflow === 'all-models' ? 'any model' : 'a model with a 200k-token context';
  return [`The skill list is too long for ${who} (${size}): some skills will be shown with no description.`];
}

export function runWarnings(runs: readonly RunResult[], { minPassRate }: Settings): string[] {
  const skillsWhere = (test: (run: RunResult) => boolean): string[] =>
    runs.filter((run) => run.error === null && run.arm !== 'without' && test(run)).map(({ skill }) => skill);
  return [
    ...naming(
      skillsWhere(({ listed }) => !listed),
      (names) => `The agent did not list ${names} among its skills. \`skillwax check\` says why one does not load.`,
    ),
    ...naming(
      skillsWhere(({ chosen, skill, loaded }) => chosen === skill && !loaded),
      (names) => `In some runs the model picked ${names}, and the agent did not load it.`,
    ),
    ...naming(
      skillsWhere(({ passed }) => passed === false && minPassRate === 0),
      (names) => `Some task runs of ${names} failed. Set --min-pass-rate to make that fail the trial.`,
    ),
  ];
}
