import { existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { inspect } from '../../inspect/index.ts';
import { Inspection } from '../../inspect/inspection.ts';
import { nearMisses } from '../../inspect/prose/explain.ts';
import { excerptOf, quote } from '../../judge/excerpt.ts';
import type { Packet } from '../../model.ts';
import { readNamedFile } from '../../node/fs/files.ts';
import { readPacket } from '../../node/fs/read-packet.ts';
import { nodePlatform } from '../../node/platform.ts';
import { DEFAULT_LIMITS } from '../../packet/limits.ts';
import type { ClauseTrace, FactTrace, NearMissTrace, Sighting, Trace } from '../../report/trace.ts';
import { type Clause, type FactDefinition, PLACES, type Rule } from '../../rules/definitions.ts';
import type { Evidence } from '../../rules/evidence.ts';
import { exampleFiles } from '../../rules/examples.ts';
import { RuleSet } from '../../rules/rule-set.ts';
import { type ScanSetup, scanPacket } from '../../scan.ts';
import { packetOf } from './example-packet.ts';
import { evidenceOf, placesOfClause } from './example-scan.ts';

const MOST_SIGHTINGS = 3;

/** Why a rule matched or did not. `subject` is the path of a packet or a file, or else the text of a skill's body. */
export async function traceRule(rule: Rule, subject: string, rules: RuleSet): Promise<Trace> {
  const setup = { rules, platform: nodePlatform, limits: DEFAULT_LIMITS, allowlist: [] };
  const isPath = existsSync(subject);
  const packet = isPath
    ? await packetAt(subject, setup)
    : await packetOf({ files: exampleFiles({ body: subject }) }, setup);
  const { findings, gaps } = await scanPacket(packet, subject, setup);
  const inspection = new Inspection(packet, rules, setup.platform, setup.limits);
  const texts = await inspect(inspection);
  const unfiltered = await evidenceOf(packet, { ...setup, rules: withoutFilters(rules) });
  const factTrace = (fact: number): FactTrace => {
    const found = sightingsOf(fact, texts, rules);
    const definition = rules.facts[fact] as FactDefinition;
    return { name: definition.name, found, ruledOut: found.length > 0 ? [] : sightingsOf(fact, unfiltered, rules) };
  };
  const clauseTrace = (clause: Clause): ClauseTrace => ({
    name: clause.name ?? null,
    scope: clause.scope,
    within: clause.within,
    matches: placesOfClause(clause, texts).map(({ path, line }) => ({ path, line })),
    all: clause.all.map((group) => group.map(factTrace)),
    none: clause.none.map(factTrace),
    nearMisses: nearMissesOf(clause, texts, inspection),
  });
  return {
    readAs: isPath ? 'path' : 'text',
    findings: findings.filter((finding) => finding.rule === rule.id),
    gaps,
    clauses: rule.when.map(clauseTrace),
  };
}

function nearMissesOf({ all }: Clause, texts: readonly Evidence[], inspection: Inspection): NearMissTrace[] {
  const { rules } = inspection;
  const fact = all[0]?.[0] as number;
  const sayings = rules.compiled.sayings[rules.facts[fact]?.name ?? ''];
  if (!sayings || texts.some((text) => text.find(fact).length > 0)) return [];
  return nearMisses(sayings, inspection)
    .slice(0, MOST_SIGHTINGS)
    .map(({ text, start, end, kind, classes }) => {
      const { path, line } = text.locate({ start, end });
      return { path, line, words: quote(text.content.slice(start, end), rules), kind, classes };
    });
}

async function packetAt(path: string, setup: ScanSetup): Promise<Packet> {
  const packet = await readPacket(path, setup.limits);
  // A file that is no packet by itself is put into one.
  if (packet.files.length > 0 || !statSync(path).isFile()) return packet;
  const files = exampleFiles({}).set(basename(path), readNamedFile(path, 'the file'));
  return packetOf({ files }, setup);
}

/** The same rules with the bare words of each fact. Those that mark a place keep their filters, so that places stay true. */
function withoutFilters({ compiled }: RuleSet): RuleSet {
  const facts = compiled.facts.map((fact) => {
    const { name, patterns, from, exactCase, secret } = fact;
    return fact.marks ? fact : { name, patterns, from, exactCase, secret };
  });
  return new RuleSet({ ...compiled, facts });
}

function sightingsOf(fact: number, texts: readonly Evidence[], rules: RuleSet): Sighting[] {
  return texts
    .flatMap((text) => text.find(fact).map((found) => ({ text, found })))
    .slice(0, MOST_SIGHTINGS)
    .map(({ text, found }) => {
      const { path, line, content, span } = text.locate(found);
      const { excerpt, highlight } = excerptOf(content, span, rules, rules.facts[rules.factIndex(found.name)]?.secret);
      const words = excerpt.slice(highlight.start, highlight.end) || quote(found.value, rules);
      return { path, line, words, places: PLACES.filter((place) => text.isIn(place, found.start)) };
    });
}
