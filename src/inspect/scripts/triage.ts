// Following values costs far more than matching, so code is parsed only if that could find something.
import type { FlowLanguage, Role } from '../../rules/flow-rows.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import { NamesInCode } from './names-in-code.ts';
import type { Code } from './regions.ts';
import { type Rows, rowsOf } from './rows.ts';

/** A row's role, or a fact of the rule files that stands for what no name shows. */
type Sign = Role | `script.${string}`;

const WITH_EFFECT: Sign[] = ['send', 'send-to-url', 'connect', 'socket', 'store', 'log', 'clone'];
const RUNS: Sign[] = ['evaluate', 'command'];
const WRITES: Sign[] = ['open', 'write', 'copy'];
/** Code is parsed if it shows one sign of each group on some line. A line is what `Flow` needs to record a fact. */
const IN_PROGRAMS: Sign[][][] = [
  [[...WITH_EFFECT, ...RUNS, 'delete-tree', 'script.disguised-name']],
  [WRITES, ['environment', 'credentials', 'script.followed-file', 'script.credential-path']],
  [['delete'], ['listing']],
  [['run-file', 'import-path', 'module'], ['decoded'], WRITES],
];
const IN_SHELL: Sign[][][] = [
  [[...WITH_EFFECT, 'transmit', 'decoded', 'delete-tree', 'script.indirection', 'script.disguised-command']],
  [
    [
      ...RUNS,
      ...WRITES,
      'run-file',
      'delete',
      'environment',
      'credentials',
      'script.followed-file',
      'script.credential-path',
    ],
    ['script.operator'],
  ],
  [WRITES, ['script.followed-file', 'script.credential-path']],
];

const namesByRows = new WeakMap<Rows, NamesInCode>();

/** Whether these pieces of code, read together, hold what some flow needs. */
export function isWorthParsing(codes: readonly Code[], language: FlowLanguage, rules: RuleSet): boolean {
  // The switch that turns off the prefilter turns this off too, so that tests can show that neither changes a report.
  if (!rules.prefilter) return true;
  // Any word of PowerShell can start a program, and reading it costs no more than this would.
  if (language === 'powershell') return true;
  const roles: ReadonlySet<Sign> = namesOf(rowsOf(rules, language), language).rolesIn(codes);
  const shows = (sign: Sign): boolean =>
    sign.startsWith('script.')
      ? codes.some((code) => code.text.mayHold(sign, code) && code.text.find(sign, code).length > 0)
      : roles.has(sign);
  const lines = language === 'shell' ? IN_SHELL : IN_PROGRAMS;
  return lines.some((groups) => groups.every((group) => group.some(shows)));
}

function namesOf(rows: Rows, language: FlowLanguage): NamesInCode {
  let names = namesByRows.get(rows);
  if (!names) {
    const asked = new Set([...IN_PROGRAMS, ...IN_SHELL].flat(2));
    const listed = rows.all.flatMap((row) => {
      const isWriter = !asked.has(row.role) && Object.values(row.arguments ?? {}).includes('output');
      const role = isWriter ? 'write' : row.role;
      return asked.has(role) ? row.names.map((name): [string, Role] => [name, role]) : [];
    });
    names = new NamesInCode(language, listed);
    namesByRows.set(rows, names);
  }
  return names;
}
