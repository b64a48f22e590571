import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MarkedSearch } from '../../src/formats/marked-search.ts';
import { Units } from '../../src/inspect/text/scopes.ts';

const textOf = (...units) => fc.string({ unit: fc.constantFrom(...units), minLength: 10, maxLength: 60 });

it('a search from marks finds what a plain search does, also in a text full of marks', () => {
  let total = 0;
  fc.assert(
    fc.property(textOf('%', '&', '4', '1', ';', 'a', '删'), fc.constantFrom(0, 1010, 3000), (part, crowd) => {
      const text = part + '%'.repeat(crowd) + part;
      const search = new MarkedSearch(text, /%\d\d|&a?;/y, ['%', '&']);
      const starts = [];
      for (let found = search.next(0); found; found = search.next(found.index + found[0].length))
        starts.push(found.index);
      expect(starts).toEqual(Array.from(text.matchAll(/%\d\d|&a?;/g), ({ index }) => index));
      total += starts.length;
    }),
    { seed: 3, numRuns: 200 },
  );
  expect(total).toBeGreaterThan(100);
});

it.each([
  ['block', /\n[ \t>]*\r?\n/g],
  ['section', /\n(?=#{1,6} )/g],
])('a %s starts after each break, and nowhere else', (scope, breaks) => {
  fc.assert(
    fc.property(textOf('\n', '\n', '\r', ' ', '\t', '>', '#', '\n# ', 'a'), (text) => {
      const units = new Units(text, true, () => false);
      const starts = new Set(Array.from({ length: text.length + 1 }, (_, offset) => units.at(scope, offset).start));
      expect([...starts]).toEqual([
        0,
        ...Array.from(text.matchAll(breaks), ({ 0: mark, index }) => index + mark.length),
      ]);
    }),
    { seed: 4, numRuns: 500 },
  );
});
