import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { settingsOf } from '../../src/trial/settings.ts';
import { clusterBootstrap, passAll, signTest, wilson } from '../../src/trial/statistics.ts';
import { summarise } from '../../src/trial/summary.ts';
import { missesOf } from '../../src/trial/thresholds.ts';

const { tasks } = JSON.parse(readFileSync(new URL('../fixtures/trial/paired-trials.json', import.meta.url), 'utf8'));

const runsOf = (passes, arm, model = 'm') =>
  passes.map((pass) => ({ model, arm, error: null, passed: pass === 1, answeredBy: [], usage: { cost: 1 } }));
const casesOf = (rows) =>
  rows.map((row) => ({
    skill: 's',
    name: row.task,
    shouldTrigger: null,
    runs: [...runsOf(row.with, 'with'), ...runsOf(row.without, 'without')],
  }));

function expectNear(interval, points) {
  for (const end of [0, 1]) expect(Math.abs(interval[end] * 100 - points[end])).toBeLessThan(1.05);
}

describe('the published paired trials', () => {
  const { paired } = summarise(casesOf(tasks), 'm');

  it('have their pass rates and intervals', () => {
    expect(paired.without.passRate).toMatchObject({ count: 29, of: 95, cases: 32 });
    expect(paired.with.passRate).toMatchObject({ count: 51, of: 94, cases: 32 });
    expectNear(paired.without.passRate.interval, [16.7, 45.8]);
    expectNear(paired.with.passRate.interval, [37.9, 69.9]);
    expect(wilson(29, 95).map((end) => (end * 100).toFixed(1))).toEqual(['22.2', '40.4']);
  });

  it('have their gain, sign test and pass^k', () => {
    expect(paired.gain).toBeCloseTo(0.24, 2);
    expectNear(paired.interval, [10.9, 38]);
    expect(paired.signTest).toEqual({ better: 13, worse: 2, same: 17, p: expect.closeTo(242 / 32768, 10) });
    expect(paired.worse.map((one) => one.case)).toEqual(['pddl-airport-planning', 'python-scala-translation']);
    expect(paired.without.passAll[1].rate).toBeCloseTo(0.24, 2);
    expect(paired.with.passAll[1].rate).toBeCloseTo(0.4375, 4);
    expect(paired.conclusion).toBe('helps');
  });

  it.each([
    ['too-few-cases', tasks.slice(0, 9)],
    ['not-shown', tasks.slice(12)],
    ['harms', tasks.map((row) => ({ with: row.without, without: row.with }))],
  ])('give %s when cut or reversed', (conclusion, rows) => {
    expect(summarise(casesOf(rows), 'm').paired.conclusion).toBe(conclusion);
  });
});

it('keeps some doubt when every run passed', () => {
  expect(clusterBootstrap([[true, true, true]])).toEqual([1, 1]);
  const { interval } = summarise(casesOf([{ with: [1, 1, 1], without: [] }]), 'm').tasks.passRate;
  expectNear(interval, [43.8, 100]);
});

it('copes with the ends of its ranges', () => {
  expect([signTest(0, 0), signTest(3, 3)]).toEqual([1, 1]);
  expect(signTest(6, 0)).toBeCloseTo(1 / 32, 10);
  expect(signTest(1000, 1100)).toBeCloseTo(0.0307, 3);
  expect(passAll([[true]], 2)).toBeNull();
});

it('allows a regression of exactly the limit, on the cases that both models ran', () => {
  const tenWith = (passes) => Array.from({ length: 10 }, (_, index) => Number(index < passes));
  const missed = (passes) => {
    const cases = [
      { shouldTrigger: null, runs: [...runsOf(tenWith(8), 'with', 'a'), ...runsOf(tenWith(passes), 'with', 'b')] },
      { shouldTrigger: null, runs: runsOf([1, 1, 1], 'with', 'a') },
    ];
    return missesOf('s', cases, summarise(cases, 'b'), settingsOf({ model: ['a', 'b'] }, []));
  };
  expect(missed(7)).toEqual([]);
  expect(missed(6)).toMatchObject([{ threshold: 'task-regression', value: expect.closeTo(0.2) }]);
});
