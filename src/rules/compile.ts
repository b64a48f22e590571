import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { utf8 } from '../formats/text.ts';
import { type KeyPath, readYamlFile, type YamlFile } from '../formats/yaml-file.ts';
import { emptyTables } from '../match/tables.ts';
import { messageOf, SkillwaxError } from '../model.ts';
import { FactCompiler } from './compile-fact.ts';
import { addFlowRows } from './compile-flows.ts';
import { type Clause, type CompiledRules, type Rule, type Scope, symbolFact } from './definitions.ts';
import { definitionsNeeded, type FirstRelease, keepOwnNames } from './first-release.ts';
import { type RuleFile, ruleFileSchema, type WrittenRule } from './schema.ts';
import { checkClasses, classesIn } from './words.ts';

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

/** Keeps facts in a minified file or an endless paragraph from being combined across any distance. */
const DEFAULT_WITHIN: Record<Scope, number | null> = {
  command: 1000,
  sentence: 500,
  block: 1500,
  section: 3000,
  file: null,
  packet: null,
};

export function noRules(lookalikes = ''): CompiledRules {
  return {
    version: '',
    digest: '',
    terms: {},
    words: {},
    sayings: {},
    facts: [],
    flows: { calls: [], paths: [] },
    rules: [],
    retired: {},
    ...emptyTables(),
    lookalikes,
  };
}

/** Whether these files are a whole rule set, as the built-in ones say of themselves, and not an addition to one. */
export function standsAlone(sources: readonly NamedBytes[]): boolean {
  return sources.some((source) => readRuleFile(source).value['stands-alone']);
}

function readRuleFile({ name, bytes }: NamedBytes): YamlFile<RuleFile> {
  const file = readYamlFile(name, bytes, ruleFileSchema, 'bad-rules');
  for (const { id, when = [] } of file.value.rules ?? []) {
    for (const [index, clause] of when.entries()) {
      if (!clause.says) continue;
      // What a clause says is one more fact, and its first.
      const fact = `${id}/${clause.name ?? index + 1}`;
      file.value.facts = { ...file.value.facts, [fact]: { inspector: 'prose' } };
      clause.all = [fact, ...(clause.all ?? [])];
    }
  }
  // As a fact, a class's pattern gets literals in the prefilter, and need not be compiled for a text that lacks them.
  for (const [name, { match }] of Object.entries(file.value.words ?? {}))
    if (match) file.value.facts = { ...file.value.facts, [symbolFact(name)]: { match: [match] } };
  return file;
}

/** Adds rule files to a compiled set. They may use its terms and facts, and may replace none of it. */
export function compileRules(sources: readonly NamedBytes[], base: CompiledRules, first?: FirstRelease): CompiledRules {
  const files = sources.map(readRuleFile);
  if (first) files.push(...adaptedTo(first, files, base));
  const freeIds = new Set(base.rules.map(({ id }) => id).filter((id) => first && !first.names.rules.includes(id)));
  const compiled = structuredClone(base);
  const factNames = base.facts.map(({ name }) => name);
  for (const file of files) declare(file, compiled, factNames);

  const compiler = new FactCompiler(compiled, factNames);
  for (const file of files) {
    for (const term of Object.keys(file.value.terms ?? {}))
      at(file, ['terms', term], () => compiler.check(`{${term}}`));
    for (const [name, { match }] of Object.entries(file.value.words ?? {})) {
      at(file, ['words', name], () => checkClasses([name], compiled.words));
      if (match) at(file, ['words', name], () => compiler.check(match));
    }
  }
  for (const file of files) {
    for (const [name, source] of Object.entries(file.value.facts ?? {})) {
      compiled.facts.push(at(file, ['facts', name], () => compiler.compile(name, source)));
    }
  }
  for (const file of files) {
    for (const name of Object.keys(file.value.facts ?? {})) at(file, ['facts', name], () => compiler.refuseCycle(name));
    for (const [index, source] of (file.value.rules ?? []).entries()) {
      // An operator's rule may be older than the built-in one that has its id. Both then apply.
      if (!freeIds.delete(source.id) && compiled.rules.some(({ id }) => id === source.id)) {
        throw file.errorAt(['rules', index], `the rule ${source.id} is already defined`);
      }
      compiled.rules.push(at(file, ['rules', index], () => compileRule(source, compiled, compiler)));
    }
    Object.assign(compiled.retired, file.value.retired);
  }

  addFlowRows(files, compiled.flows, (source) => compiler.check(source));

  const declared = files.flatMap(({ value }) => value['rule-set'] ?? []).join('+');
  compiled.version = base.version === '' ? declared : `${base.version}+${declared || 'local'}`;
  const content = JSON.stringify([base.digest, base.lookalikes, ...files.map(({ value }) => value)]);
  compiled.digest = bytesToHex(sha256(utf8(content)));
  return compiled;
}

/** Changes the files' values in place, and gives any further file that they need. */
function adaptedTo(
  first: FirstRelease,
  files: readonly YamlFile<RuleFile>[],
  base: CompiledRules,
): YamlFile<RuleFile>[] {
  const values = files.map(({ value }) => value);
  keepOwnNames(values, base, first);
  const value = definitionsNeeded(values, base, first);
  const errorAt = (path: KeyPath, message: string): SkillwaxError =>
    new SkillwaxError('bad-rules', `the first release's ${path.at(-1)}: ${message}`);
  return value ? [{ value, errorAt }] : [];
}

function at<Result>(file: YamlFile<RuleFile>, path: KeyPath, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    throw file.errorAt(path, messageOf(error));
  }
}

function declare(file: YamlFile<RuleFile>, compiled: CompiledRules, factNames: string[]): void {
  for (const [name, items] of Object.entries(file.value.terms ?? {})) {
    if (Object.hasOwn(compiled.terms, name)) throw file.errorAt(['terms', name], `the term ${name} is already defined`);
    compiled.terms[name] = items;
  }
  for (const [name, wordClass] of Object.entries(file.value.words ?? {})) {
    if (Object.hasOwn(compiled.words, name))
      throw file.errorAt(['words', name], `the class of words ${name} is already defined`);
    compiled.words[name] = wordClass;
  }
  for (const name of Object.keys(file.value.facts ?? {})) {
    if (factNames.includes(name)) throw file.errorAt(['facts', name], `the fact ${name} is already defined`);
    factNames.push(name);
  }
}

function compileRule(written: WrittenRule, compiled: CompiledRules, facts: FactCompiler): Rule {
  const {
    when = [],
    'raised-by': raisedBy,
    'raise-in': raiseIn = [],
    'lower-in': lowerIn = [],
    'note-in': noteIn = [],
    ...described
  } = written;
  if ((when.length === 0) === (raisedBy === undefined))
    throw new Error(`${written.id} needs either "when" or "raised-by"`);
  if (written.kind === 'security' && !written.owasp)
    throw new Error(`${written.id} is a security rule, so it needs "owasp"`);
  const names = when.flatMap(({ name }) => name ?? []);
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated) throw new Error(`${written.id} has two clauses named ${repeated}`);
  const clauses = when.map(({ says, all, none = [], scope, within, ...wording }): Clause => {
    if (!all) throw new Error(`a clause of ${written.id} needs "all" or "says"`);
    if (says) {
      checkClasses(says.flatMap(classesIn), compiled.words);
      compiled.sayings[String(all[0])] = says;
    }
    if (!scope && all.length + none.length > 1) throw new Error(`${written.id} combines facts, so it needs a "scope"`);
    return {
      ...wording,
      scope: scope ?? 'file',
      within: within ?? DEFAULT_WITHIN[scope ?? 'file'],
      all: all.map((group) => [group].flat().map((name) => facts.indexOf(name))),
      none: none.map((name) => facts.indexOf(name)),
    };
  });
  return { ...described, when: clauses, raisedBy, raiseIn, lowerIn, noteIn };
}
