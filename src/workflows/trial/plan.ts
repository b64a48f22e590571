import { SkillwaxError } from '../../model.ts';
import { claudePrice, type Price } from '../../node/models/prices.ts';
import { TrialJournal } from '../../node/stores/trial-journal.ts';
import type { Agent } from '../../node/trial/agent.ts';
import { claudeCode } from '../../node/trial/claude-code.ts';
import { fingerprintOf, sha256Hex } from '../../packet/manifest.ts';
import type { TrialPlan } from '../../report/trial/json.ts';
import { planWarnings } from '../../report/trial/warnings.ts';
import { TOOL } from '../../tool.ts';
import { Estimator, type PriceOf } from '../../trial/estimate.ts';
import { type KeptRun, type PlannedRun, type RunResult, type Settings, schedule } from '../../trial/runs.ts';
import { type SettingFlags, settingsOf } from '../../trial/settings.ts';
import { type Installed, installedOf, listCharacters } from '../../trial/skills.ts';
import { type Caller, loadScanSetup, type ScanInputs } from '../scan/scan-setup.ts';
import { pathIn, refuseWithoutCases, type Subject, withCases } from './cases.ts';
import { requireRunnable, skillsAt } from './skills.ts';

export interface TrialOptions extends SettingFlags, ScanInputs, Caller {
  cases?: string[];
  with?: string[];
  agentCommand?: string;
  dryRun?: boolean;
  resume?: boolean;
  record?: boolean;
}

export interface Prepared {
  shown: TrialPlan;
  agent: Agent;
  estimator: Estimator;
  journal: TrialJournal;
  isResumed: boolean;
  subjects: Subject[];
  /** The subjects and their neighbours. */
  installed: Installed[];
  runs: PlannedRun[];
  kept: Map<PlannedRun, RunResult>;
  /** Runs of the last trial that need only their judge. */
  unjudged: Map<PlannedRun, KeptRun>;
}

/** Reads and scans the skills, reads their cases, and lays out the runs. No agent is run. */
export async function planTrial(target: string, options: TrialOptions): Promise<Prepared> {
  const { cases: caseFiles = [], resume = false } = options;
  if (options.dryRun && options.secondRead !== undefined) {
    throw new SkillwaxError('usage', '--dry-run spends nothing, and --second-read would. Leave one of them out');
  }
  const setup = await loadScanSetup(options);
  const own = await skillsAt([target], setup);
  if (own.length > 1 && caseFiles.length > 0) {
    const advice = 'Name that skill, and pass the others with --with.';
    throw new SkillwaxError('usage', [`--cases is for one skill, and ${target} holds ${own.length}`, advice]);
  }
  const found = [...own, ...(await skillsAt(options.with ?? [], setup, own))];
  const skills = found.filter((skill) => skill === found.find(({ name }) => name === skill.name));
  requireRunnable(skills);

  const read: Subject[] = [];
  for (const skill of own) if (skills.includes(skill)) read.push(await withCases(skill, caseFiles, setup.limits));
  const subjects = read.filter(({ cases }) => cases.length > 0);
  if (subjects.length === 0) refuseWithoutCases(target, own, options.dryRun ?? false);
  if (options.record) requireFolders(subjects);
  const neighbours = skills
    .filter((skill) => !subjects.some(({ name }) => name === skill.name))
    .map(({ packet, name }) => installedOf(packet, name));
  const installed = [...subjects.map((subject) => subject.installed), ...neighbours];

  const settings = settingsOf(
    options,
    subjects.flatMap((subject) => subject.settings),
  );
  const cases = subjects.flatMap((subject) => subject.cases);
  const runs = schedule(cases, settings);
  if (runs.length === 0) throw new SkillwaxError('usage', 'none of the cases tests triggering');
  const agent = claudeCode(settings, options.agentCommand);
  const journal = new TrialJournal(identityOf(installed, options.agentCommand));
  const earlier = runs.flatMap((run) => {
    const result = journal.earlier.get(keyOf(run, settings));
    return result ? [[run, result] as const] : [];
  });
  const resumed = resume ? earlier : [];
  const kept = new Map(resumed.flatMap(([planned, { run, evidence }]) => (evidence ? [] : [[planned, run] as const])));
  const unjudged = new Map(resumed.filter(([planned]) => !kept.has(planned)));
  const longestPrompt = cases.reduce((most, { prompt }) => Math.max(most, prompt.length), 0);
  const estimator = new Estimator(await pricesFor(settings), settings, listCharacters(installed), longestPrompt);
  const work = workOf(runs, kept, agent, estimator);
  const shown: TrialPlan = {
    schemaVersion: 1,
    tool: TOOL,
    target,
    settings,
    skills: subjects.map(({ name, path, report: { fingerprint, verdict }, caseFiles }) => ({
      name,
      path,
      fingerprint,
      verdict,
      caseFiles,
    })),
    neighbours: neighbours.map(({ name }) => name),
    plan: { ...work, resumable: earlier.length - resumed.length },
    warnings: planWarnings({
      settings,
      installed,
      scanned: skills.map(({ name, report }) => ({ name, verdict: report.verdict })),
      shadowed: found.filter((skill) => !skills.includes(skill)).map(({ path }) => path),
      cases,
      runs,
      dearest: runs.reduce((most, { arm, model }) => Math.max(most, estimator.most(arm, model)), 0),
      unpriced: [...settings.models, ...(work.judged > 0 ? [settings.judge] : [])].filter(
        (model) => !estimator.isPriced(model),
      ),
    }),
  };
  return { shown, agent, estimator, journal, isResumed: resume, subjects, installed, runs, kept, unjudged };
}

function requireFolders(subjects: readonly Subject[]): void {
  const packed = subjects.find(({ packet }) => packet.form !== 'folder');
  if (packed) throw new SkillwaxError('usage', `--record writes into a skill's folder, and ${packed.path} is not one`);
}

/** There it would give the next trial's agent the answers, and part the skill from its runs and its record. */
export function refuseReportInSkill({ subjects }: Prepared, path: string): void {
  const holder = subjects.find((skill) => pathIn(skill, path) !== null);
  if (holder)
    throw new SkillwaxError('usage', `${path} would become part of ${holder.name}. Write the report outside it`);
}

function workOf(
  runs: PlannedRun[],
  kept: Prepared['kept'],
  agent: Agent,
  estimator: Estimator,
): Omit<TrialPlan['plan'], 'resumable'> {
  const due = runs.filter((run) => !kept.has(run));
  const tasks = due.filter(({ arm }) => arm !== 'trigger').map((run) => run.case);
  const commands = tasks.flatMap(({ assertions }) => assertions).filter((one) => one.type === 'command_succeeds');
  return {
    cases: new Set(runs.map((run) => run.case)).size,
    runs: runs.length,
    kept: kept.size,
    judged: tasks.filter(({ rubric }) => rubric.length > 0).length,
    agentCommands: [...new Map(due.map(agent.commandFor).map((words) => [words.join('\0'), words])).values()],
    caseCommands: [...new Set(commands.map(({ run }) => run))],
    estimate: estimator.range(due),
  };
}

/** Of what the agent is given, so that recording the results does not part a trial from its runs. */
function identityOf(installed: readonly Installed[], agentCommand = ''): string {
  const skills = installed.map(({ name, files }) => `${name} ${fingerprintOf(files)}`).sort();
  return sha256Hex(JSON.stringify([agentCommand, skills]));
}

/** All else that could change a run's result. More rounds, models or money do not. */
export function keyOf({ case: { skill, project, ...one }, model, arm, round }: PlannedRun, settings: Settings): string {
  const { allowHooks, allowShell, timeout, maxTurns, judge } = settings;
  const conditions = [allowHooks, allowShell, timeout, maxTurns, one.rubric.length > 0 && judge];
  return sha256Hex(JSON.stringify([skill.name, one, fingerprintOf(project), model, arm, round, conditions]));
}

async function pricesFor({ models, judge }: Settings): Promise<PriceOf> {
  const prices = new Map<string, Price | null>();
  for (const model of [...models, judge]) {
    prices.set(model, await claudePrice(model));
  }
  return (model, input, output) => prices.get(model)?.(input, output) ?? null;
}
