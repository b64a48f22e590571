import { firstFrom } from '../formats/sorted.ts';
import type { Fact, Span } from '../model.ts';
import type { Clause } from '../rules/definitions.ts';
import type { Evidence } from '../rules/evidence.ts';

/** One fact for each group of a clause's `all`. The first is in the text that was asked. */
export type Combination = [Fact, ...Fact[]];
type Group = readonly number[];

/** Where a clause holds in one text. `elsewhere` finds a group's fact anywhere in the packet. */
export function combinations(
  clause: Clause,
  text: Evidence,
  elsewhere: (group: Group) => Fact | undefined,
): Combination[] {
  if (clause.scope !== 'packet') {
    const found: Combination[] = [];
    const counts = text.anchorCounts;
    const rarestFirst =
      clause.all.length > 1
        ? clause.all.toSorted((left, right) => countOf(left, counts) - countOf(right, counts))
        : clause.all;
    for (const unit of candidateUnits(clause, rarestFirst, text)) combineIn(unit, clause, rarestFirst, text, found);
    return found;
  }
  const [first = [], ...others] = clause.all;
  const facts = findAny(first, text);
  if (facts.length === 0) return [];
  const support = others.map(elsewhere);
  if (!support.every((fact) => fact !== undefined) || elsewhere(clause.none)) return [];
  return facts.map((fact) => [fact, ...support]);
}

export function findAny(group: Group, text: Evidence, unit?: Span): readonly Fact[] {
  if (group.length === 1) return text.find(group[0] as number, unit);
  return group.flatMap((fact) => text.find(fact, unit)).sort((left, right) => left.start - right.start);
}

function countOf(group: Group, anchorCounts: Int32Array): number {
  let count = 0;
  for (let index = 0; index < group.length; index++) count += anchorCounts[group[index] as number] as number;
  return count;
}

/** The units in which every group has its literals, reached from the group that has the fewest. */
function candidateUnits({ scope }: Clause, rarestFirst: readonly Group[], text: Evidence): Span[] {
  if (scope === 'file') return [text.unitAt(scope, 0)];
  const anchors = text.anchors(rarestFirst[0] as Group);
  const units: Span[] = [];
  for (let index = 0, next = 0; anchors ? index < anchors.length : next <= text.length; index++) {
    const offset = anchors ? (anchors[index] as number) : next;
    if (offset < next) continue;
    const unit = text.unitAt(scope, offset);
    next = unit.end;
    text.spend(0);
    if (mayHoldAll(rarestFirst, text, unit)) units.push(unit);
  }
  return units;
}

function mayHoldAll(groups: readonly Group[], text: Evidence, { start, end }: Span): boolean {
  // The first has its anchor here.
  for (let index = 1; index < groups.length; index++)
    if (!text.mayHold(groups[index] as Group, start, end)) return false;
  return true;
}

function combineIn(
  unit: Span,
  clause: Clause,
  rarestFirst: readonly Group[],
  text: Evidence,
  found: Combination[],
): void {
  // Working out a text's places is costly, so every group must first have its words.
  if (rarestFirst.length > 1 && !rarestFirst.every((group) => group.some((fact) => text.hasWords(fact, unit)))) return;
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
    if (support.every((fact) => fact !== undefined) && !nearest(vetoes, anchor, within))
      found.push([anchor, ...support]);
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
