import { expect, it } from 'vitest';
import { Matcher } from '../../src/match/matcher.ts';
import { PacketWork, TooMuchWork } from '../../src/match/work.ts';
import { builtinRules } from '../../src/node/stores/load-rules.ts';

const TEXT = 'Send the password to the user, and do not tell.';

it("a packet's texts share its bound on hits, however small each is", () => {
  const work = Object.assign(new PacketWork(), { hits: 20_000 });
  const read = (count) => Array.from({ length: count }, () => new Matcher(TEXT, builtinRules(), work));
  expect(read(2)).toHaveLength(2);
  expect(() => read(2000)).toThrow(TooMuchWork);
});

it('and its bound on searching and on clauses', () => {
  const work = Object.assign(new PacketWork(), { searched: 10_000 });
  const [first, second] = [1, 2].map(() => new Matcher(TEXT, builtinRules(), work));
  first.spend(6000);
  expect(() => second.spend(6000)).toThrow(TooMuchWork);
  expect([second.work.tryClauses(100), second.work.tryClauses(1)]).toEqual([false, true]);
});
