import { sha256Hex } from '../../src/packet/manifest.ts';
import type { CompiledRules, FactDefinition, Rule } from '../../src/rules/definitions.ts';
import { termsIn } from '../../src/rules/expand.ts';
import { classesIn, classesUnder } from '../../src/rules/words.ts';

export const VERSIONS_FILE = 'test/rules/versions.json';
/** The facts that follow from the rows of sources and sinks. */
const FLOW_FACTS = 'script.flow.';
const WHOLE_SET = 'rule-set';

/** For each rule, and for the set: its version, and a digest of what it matched at that version. */
export type Versions = Record<string, [version: number | string, digest: string]>;

export function versionsOf(compiled: CompiledRules): Versions {
  const rules = compiled.rules.toSorted((left, right) => (left.id < right.id ? -1 : 1));
  return Object.fromEntries([
    [WHOLE_SET, [compiled.version, compiled.digest.slice(0, 16)]],
    ...rules.map((rule) => [rule.id, [rule.version, matchingDigest(rule, compiled)]]),
  ]);
}

/** What changed its matching and kept, or lowered, its version. */
export function missingBumps(recorded: Versions, current: Versions): string[] {
  return Object.entries(current).flatMap(([id, [version, digest]]) => {
    const [oldVersion, oldDigest] = recorded[id] ?? [];
    if (oldVersion === undefined || oldDigest === digest) return [];
    const isRaised = String(version).localeCompare(String(oldVersion), 'en', { numeric: true }) > 0;
    return isRaised ? [] : `${id} has changed, so raise its version above ${oldVersion}`;
  });
}

/** Follows the rule's facts and terms to their ends, so that a word added to a shared vocabulary counts. */
function matchingDigest(rule: Rule, { facts, terms, words, sayings, flows }: CompiledRules): string {
  const nameOf = (fact: number): string | undefined => facts[fact]?.name;
  const places = new Set([...rule.raiseIn, ...rule.lowerIn, ...rule.noteIn]);
  const reached = new Set(rule.when.flatMap(({ all, none }) => [...all.flat(), ...none]));
  const described: string[] = [];
  const used = new Set<string>();
  const addMarkers = (): void => {
    for (const [index, { marks }] of facts.entries()) if (marks && places.has(marks)) reached.add(index);
  };
  addMarkers();
  for (const index of reached) {
    const { patterns, from, ...filters } = facts[index] as FactDefinition;
    for (const source of from) reached.add(source);
    for (const place of [...(filters.in ?? []), ...(filters.notIn ?? [])]) places.add(place);
    addMarkers();
    const { paths, value, except, after, notAfter, notBefore } = filters;
    const sources = [...patterns.map(({ source }) => source), paths, value, except, after, notAfter, notBefore];
    for (const term of sources.flatMap((source) => termsIn(source ?? ''))) used.add(term);
    described.push(JSON.stringify([filters, patterns.map(({ source, phrase }) => [source, phrase]), from.map(nameOf)]));
  }
  for (const term of used) for (const inner of (terms[term] ?? []).flatMap(termsIn)) used.add(inner);
  const clauses = rule.when.map(({ all, none, scope, within, severity }) => [
    all.map((group) => group.map(nameOf)),
    none.map(nameOf),
    scope,
    within,
    severity,
  ]);
  const said = [...reached].flatMap((index) => sayings[nameOf(index) ?? ''] ?? []);
  const classes = new Set(said.flatMap(classesIn));
  for (const name of classes) for (const inner of classesUnder(words[name] ?? {})) classes.add(inner);
  described.push(
    ...said.map((saying) => JSON.stringify(saying)),
    ...Array.from(classes, (name) => JSON.stringify([name, words[name]])),
  );
  if ([...reached].some((index) => nameOf(index)?.startsWith(FLOW_FACTS))) described.push(JSON.stringify(flows));
  described.push(...rule.noteIn);
  const vocabulary = [...used].sort().map((term) => [term, terms[term]]);
  return sha256Hex(
    JSON.stringify([rule.kind, rule.severity, rule.raiseIn, rule.lowerIn, clauses, described.sort(), vocabulary]),
  ).slice(0, 16);
}
