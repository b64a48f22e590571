import type { CompiledRules } from './definitions.ts';
import { termsIn } from './expand.ts';
import type { RuleFile, WrittenFact } from './schema.ts';

/** What an operator's rules could count on in the first release, where they could use any built-in term or fact. */
export interface FirstRelease {
  /** Every name that was built in. An operator's files cannot have defined one of these. */
  names: Record<'terms' | 'facts' | 'rules', string[]>;
  /** The definitions that today's rules have no use for. */
  terms: Record<string, string[]>;
  facts: Record<string, WrittenFact>;
}

type Rename = Record<'terms' | 'facts', (name: string) => string>;

const PATTERN_KEYS = ['match', 'phrase', 'paths', 'value', 'except', 'after', 'not-after', 'not-before'] as const;

/** Where a later release took a name that an operator's files define, those files keep their own meaning for it. */
export function keepOwnNames(files: readonly RuleFile[], base: CompiledRules, { names }: FirstRelease): void {
  const renamer = (kind: keyof Rename, taken: readonly string[]): ((name: string) => string) => {
    const own = files.flatMap((file) => Object.keys(file[kind] ?? {}));
    const clashing = new Set(own.filter((name) => taken.includes(name) && !names[kind].includes(name)));
    return (name) => (clashing.has(name) ? `own.${name}` : name);
  };
  const rename = {
    terms: renamer('terms', Object.keys(base.terms)),
    facts: renamer(
      'facts',
      base.facts.map(({ name }) => name),
    ),
  };
  for (const file of files) renameIn(file, rename);
}

/** The first release's definitions that these files need, with those that they need in turn. Null when there are none. */
export function definitionsNeeded(
  files: readonly RuleFile[],
  base: CompiledRules,
  first: FirstRelease,
): RuleFile | null {
  const needed = { terms: new Map<string, string[]>(), facts: new Map<string, WrittenFact>() };
  const known = {
    terms: new Set([base, ...files].flatMap(({ terms = {} }) => Object.keys(terms))),
    facts: new Set([...base.facts.map(({ name }) => name), ...files.flatMap(({ facts = {} }) => Object.keys(facts))]),
  };
  const need = (kind: keyof Rename, name: string): void => {
    if (known[kind].has(name) || !Object.hasOwn(first[kind], name)) return;
    known[kind].add(name);
    const [term, fact] = [first.terms[name], first.facts[name]];
    if (kind === 'terms' && term) needed.terms.set(name, term);
    if (kind === 'facts' && fact) needed.facts.set(name, fact);
    follow({ format: 1, [kind]: { [name]: first[kind][name] } });
  };
  const follow = ({ terms = {}, facts = {}, rules = [] }: RuleFile): void => {
    const sources = Object.values(facts);
    const patterns = [
      ...Object.values(terms),
      ...sources.flatMap((fact) => PATTERN_KEYS.map((key) => fact[key] ?? [])),
    ];
    const clauses = rules.flatMap(({ when = [] }) => when);
    for (const name of patterns.flat().flatMap(termsIn)) need('terms', name);
    for (const name of sources.flatMap(({ from = [] }) => from)) need('facts', name);
    for (const name of clauses.flatMap(({ all = [], none = [] }) => [...all.flat(), ...none])) need('facts', name);
  };
  files.forEach(follow);
  if (needed.terms.size + needed.facts.size === 0) return null;
  return { format: 1, terms: Object.fromEntries(needed.terms), facts: Object.fromEntries(needed.facts) };
}

function renameIn(file: RuleFile, rename: Rename): void {
  const patterns = (sources: string[]): string[] =>
    sources.map((source) =>
      termsIn(source).reduce((text, term) => text.replaceAll(`{${term}}`, `{${rename.terms(term)}}`), source),
    );
  file.terms &&= Object.fromEntries(
    Object.entries(file.terms).map(([name, items]) => [rename.terms(name), patterns(items)]),
  );
  file.facts &&= Object.fromEntries(Object.entries(file.facts).map(([name, fact]) => [rename.facts(name), fact]));
  for (const fact of Object.values(file.facts ?? {})) {
    for (const key of PATTERN_KEYS) if (fact[key]) fact[key] = patterns(fact[key]);
    if (fact.from) fact.from = fact.from.map(rename.facts);
  }
  for (const clause of (file.rules ?? []).flatMap(({ when = [] }) => when)) {
    if (clause.all)
      clause.all = clause.all.map((group) => (Array.isArray(group) ? group.map(rename.facts) : rename.facts(group)));
    if (clause.none) clause.none = clause.none.map(rename.facts);
  }
}
