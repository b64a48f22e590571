import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compileRules, noRules } from '../../src/rules/compile.ts';
import { Matcher } from '../../src/rules/matcher.ts';
import { RuleSet } from '../../src/rules/rule-set.ts';

const { piece } = fc.letrec((tie) => ({
  piece: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(
      'ab',
      'abc',
      'B',
      'c',
      ' ',
      '_',
      '\\.',
      '\\b',
      '\\B',
      '\\w',
      '\\W',
      '[ab]',
      '[A-B]',
      '[!-_]',
      '[^\\x00-\\x7f]',
      '\\S',
      '\\x42',
      '[^删]',
      '→',
      '[^a]',
      '^',
      '$',
      '删',
      'é',
      '(?!\\w)',
      '(?<![\\w.])',
      '(?=a)',
    ),
    fc.array(tie('piece'), { minLength: 2, maxLength: 4 }).map((parts) => parts.join('')),
    fc.tuple(tie('piece'), tie('piece')).map(([left, right]) => `(?:${left}|${right})`),
    fc
      .tuple(tie('piece'), fc.constantFrom('?', '{0,2}', '{1,2}', '{2}'))
      .map(([part, repeat]) => `(?:${part})${repeat}`),
  ),
}));
const text = fc.string({
  unit: fc.constantFrom(
    'ab',
    'abc',
    'a',
    'B',
    'c',
    ' ',
    '\n',
    '_',
    '.',
    '删',
    'É',
    '→',
    '\u{1f600}',
    'zzzzzzzzzzzzzzzzzzzz',
  ),
  minLength: 20,
  maxLength: 60,
});

it('the prefilter and its windows lose no match of any pattern', () => {
  let matches = 0;
  fc.assert(
    fc.property(
      fc.array(piece, { minLength: 1, maxLength: 3 }),
      fc.constantFrom('match', 'phrase'),
      text,
      (parts, kind, subject) => {
        const file = JSON.stringify({ format: 1, facts: { a: { [kind]: parts.join('') } } });
        const compiled = compileRules([{ name: 'a.yaml', bytes: Buffer.from(file) }], noRules());
        const [fact] = compiled.facts;
        const [filtered, plain] = [true, false].map((prefilter) =>
          new Matcher(subject, new RuleSet(compiled, { prefilter })).matches(fact, fact.patterns[0], {
            start: 0,
            end: subject.length + 1,
          }),
        );
        expect(filtered).toEqual(plain);
        if (fact.patterns[0].needs.length > 0) matches += plain.length;
      },
    ),
    { seed: 11, numRuns: 1500 },
  );
  expect(matches).toBeGreaterThan(100);
});
