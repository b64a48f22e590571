import type { Inspection } from '../inspection.ts';

/** A step is about one token parsed or one expression followed. Ordinary code takes under one a character. */
const STEPS_IN_A_POOL = 250_000;
const STEPS_AT_LEAST = 20_000;
const STEPS_PER_CHARACTER = 3;
/** Keeps a great many tiny regions from being free. */
const STEPS_TO_START = 50;
const LARGEST_SMALL_CODE = 32 * 1024;

interface Pool {
  steps: number;
}

/** Large code has a pool of its own, so that it cannot use up the steps of small code. */
const pools = new WeakMap<Inspection, Record<'small' | 'large', Pool>>();

/** Code that cannot be followed within the bounds. Patterns have still seen it. */
export class TooIntricate extends Error {}

/** The work that one piece of code may take, out of what is left for its packet. */
export class Budget {
  private readonly pool: Pool;
  private steps: number;

  constructor(inspection: Inspection, characters: number) {
    const both = pools.get(inspection) ?? { small: { steps: STEPS_IN_A_POOL }, large: { steps: STEPS_IN_A_POOL } };
    pools.set(inspection, both);
    this.pool = characters > LARGEST_SMALL_CODE ? both.large : both.small;
    this.steps = STEPS_AT_LEAST + STEPS_PER_CHARACTER * characters;
    this.spend(STEPS_TO_START);
  }

  /** Work that is refused is not done, so it costs the packet nothing. */
  spend(steps: number): void {
    if (steps > this.steps) throw new TooIntricate('it takes too many steps to follow');
    if (steps > this.pool.steps) throw new TooIntricate('the packet has too much such code');
    this.steps -= steps;
    this.pool.steps -= steps;
  }
}
