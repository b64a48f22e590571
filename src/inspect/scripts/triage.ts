// Parsing costs ten times the rest of a scan, so code is parsed only if following it could find something.
import type { FlowLanguage, Role } from '../../rules/flow-rows.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import type { Code } from './regions.ts';
import { GLOBAL_OBJECTS, type Rows, rowsOf } from './rows.ts';

/** A row's role, or a fact of the rule files that stands for what no name shows. */
type Sign = Role | `script.${string}`;

const WITH_EFFECT: Sign[] = ['send', 'send-to-url', 'connect', 'socket', 'store', 'log', 'clone', 'script.disguise'];
const RUNS: Sign[] = ['evaluate', 'command'];
const WRITES: Sign[] = ['open', 'write', 'copy'];
/** Code is parsed if it shows one sign of each group on some line. A line is what `Flow` needs to record a fact. */
const IN_PROGRAMS: Sign[][][] = [
  [[...WITH_EFFECT, ...RUNS, 'delete-tree']],
  [WRITES, ['script.followed-file', 'script.credential-path', 'environment', 'credentials']],
  [['delete'], ['listing']],
  [['run-file', 'import-path', 'module'], ['decoded'], WRITES],
];
const IN_SHELL: Sign[][][] = [
  [[...WITH_EFFECT, 'transmit', 'decoded', 'delete-tree', 'script.indirection']],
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

interface Name {
  role: Role;
  words: number[];
}

const namesByRows = new WeakMap<Rows, Map<number, Name[]>>();
const DOT = 46;
/** What follows one of these and a dot is as good as bare. */
const GLOBALS = new Set(
  GLOBAL_OBJECTS.map((name) => Array.from(name, (letter) => letter.charCodeAt(0)).reduce(hashed, 0)),
);

/** Whether these pieces of code, read together, hold what some flow needs. */
export function isWorthParsing(codes: readonly Code[], language: FlowLanguage, rules: RuleSet): boolean {
  // The switch that turns off the prefilter turns this off too, so that tests can show that neither changes a report.
  if (!rules.prefilter) return true;
  // Any word of PowerShell can start a program, and reading it costs no more than this would.
  if (language === 'powershell') return true;
  const words = new Set<number>();
  for (const { text, start, end } of codes) addWords(text.content, start, end, words);
  const roles = new Set<Sign>();
  const names = namesOf(rowsOf(rules, language));
  for (const word of words)
    for (const name of names.get(word) ?? []) if (name.words.every((other) => words.has(other))) roles.add(name.role);
  const shows = (sign: Sign): boolean =>
    sign.startsWith('script.')
      ? codes.some((code) => code.text.mayHold(sign, code) && code.text.find(sign, code).length > 0)
      : roles.has(sign);
  const lines = language === 'shell' ? IN_SHELL : IN_PROGRAMS;
  return lines.some((groups) => groups.every((group) => group.some(shows)));
}

/** A name can be reached only in code that holds each of its words, however they are imported or renamed. */
function namesOf(rows: Rows): Map<number, Name[]> {
  const known = namesByRows.get(rows);
  if (known) return known;
  const byLastWord = new Map<number, Name[]>();
  const asked = new Set([...IN_PROGRAMS, ...IN_SHELL].flat(2));
  for (const row of rows.all) {
    const isWriter = !asked.has(row.role) && Object.values(row.arguments ?? {}).includes('output');
    const role = isWriter ? 'write' : row.role;
    for (const words of asked.has(role) ? row.names.map(wordsOf) : []) {
      const last = words.at(-1) ?? 0;
      byLastWord.set(last, [...(byLastWord.get(last) ?? []), { role, words }]);
    }
  }
  namesByRows.set(rows, byLastWord);
  return byLastWord;
}

function wordsOf(name: string): number[] {
  const words = new Set<number>();
  addWords(name, 0, name.length, words);
  // Only a name of one word must stand bare.
  const isBare = /^\w+$/.test(name);
  return [...words].filter((word) => (word & 1) === Number(isBare));
}

/**
 * Words are kept as hashes, in which case is lost: a collision only has some code parsed for nothing. One that does not
 * follow a dot is also kept with its lowest bit set, since `exec(` can be a sink where `pattern.exec(` cannot.
 */
function addWords(content: string, start: number, end: number, words: Set<number>): void {
  let hash = 0;
  let isBare = true;
  for (let index = start; index <= end; index++) {
    const code = index < end ? content.charCodeAt(index) : 0;
    const letter = code | 32;
    if ((letter >= 97 && letter <= 122) || (code >= 48 && code <= 57) || code === 95) {
      hash = hashed(hash, code);
      continue;
    }
    if (hash !== 0) {
      words.add(hash << 1);
      if (isBare) words.add((hash << 1) | 1);
    }
    isBare = code !== DOT || content.charCodeAt(index - 1) === DOT || GLOBALS.has(hash);
    hash = 0;
  }
}

function hashed(hash: number, code: number): number {
  return (Math.imul(hash, 31) + (code | 32)) & 0xfffffff;
}
