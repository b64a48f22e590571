import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type AllowlistEntry, SkillwaxError } from '../../model.ts';
import type { NamedBytes } from '../../rules/compile.ts';
import type { CompiledRules } from '../../rules/definitions.ts';
import { RuleSet } from '../../rules/rule-set.ts';
import { fileError, readNamedFile } from '../fs/files.ts';
import { packageFile } from '../fs/package-root.ts';
import { firstRelease } from './first-release.ts';

type Literals = Pick<CompiledRules, 'literals' | 'clues'>;

/** Those that every scan needs. The rest are small. */
const LARGE_TABLES = ['prefilter', 'words-en'];

let builtin: RuleSet | undefined;
const shared = new Map<string, Uint8Array>();

function readBuilt(name: string): Uint8Array {
  return readNamedFile(packageFile('dist', name), "skillwax's own file");
}

function builtJson<Value>(name: string): Value {
  return JSON.parse(new TextDecoder().decode(readBuilt(name)));
}

export function builtinRules(): RuleSet {
  builtin ??= new RuleSet(builtCompiled(), { savedTable });
  return builtin;
}

function savedTable(name: string): Uint8Array {
  return shared.get(name) ?? readBuilt(`tables/${name}.bin`);
}

/** The build's large tables, in memory that threads can share. A thread gives them to `adoptTables`. */
export function sharedTables(): ReadonlyMap<string, Uint8Array> {
  for (const name of LARGE_TABLES.filter((table) => !shared.has(table))) {
    const saved = savedTable(name);
    const table = new Uint8Array(new SharedArrayBuffer(saved.length));
    table.set(saved);
    shared.set(name, table);
  }
  return shared;
}

export function adoptTables(tables: ReadonlyMap<string, Uint8Array>): void {
  for (const [name, table] of tables) shared.set(name, table);
}

/** The saved automaton stands in for the literals, which are read only when rules are added to these. */
function builtCompiled(): CompiledRules {
  let tables: Literals | undefined;
  const read = (): Literals => (tables ??= builtJson<Literals>('literals.json'));
  return {
    ...builtJson<Omit<CompiledRules, keyof Literals>>('rules.json'),
    get literals(): Literals['literals'] {
      return read().literals;
    },
    get clues(): Literals['clues'] {
      return read().clues;
    },
  };
}

/** Rules that were sent to a thread, with those of the build's tables that fit them. */
export function restoredRules(compiled: CompiledRules): RuleSet {
  const areBuiltIn = new TextDecoder().decode(readBuilt('rules-digest.txt')) === compiled.digest;
  return areBuiltIn ? new RuleSet(compiled, { savedTable }) : builtinRules().extendedTo(compiled);
}

/** Covers skillwax's own shipped files. It is the running scanner's list, never a copy in a packet. */
export function selfAllowlist(): AllowlistEntry[] {
  return builtJson('self-allowlist.json');
}

/** The rules, with those in the operator's folders added. */
export async function loadRules(folders: readonly string[] = [], base = builtinRules()): Promise<RuleSet> {
  if (folders.length === 0) return base;
  const { compileRules } = await import('../../rules/compile.ts');
  const files = folders.flatMap((folder) => readRuleFolder(folder).rules);
  return base.extendedTo(compileRules(files, base.compiled, firstRelease()));
}

export function readRuleFolder(folder: string): { rules: NamedBytes[]; examples: NamedBytes[] } {
  let names: string[];
  try {
    names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => /\.ya?ml$/i.test(name));
  } catch (error) {
    throw fileError('read the rule folder', folder, error);
  }
  const files = names
    .sort()
    .map((name) => join(folder, name))
    .map((name) => ({ name, bytes: readNamedFile(name, 'the rule file') }));
  const isExamples = ({ name }: NamedBytes): boolean => /\.examples\.ya?ml$/i.test(name);
  const rules = files.filter((file) => !isExamples(file));
  if (rules.length === 0) throw new SkillwaxError('bad-rules', `${folder} holds no .yaml rule file`);
  return { rules, examples: files.filter(isExamples) };
}
