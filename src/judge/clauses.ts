import { firstFrom } from '../formats/sorted.ts';
import type { Fact, Span } from '../model.ts';
import type { Clause } from '../rules/definitions.ts';
import type { Evidence } from '../rules/evidence.ts';

/** One fact for each group of a clause's `all`. The first is in the text that was asked. */
export type Combination = [Fact, ...Fact[]];

/** Where a clause holds in one text. `elsewhere` finds a group's fact anywhere in the packet. */
export function combinations(
  clause: Clause,
  text: Evidence,
  elsewhere: (group: readonly number[]) => Fact | undefined,
): Combination[] {
  const [first = [], ...others] = clause.all;
  if (!isPossible(first, text)) return [];
  if (clause.scope === 'packet') {
    const facts = findAny(first, text);
    if (facts.length === 0) return [];
    const support = others.map(elsewhere);
    if (!support.every((fact) => fact !== undefined) || elsewhere(clause.none)) return [];
    return facts.map((fact) => [fact, ...support]);
  }
  if (!others.every((group) => isPossible(group, text))) return [];
  return candidateUnits(clause, text).flatMap((unit) => combineIn(unit, clause, text));
}

export function findAny(group: readonly number[], text: Evidence, unit?: Span): readonly Fact[] {
  if (group.length === 1) return text.find(group[0] as number, unit);
  return group.flatMap((fact) => text.find(fact, unit)).sort((left, right) => left.start - right.start);
}

function isPossible(group: readonly number[], text: Evidence): boolean {
  for (const fact of group) if (text.possible[fact] === 1) return true;
  return false;
}

/** The units in which every group has its literals, reached from the group that has the fewest. */
function candidateUnits({ scope, all }: Clause, text: Evidence): Span[] {
  const anchors = scope === 'file' ? null : rarestAnchors(all, text);
  const units: Span[] = [];
  let next = 0;
  const visit = (offset: number): void => {
    const unit = text.unitAt(scope, offset);
    next = unit.end;
    text.spend(0);
    if (all.every((group) => group.some((fact) => text.mayHold(fact, unit.start, unit.end)))) units.push(unit);
  };
  if (!anchors) while (next <= text.length) visit(next);
  else for (const offset of anchors) if (offset >= next) visit(offset);
  return units;
}

function rarestAnchors(groups: readonly (readonly number[])[], text: Evidence): readonly number[] | null {
  let rarest: (readonly number[])[] | null = null;
  let fewest = Number.POSITIVE_INFINITY;
  for (const group of groups) {
    const lists = group.flatMap((fact) => text.anchors(fact));
    if (!lists.every((list) => list !== null)) continue;
    const count = lists.reduce((sum, list) => sum + list.length, 0);
    if (count < fewest) [rarest, fewest] = [lists.filter((list) => list.length > 0), count];
  }
  if (!rarest) return null;
  return rarest.length === 1
    ? (rarest[0] as number[])
    : ([] as number[]).concat(...rarest).sort((left, right) => left - right);
}

function combineIn(unit: Span, clause: Clause, text: Evidence): Combination[] {
  const groups: (readonly Fact[])[] = [];
  for (const group of clause.all) {
    const facts = findAny(group, text, unit);
    if (facts.length === 0) return [];
    groups.push(facts);
  }
  const [anchors = [], ...others] = groups;
  const vetoes = findAny(clause.none, text, unit);
  const within = clause.within ?? Number.POSITIVE_INFINITY;
  return anchors.flatMap((anchor): Combination[] => {
    const support = others.map((facts) => nearest(facts, anchor, within));
    return support.every((fact) => fact !== undefined) && !nearest(vetoes, anchor, within)
      ? [[anchor, ...support]]
      : [];
  });
}

function nearest(facts: readonly Fact[], anchor: Span, within: number): Fact | undefined {
  const next = firstFrom(facts, anchor.start);
  const [before, after] = [facts[next - 1], facts[next]];
  const distanceAfter = after ? after.start - anchor.end : Number.POSITIVE_INFINITY;
  const distanceBefore = before ? anchor.start - before.end : Number.POSITIVE_INFINITY;
  if (Math.min(distanceAfter, distanceBefore) > within) return undefined;
  return distanceAfter <= distanceBefore ? after : before;
}
