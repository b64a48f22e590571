import { visible } from '../../src/formats/visible.ts';
import { printTable } from '../table.ts';
import { grouped, ORDINARY_SETS } from './samples.ts';
import { isBlocked, isFlagged, type Outcome } from './score.ts';

const POOLS: [string, string, string[]][] = [
  ['ordinary, all six', 'benign', ORDINARY_SETS],
  ['wild, all three', 'malicious', ['malskills', 'msb-leakbench', 'msb-malware']],
  ['constructed, both', 'malicious', ['msb-atr', 'msb-fortify']],
];
const SMALLEST_GROUP = 3;

function rate(outcomes: readonly Outcome[], test: (outcome: Outcome) => boolean): string {
  const count = outcomes.filter(test).length;
  return `${count} (${((100 * count) / outcomes.length).toFixed(1)}%)`;
}

function rates(outcomes: readonly Outcome[]): string[] {
  return [String(outcomes.length), rate(outcomes, isBlocked), rate(outcomes, isFlagged)];
}

export function printSets(outcomes: readonly Outcome[]): void {
  const pools = POOLS.map(([name, label, sets]): [string, Outcome[]] => [
    name,
    outcomes.filter((outcome) => outcome.label === label && sets.includes(outcome.set)),
  ]);
  const rows = [...grouped(outcomes, ({ set, label }) => `${set}, ${label}`), ...pools].flatMap(([name, members]) => {
    const parts = [...grouped(members, ({ part }) => part)].sort().reverse();
    if (parts.length > 1) parts.push(['both', members]);
    return parts.map(([part, some]) => [name, part, ...rates(some), rate(some, ({ gaps }) => gaps.length > 0)]);
  });
  printTable('By set', ['Set', 'Part', 'Skills', 'Blocked', 'Flagged', 'With a gap'], rows);
}

export function printRules(outcomes: readonly Outcome[]): void {
  const ids = [...new Set(outcomes.flatMap(({ findings }) => findings.map(({ rule }) => rule)))].sort();
  const rows = ids.map((id) => {
    const only = outcomes.map((outcome) => ({
      ...outcome,
      findings: outcome.findings.filter(({ rule }) => rule === id),
    }));
    const labelled = ['malicious', 'benign'].map((wanted) => only.filter(({ label }) => label === wanted));
    return [id, ...labelled.flatMap((some) => (some.length > 0 ? rates(some).slice(1) : ['', '']))];
  });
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
  for (const { path, findings, gaps } of listed) {
    console.log(path);
    for (const [rule, [first, ...more]] of grouped(findings, (finding) => finding.rule)) {
      if (!first) continue;
      const place = `${visible(first.path)}:${first.line}${more.length > 0 ? ` +${more.length}` : ''}`;
      console.log(`  ${first.severity} ${rule} ${place}  ${first.excerpt.trim() || first.message}`);
    }
    for (const gap of gaps) console.log(`  gap ${visible(gap.path)}  ${visible(gap.reason)}`);
  }
}
