import { byStart, firstFrom } from '../formats/sorted.ts';
import type { Fact, Span } from '../model.ts';
import type { Clause } from '../rules/definitions.ts';
import type { Evidence } from '../rules/evidence.ts';

/** One fact for each group of a clause's `all`. The first is in the text that was asked. */
export type Combination = [Fact, ...Fact[]];
type Group = readonly number[];

/** Visits each place where a clause holds in one text. `elsewhere` finds a group's fact anywhere in the packet. */
export function eachCombination(
  clause: Clause,
  text: Evidence,
  elsewhere: (group: Group) => Fact | undefined,
  visit: (facts: Combination) => void,
): void {
  if (clause.scope !== 'packet') {
    text.eachUnit(clause, (unit) => combineIn(unit, clause, text, visit));
    return;
  }
  const [first = [], ...others] = clause.all;
  const facts = findAny(first, text);
  if (facts.length === 0) return;
  const support = others.map(elsewhere);
  if (!support.every((fact) => fact !== undefined) || elsewhere(clause.none)) return;
  for (const fact of facts) visit([fact, ...support]);
}

export function findAny(group: Group, text: Evidence, unit?: Span): readonly Fact[] {
  if (group.length === 1) return text.find(group[0] as number, unit);
  return group.flatMap((fact) => text.find(fact, unit)).sort(byStart);
}

function combineIn(unit: Span, clause: Clause, text: Evidence, visit: (facts: Combination) => void): void {
  const groups: (readonly Fact[])[] = [];
  for (const group of clause.all) {
    const facts = findAny(group, text, unit);
    if (facts.length === 0) return;
    groups.push(facts);
  }
  const [anchors = [], ...others] = groups;
  const vetoes = findAny(clause.none, text, unit);
  const within = clause.within ?? Number.POSITIVE_INFINITY;
  for (const anchor of anchors) {
    const support = others.map((facts) => nearest(facts, anchor, within));
    if (support.every((fact) => fact !== undefined) && !nearest(vetoes, anchor, within)) visit([anchor, ...support]);
  }
}

function nearest(facts: readonly Fact[], anchor: Span, within: number): Fact | undefined {
  const next = firstFrom(facts, anchor.start);
  const [before, after] = [facts[next - 1], facts[next]];
  const distanceAfter = after ? after.start - anchor.end : Number.POSITIVE_INFINITY;
  const distanceBefore = before ? anchor.start - before.end : Number.POSITIVE_INFINITY;
  if (Math.min(distanceAfter, distanceBefore) > within) return undefined;
  return distanceAfter <= distanceBefore ? after : before;
}
