import { expect, it } from 'vitest';
import { mutate, randomFrom } from './mutate.ts';
import { allTargets } from './targets.ts';

it.each(await allTargets())('$name survives mutated input', async (target) => {
  const seeds = await target.seeds();
  const random = randomFrom(1);
  expect(seeds.length).toBeGreaterThan(0);
  for (let run = 0; run < 25; run++) await target.run(mutate(seeds, random));
});
