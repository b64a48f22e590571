import { expect, it } from 'vitest';
import { Tally } from '../../src/report/tally.ts';

it('counts a packet under the gravest severity that a rule has in it, and no other', () => {
  const tally = new Tally();
  for (const severities of [['warn', 'block'], ['warn'], ['warn', 'warn']]) {
    tally.add({
      verdict: 'needs-review',
      findings: severities.map((severity) => ({ rule: 'a', severity, allowed: null })),
    });
  }
  expect(tally.rules()).toEqual([
    { rule: 'a', severity: 'block', packets: 1 },
    { rule: 'a', severity: 'warn', packets: 2 },
  ]);
});
