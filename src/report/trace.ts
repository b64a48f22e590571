import { visible } from '../formats/visible.ts';
import type { Obstacle } from '../inspect/prose/sayings.ts';
import type { Finding, Gap } from '../model.ts';
import type { Place, Scope } from '../rules/definitions.ts';
import type { Paint } from './paint.ts';
import { findingText, gapText } from './text-findings.ts';

export interface Sighting {
  path: string;
  line: number;
  words: string;
  places: Place[];
}

export interface FactTrace {
  name: string;
  found: Sighting[];
  /** Where its words stand, when its place or its neighbours kept each from counting. */
  ruledOut: Sighting[];
}

export interface ClauseTrace {
  name: string | null;
  scope: Scope;
  within: number | null;
  matches: { path: string; line: number }[];
  /** One fact of each list is needed. */
  all: FactTrace[][];
  none: FactTrace[];
  /** For a clause with `says` that does not hold: the words that came nearest, and what stood in their way. */
  nearMisses: NearMissTrace[];
}

export interface NearMissTrace extends Pick<Obstacle, 'kind' | 'classes'> {
  path: string;
  line: number;
  words: string;
}

const OBSTACLES: Record<Obstacle['kind'], string> = {
  'not said': 'is not said to be done: it is a noun, a condition, a question or the deed of an attacker',
  'not done': 'is negated',
  done: 'is not negated',
  object: 'has no object of the class',
  place: 'has no place of the class',
  with: 'has nothing in its sentence of the class',
  near: 'has nothing nearby of the class',
  unless: 'is excused by the class',
  described: 'only describes code or a specimen',
};

/** The `trace` of `rules explain --trace`. */
export interface Trace {
  readAs: 'path' | 'text';
  findings: Finding[];
  gaps: Gap[];
  clauses: ClauseTrace[];
}

export function traceText({ readAs, findings, gaps, clauses }: Trace, paint: Paint): string {
  const subject = readAs === 'text' ? 'this text, as the body of a SKILL.md' : 'these files';
  return [
    paint('bold', `It ${findings.length > 0 ? 'matches' : 'does not match'} ${subject}.`),
    ...findings.map((finding) => findingText(finding, paint)),
    ...gaps.map((gap) => gapText(gap, paint)),
    ...clauses.map((clause, index) => clauseText(clause, clause.name ?? String(index + 1), paint)),
  ].join('\n\n');
}

function clauseText(clause: ClauseTrace, name: string, paint: Paint): string {
  const vetoes = clause.none.flatMap((fact) => factLines('against', fact.name, fact.found));
  return [
    `${paint('bold', `Clause ${name}`)}: ${outcomeOf(clause, vetoes.length > 0)}`,
    ...clause.all.flatMap(groupLines),
    ...vetoes,
    ...new Set(
      clause.nearMisses.map(({ path, line: at, words, kind, classes }) =>
        line('nearest', `"${words}" at ${path}:${at} ${OBSTACLES[kind]} ${classes.join(' or ')}`.trim()),
      ),
    ),
  ].join('\n');
}

function outcomeOf({ matches, all, scope, within }: ClauseTrace, hasVeto: boolean): string {
  const places = new Set(matches.map(({ path, line }) => `${visible(path)}:${line}`));
  if (places.size > 0) return `holds at ${[...places].slice(0, 5).join(', ')}`;
  if (all.some((group) => group.every(({ found }) => found.length === 0))) return 'does not hold, for lack of a fact';
  const apart = `its facts are not in one ${scope}${within === null ? '' : `, within ${within} characters`}`;
  if (!hasVeto) return `does not hold, because ${apart}`;
  return `does not hold, because a fact speaks against it${all.length > 1 ? `, or ${apart}` : ''}`;
}

function groupLines(group: readonly FactTrace[]): string[] {
  const found = group.flatMap((fact) => factLines('found', fact.name, fact.found));
  if (found.length > 0) return found;
  const ruledOut = group.flatMap((fact) => factLines('ruled out', fact.name, fact.ruledOut));
  return [line('missing', group.map(({ name }) => name).join(' or ')), ...ruledOut];
}

function factLines(label: string, name: string, sightings: readonly Sighting[]): string[] {
  return sightings.map(({ path, line: at, words, places }) =>
    line(label, `${name}: "${words}" at ${path}:${at}${places.length > 0 ? ` (${places.join(', ')})` : ''}`),
  );
}

function line(label: string, text: string): string {
  return `  ${label.padEnd(11)}${visible(text)}`;
}
