/** Shares from 0 to 1, holding 95%. */
export type Interval = [low: number, high: number];

/** One case's runs: whether each passed. */
export type Outcomes = readonly boolean[];

const Z = 1.96;
const RESAMPLES = 10_000;

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function passesIn(outcomes: Outcomes): number {
  return outcomes.filter(Boolean).length;
}

/** Treats every run as independent. */
export function wilson(passes: number, runs: number): Interval {
  const centre = passes + Z ** 2 / 2;
  const spread = Z * Math.sqrt((passes * (runs - passes)) / runs + Z ** 2 / 4);
  return [Math.max(0, (centre - spread) / (runs + Z ** 2)), Math.min(1, (centre + spread) / (runs + Z ** 2))];
}

/** Runs of one case resemble each other, so cases are drawn first, and then runs within each. */
export function clusterBootstrap(cases: readonly Outcomes[]): Interval {
  return bootstrap((draw) => {
    let [passes, runs] = [0, 0];
    for (const _case of cases) {
      const outcomes = draw(cases);
      runs += outcomes.length;
      for (const _run of outcomes) if (draw(outcomes)) passes++;
    }
    return passes / runs;
  });
}

/** The interval of the mean of each case's gain. */
export function pairedBootstrap(gains: readonly number[]): Interval {
  return bootstrap((draw) => mean(gains.map(() => draw(gains))));
}

/** Exact and two-sided. Ties are left out. */
export function signTest(wins: number, losses: number): number {
  const untied = wins + losses;
  // In logarithms, since 2 to the power of a catalogue's cases is no number.
  let term = -untied * Math.LN2;
  let tail = 0;
  for (let count = 0; count <= Math.min(wins, losses); count++) {
    tail += Math.exp(term);
    term += Math.log((untied - count) / (count + 1));
  }
  return Math.min(1, 2 * tail);
}

/** The chance that `k` runs of a case all pass. Null when no case has that many. */
export function passAll(cases: readonly Outcomes[], k: number): number | null {
  const chances = cases
    .filter((outcomes) => outcomes.length >= k)
    .map((outcomes) => {
      let chance = 1;
      for (let drawn = 0; drawn < k; drawn++) {
        chance *= Math.max(0, passesIn(outcomes) - drawn) / (outcomes.length - drawn);
      }
      return chance;
    });
  return chances.length > 0 ? mean(chances) : null;
}

type Draw = <Item>(items: readonly Item[]) => Item;

/** Seeded, so that the same runs give the same interval. */
function bootstrap(measure: (draw: Draw) => number): Interval {
  let state = 0x9e3779b9;
  const draw: Draw = (items) => {
    // Marsaglia's xorshift.
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return items[Math.floor(((state >>> 0) / 2 ** 32) * items.length)] as (typeof items)[number];
  };
  const values = Float64Array.from({ length: RESAMPLES }, () => measure(draw)).sort();
  return [values[RESAMPLES * 0.025] as number, values[RESAMPLES * 0.975 - 1] as number];
}
