import { rateOf } from './literal-rate.ts';
import { BRANCH } from './tables.ts';

/** Literals of which a match holds at least one. */
export interface Clue {
  literals: string[];
  /**
   * Where the literal would start and end in a match whose every part took its greatest length. So one clue lies at
   * most its `to`, less another's `from`, after that other.
   */
  from: number;
  to: number;
  /** Expected hits in a megabyte. */
  rate: number;
}

/** Clues that hold together in one branch of a pattern. */
export type Branch = Clue[];

const MOST_BRANCHES = 32;
/** Words that belong together stand together so many times more often than by chance. */
const AFFINITY = 8;
/** Trying a pattern at one place costs as much as recording this many hits. */
const HITS_PER_TRY = 300;
/** The tries in a megabyte that one more branch must save. */
const WORTH_A_BRANCH = 4;

export function clueOf(given: readonly string[], from: number, to: number): Clue {
  const literals = [...new Set(given)];
  return { literals, from, to, rate: literals.reduce((sum, literal) => sum + rateOf(literal), 0) };
}

/** The branches of a choice. Those that tell little more by themselves are made one. */
export function eitherOf(branches: readonly Branch[]): Branch[] {
  if (branches.length === 1) return [...branches];
  if (branches.some((branch) => branch.length === 0)) return [[]];
  const saving = (branch: Branch): number => Math.min(...branch.map(({ rate }) => rate)) - triesOf(branch);
  const apart = branches
    .filter((branch) => saving(branch) > WORTH_A_BRANCH)
    .sort((left, right) => saving(right) - saving(left))
    .slice(0, MOST_BRANCHES - 1);
  const rest = branches.filter((branch) => !apart.includes(branch));
  return rest.length > 0 ? [...apart, united(rest)] : apart;
}

/** The branches of a sequence, from those of its parts. A part's branches are multiplied out only while that pays. */
export function joined(parts: readonly Branch[][]): Branch[] {
  const chosen = parts.map((branches) => [united(branches)]);
  let best = multiplied(chosen);
  for (const [index, branches] of parts.entries()) {
    if (branches.length === 1 || best.length * branches.length > MOST_BRANCHES) continue;
    const split = multiplied(chosen.with(index, branches));
    if (total(best) - total(split) <= WORTH_A_BRANCH * (split.length - best.length)) continue;
    chosen[index] = branches;
    best = split;
  }
  return best;
}

/** The clues that are worth looking for, with the rarest first. */
export function trimmed(branch: Branch): Branch {
  const [rarest, ...others] = branch.toSorted((left, right) => left.rate - right.rate);
  if (!rarest) return [];
  const kept = [rarest];
  let tries = rarest.rate;
  for (const clue of others.sort((left, right) => chanceNear(left, rarest) - chanceNear(right, rarest))) {
    const chance = chanceNear(clue, rarest);
    if (kept.length === BRANCH.mostClues || tries * (1 - chance) * HITS_PER_TRY < clue.rate || repeats(clue, kept))
      continue;
    kept.push(clue);
    tries *= chance;
  }
  return kept;
}

function multiplied(parts: readonly Branch[][]): Branch[] {
  return parts.reduce(
    (branches, more) => branches.flatMap((branch) => more.map((other) => branch.concat(other))),
    [[]],
  );
}

/** One branch that holds whenever any of these does. */
function united(branches: readonly Branch[]): Branch {
  if (branches.length === 1) return branches.flat();
  const ranked = branches.map(trimmed);
  const union = (clues: Clue[]): Clue =>
    clueOf(
      clues.flatMap(({ literals }) => literals),
      Math.min(...clues.map(({ from }) => from)),
      Math.max(...clues.map(({ to }) => to)),
    );
  const ranks = ranked.some((branch) => branch.length > 1) ? [0, 1] : [0];
  return ranks.map((rank) => union(ranked.map((branch) => (branch[rank] ?? branch[0]) as Clue)));
}

/** Whether two clues can be met by the very same word, and so rule out little more than one. */
function repeats(clue: Clue, kept: readonly Clue[]): boolean {
  return kept.some(({ literals, from, to }) => {
    if (clue.to <= from || to <= clue.from) return false;
    const known = new Set(literals);
    const shared = clue.literals.filter((literal) => known.has(literal));
    return clueOf(shared, 0, 0).rate > (2 / 3) * Math.min(clue.rate, clueOf(literals, 0, 0).rate);
  });
}

function chanceNear(clue: Clue, anchor: Clue): number {
  const window = Math.max(0, clue.to - anchor.from) + Math.max(0, anchor.to - clue.from);
  return 1 - Math.exp((-AFFINITY * clue.rate * window) / 1e6);
}

/** In a megabyte, the places at which a branch's clues stand together. */
function triesOf(branch: Branch): number {
  const [rarest, ...others] = trimmed(branch);
  return rarest ? others.reduce((tries, clue) => tries * chanceNear(clue, rarest), rarest.rate) : Number.MAX_VALUE;
}

function total(branches: readonly Branch[]): number {
  return branches.reduce((sum, branch) => sum + triesOf(branch), 0);
}
