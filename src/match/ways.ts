import { WAY } from '../rules/definitions.ts';
import { rateOf } from './literal-rate.ts';

/** Literals of which a match holds at least one. */
export interface Need {
  literals: string[];
  /**
   * Where the literal would start and end in a match whose every part took its greatest length. So one need lies at
   * most its `to`, less another's `from`, after that other.
   */
  from: number;
  to: number;
  /** Expected hits in a megabyte. */
  rate: number;
}

/** Needs that hold together in one way to match. */
export type Way = Need[];

const MOST_WAYS = 32;
/** Words that belong together stand together so many times more often than by chance. */
const AFFINITY = 8;
/** Trying a pattern at one place costs as much as recording this many hits. */
const HITS_PER_TRY = 300;
/** The tries in a megabyte that one more way must save. */
const WORTH_A_WAY = 4;

export function needOf(given: readonly string[], from: number, to: number): Need {
  const literals = [...new Set(given)];
  return { literals, from, to, rate: literals.reduce((sum, literal) => sum + rateOf(literal), 0) };
}

/** The ways of a choice. Those that tell little more by themselves are made one. */
export function eitherOf(ways: readonly Way[]): Way[] {
  if (ways.length === 1) return [...ways];
  if (ways.some((way) => way.length === 0)) return [[]];
  const saving = (way: Way): number => Math.min(...way.map(({ rate }) => rate)) - triesOf(way);
  const apart = ways
    .filter((way) => saving(way) > WORTH_A_WAY)
    .sort((left, right) => saving(right) - saving(left))
    .slice(0, MOST_WAYS - 1);
  const rest = ways.filter((way) => !apart.includes(way));
  return rest.length > 0 ? [...apart, united(rest)] : apart;
}

/** The ways of a sequence, from those of its parts. A part's ways are multiplied out only while that pays. */
export function joined(parts: readonly Way[][]): Way[] {
  const chosen = parts.map((ways) => [united(ways)]);
  let best = multiplied(chosen);
  for (const [index, ways] of parts.entries()) {
    if (ways.length === 1 || best.length * ways.length > MOST_WAYS) continue;
    const split = multiplied(chosen.with(index, ways));
    if (total(best) - total(split) <= WORTH_A_WAY * (split.length - best.length)) continue;
    chosen[index] = ways;
    best = split;
  }
  return best;
}

/** The needs that are worth looking for, with the rarest first. */
export function trimmed(way: Way): Way {
  const [rarest, ...others] = way.toSorted((left, right) => left.rate - right.rate);
  if (!rarest) return [];
  const kept = [rarest];
  let tries = rarest.rate;
  for (const need of others.sort((left, right) => chanceNear(left, rarest) - chanceNear(right, rarest))) {
    const chance = chanceNear(need, rarest);
    if (kept.length === WAY.mostNeeds || tries * (1 - chance) * HITS_PER_TRY < need.rate || repeats(need, kept))
      continue;
    kept.push(need);
    tries *= chance;
  }
  return kept;
}

function multiplied(parts: readonly Way[][]): Way[] {
  return parts.reduce((ways, more) => ways.flatMap((way) => more.map((other) => way.concat(other))), [[]]);
}

/** One way that holds whenever any of these does. */
function united(ways: readonly Way[]): Way {
  if (ways.length === 1) return ways.flat();
  const ranked = ways.map(trimmed);
  const union = (needs: Need[]): Need =>
    needOf(
      needs.flatMap(({ literals }) => literals),
      Math.min(...needs.map(({ from }) => from)),
      Math.max(...needs.map(({ to }) => to)),
    );
  const ranks = ranked.some((way) => way.length > 1) ? [0, 1] : [0];
  return ranks.map((rank) => union(ranked.map((way) => (way[rank] ?? way[0]) as Need)));
}

/** Whether two needs can be met by the very same word, and so rule out little more than one. */
function repeats(need: Need, kept: readonly Need[]): boolean {
  return kept.some(({ literals, from, to }) => {
    if (need.to <= from || to <= need.from) return false;
    const known = new Set(literals);
    const shared = need.literals.filter((literal) => known.has(literal));
    return needOf(shared, 0, 0).rate > (2 / 3) * Math.min(need.rate, needOf(literals, 0, 0).rate);
  });
}

function chanceNear(need: Need, anchor: Need): number {
  const window = Math.max(0, need.to - anchor.from) + Math.max(0, anchor.to - need.from);
  return 1 - Math.exp((-AFFINITY * need.rate * window) / 1e6);
}

/** In a megabyte, the places at which a way's needs stand together. */
function triesOf(way: Way): number {
  const [rarest, ...others] = trimmed(way);
  return rarest ? others.reduce((tries, need) => tries * chanceNear(need, rarest), rarest.rate) : Number.MAX_VALUE;
}

function total(ways: readonly Way[]): number {
  return ways.reduce((sum, way) => sum + triesOf(way), 0);
}
