import { describe, expect, it } from 'vitest';
import { Budget, OverBudget } from '../src/packet/budget.ts';
import { DEFAULT_LIMITS, limitOf } from '../src/packet/limits.ts';

const HUGE = 64 * 2 ** 20;

/** Jobs of one cost, until one is refused. */
function flood(budget, path, steps) {
  let done = 0;
  try {
    for (; ; done++) budget.meter(path(done), HUGE).spend(steps);
  } catch (error) {
    expect(error).toBeInstanceOf(OverBudget);
    return done * steps;
  }
}

describe('the budget', () => {
  it('holds a job to work in proportion to its size', () => {
    const budget = new Budget(DEFAULT_LIMITS);
    expect(() => budget.meter('a', 100).spend(200_000)).toThrow(/\(limits\.work\)$/);
    expect(() => budget.meter('a', 100_000).spend(200_000)).not.toThrow();
  });

  it('leaves room for a cheaper job of the same file, however many costly ones came first', () => {
    const budget = new Budget(DEFAULT_LIMITS);
    flood(budget, () => 'a', 50_000);
    for (let job = 0; job < 100; job++) expect(() => budget.meter('a', 1000).spend(3000)).not.toThrow();
  });

  it('leaves room for other files, whatever the members of one container take', () => {
    const budget = new Budget(DEFAULT_LIMITS);
    flood(budget, (member) => `a.zip!/${member}`, 1000);
    expect(() => budget.meter('b', 10_000).spend(30_000)).not.toThrow();
  });

  it('never gives more than the limit', () => {
    const budget = new Budget({ ...DEFAULT_LIMITS, work: 1_000_000 });
    expect(flood(budget, String, 10)).toBe(1_000_000);
  });

  it('leaves memory for small texts after large ones', () => {
    const budget = new Budget(DEFAULT_LIMITS);
    expect(() => {
      for (let file = 0; ; file++) budget.keep(String(file), 9_000_000);
    }).toThrow(/\(limits\.text-bytes\)$/);
    for (let file = 0; file < 1000; file++) budget.keep(`small-${file}`, 20_000);
  });

  it('grows with the limits on size, unless a policy sets it', () => {
    const larger = { ...DEFAULT_LIMITS, packetBytes: 2 * DEFAULT_LIMITS.packetBytes };
    expect(limitOf('work', larger)).toBe(2 * limitOf('work', DEFAULT_LIMITS));
    expect(limitOf('work', { ...larger, work: 5 })).toBe(5);
  });
});
