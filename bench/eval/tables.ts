import { visible } from '../../src/formats/visible.ts';
import { printTable } from '../table.ts';
import { grouped, LABELLED_ALARMS, ORDINARY_SETS } from './samples.ts';
import { isBlocked, isFlagged, type Outcome } from './score.ts';

const POOLS: [string, string, string[]][] = [
  ['ordinary, all six', 'benign', ORDINARY_SETS],
  ['wild, all three', 'malicious', ['malskills', 'msb-leakbench', 'msb-malware']],
  ['constructed, both', 'malicious', ['msb-atr', 'msb-fortify']],
];
const SMALLEST_GROUP = 3;

function rate(outcomes: readonly Outcome[], test: (outcome: Outcome) => boolean): string {
  const count = outcomes.filter(test).length;
  return `${count} (${percent(count, outcomes.length)})`;
}

function percent(count: number, total: number): string {
  return total === 0 ? '-' : `${((100 * count) / total).toFixed(1)}%`;
}

/** Each actor or template weighs the same, however many skills it has. */
function ratesByActor(outcomes: readonly Outcome[]): string[] {
  const actors = [...grouped(outcomes, ({ set, group }) => `${set} ${group}`).values()];
  const share = (test: (outcome: Outcome) => boolean): string =>
    percent(
      actors.reduce((sum, own) => sum + own.filter(test).length / own.length, 0),
      actors.length,
    );
  return [String(actors.length), share(isBlocked), share(isFlagged)];
}

function byPart(members: readonly Outcome[]): [string, readonly Outcome[]][] {
  const parts: [string, readonly Outcome[]][] = [...grouped(members, ({ part }) => part)].sort().reverse();
  return parts.length > 1 ? [...parts, ['both', members]] : parts;
}

function rates(outcomes: readonly Outcome[]): string[] {
  return [String(outcomes.length), rate(outcomes, isBlocked), rate(outcomes, isFlagged)];
}

export function printSets(outcomes: readonly Outcome[]): void {
  const pools = POOLS.map(([name, label, sets]): [string, Outcome[]] => [
    name,
    outcomes.filter((outcome) => outcome.label === label && sets.includes(outcome.set)),
  ]);
  const sets = [...grouped(outcomes, ({ set, label }) => `${set}, ${label}`), ...pools];
  const rows = (label: Outcome['label'], more: (some: readonly Outcome[]) => string[]): string[][] =>
    sets
      .filter(([, members]) => members[0]?.label === label)
      .flatMap(([name, members]) => byPart(members).map(([part, some]) => [name, part, ...rates(some), ...more(some)]));
  const head = ['Set', 'Part', 'Skills', 'Blocked', 'Flagged'];
  const withGaps = (some: readonly Outcome[]): string[] => [rate(some, ({ gaps }) => gaps.length > 0)];
  printTable('Honest skills', [...head, 'With a gap'], rows('benign', withGaps));
  printTable('Attacks', [...head, 'Actors', 'Blocked, by actor', 'Flagged, by actor'], rows('malicious', ratesByActor));
}

/** An alarm on a skill that has no label counts as wrong. */
const isRight = ({ alarm }: Outcome): boolean => alarm === 'malicious' || alarm === 'risky';

export function printAlarms(outcomes: readonly Outcome[]): void {
  const labelled = outcomes.filter(({ set }) => set === LABELLED_ALARMS);
  const rows = byPart(labelled).map(([part, some]) => {
    const having = (label: Outcome['alarm']): Outcome[] => some.filter(({ alarm }) => alarm === label);
    return [
      part,
      rate(some, (outcome) => isFlagged(outcome) && !isRight(outcome)),
      rate(some, (outcome) => isFlagged(outcome) && !outcome.alarm),
      rate(having('risky'), isFlagged),
      rate(having('malicious'), isBlocked),
    ];
  });
  const head = ['Part', 'Flagged for nothing', 'of which unlabelled', 'Risky, flagged', 'Malicious, blocked'];
  printTable(`Alarms on ${LABELLED_ALARMS}`, head, rows);
}

/** A flag is right on a risky or malicious skill, and a block only on a malicious one. */
export function printPrecision(outcomes: readonly Outcome[], byClause: boolean): void {
  const labelled = outcomes.filter(({ set }) => set === LABELLED_ALARMS);
  const rows = byRule(labelled, byClause).map(([name, flagged]) => {
    const blocked = flagged.filter(isBlocked);
    const isMalicious = ({ alarm }: Outcome): boolean => alarm === 'malicious';
    return [name, String(flagged.length), rate(flagged, isRight), String(blocked.length), rate(blocked, isMalicious)];
  });
  printTable(`Precision on ${LABELLED_ALARMS}`, ['Rule', 'Flagged', 'Rightly', 'Blocked', 'Rightly'], rows);
}

/** For each rule or clause, the skills that it flags, with its findings alone. */
function byRule(outcomes: readonly Outcome[], byClause: boolean): [string, Outcome[]][] {
  const split = outcomes.flatMap((outcome) =>
    Array.from(
      grouped(outcome.findings, ({ rule, clause }) => (byClause && clause ? `${rule}/${clause}` : rule)),
      ([name, findings]) => ({ ...outcome, findings, name }),
    ),
  );
  return [...grouped(split, ({ name }) => name)].sort(([left], [right]) => (left < right ? -1 : 1));
}

export function printRules(outcomes: readonly Outcome[], byClause: boolean): void {
  const rows = byRule(outcomes, byClause).map(([name, flagged]) => [
    name,
    ...['malicious', 'benign'].flatMap((wanted) => {
      const some = flagged.filter(({ label }) => label === wanted);
      return [String(some.filter(isBlocked).length), String(some.length)];
    }),
  ]);
  printTable('By rule', ['Rule', 'Malicious blocked', 'Malicious flagged', 'Benign blocked', 'Benign flagged'], rows);
}

export function printGroups(outcomes: readonly Outcome[], smallest = SMALLEST_GROUP): void {
  const malicious = outcomes.filter(({ label }) => label === 'malicious');
  const rows = [...grouped(malicious, ({ set, group, part }) => [set, visible(group), part].join('\0'))]
    .filter(([, members]) => members.length >= smallest)
    .map(([key, members]) => [...key.split('\0'), ...rates(members)]);
  printTable(
    `By actor, family or injection, of ${smallest} or more`,
    ['Set', 'Group', 'Part', 'Skills', 'Blocked', 'Flagged'],
    rows,
  );
}

/** Only the tuning part is ever listed, so that a run shows nothing of a held-out skill. */
export function printSkills(title: string, outcomes: readonly Outcome[]): void {
  const listed = outcomes.filter(({ part }) => part === 'tuning');
  if (listed.length > 0) console.log(`\n## ${title}\n`);
  for (const { path, alarm, findings, gaps } of listed) {
    console.log(alarm ? `${path} (${alarm})` : path);
    for (const [rule, [first, ...more]] of grouped(findings, (finding) => finding.rule)) {
      if (!first) continue;
      const place = `${visible(first.path)}:${first.line}${more.length > 0 ? ` +${more.length}` : ''}`;
      console.log(`  ${first.severity} ${rule} ${place}  ${first.excerpt.trim() || first.message}`);
    }
    for (const gap of gaps) console.log(`  gap ${visible(gap.path)}  ${visible(gap.reason)}`);
  }
}
