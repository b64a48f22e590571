import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ValueTest } from '../../src/match/expression.ts';
import { Matcher } from '../../src/match/matcher.ts';
import { BRANCH } from '../../src/match/tables.ts';
import { UNMETERED } from '../../src/packet/budget.ts';
import { compileRules, noRules } from '../../src/rules/compile.ts';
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

/** Checks that the prefilter changes no match, and counts those that it had to find. */
function compareMatches(kind, pattern, subject) {
  const file = JSON.stringify({ format: 1, facts: { a: { [kind]: pattern } } });
  const compiled = compileRules([{ name: 'a.yaml', bytes: Buffer.from(file) }], noRules());
  const [filtered, plain] = [true, false].map((prefilter) => {
    const found = [];
    const matcher = new Matcher(subject, new RuleSet(compiled, { prefilter }));
    matcher.eachMatch(0, { start: 0, end: subject.length + 1 }, UNMETERED, (match) => found.push(match));
    return found;
  });
  expect(filtered).toEqual(plain);
  return { count: compiled.clues.length > 0 ? plain.length : 0, branches: compiled.branches.length / BRANCH.size };
}

it('the prefilter and its windows lose no match of any pattern', () => {
  let matches = 0;
  fc.assert(
    fc.property(
      fc.array(piece, { minLength: 1, maxLength: 3 }),
      fc.constantFrom('match', 'phrase'),
      text,
      (parts, kind, subject) => {
        matches += compareMatches(kind, parts.join(''), subject).count;
      },
    ),
    { seed: 11, numRuns: 1500 },
  );
  expect(matches).toBeGreaterThan(100);
});

it.each([
  ['hi \\ud83d[\\ude00-\\ude4f]', 'hi \u{1f600}'],
  ['[\u{1f511}\u{1f512}]', 'hi \u{1f511}'],
  ['(?<c>\\S)\\k<c>', '→✓'],
  ['[\\f-~]x', '→x'],
  ['\\Qx', 'qx'],
])('nor changes those of %s', (pattern, subject) => {
  compareMatches('match', pattern, subject);
});

it('nor of a pattern with several branches, in a text of several chunks', () => {
  const word = fc.constantFrom('the', 'file', 'user', 'run', 'token', 'authorization', 'zq', '删除');
  const gap = fc.constantFrom(' ', '.{0,9}', '\\W{1,3}', '(?: \\w{1,6}){0,2} ');
  const sequence = fc.tuple(word, gap, word).map((parts) => parts.join(''));
  const choice = fc.array(sequence, { minLength: 1, maxLength: 4 }).map((branches) => `(?:${branches.join('|')})`);
  const words = fc.array(fc.tuple(word, fc.constantFrom(' ', ' ', '\n', ' é ', '\u{1f600}', '')), {
    minLength: 150,
    maxLength: 200,
  });
  let matches = 0;
  fc.assert(
    fc.property(
      fc.array(choice, { minLength: 1, maxLength: 2 }),
      words,
      fc.oneof(fc.nat(40), fc.integer({ min: 15_600, max: 16_400 })),
      (choices, parts, padding) => {
        const subject = '~'.repeat(padding) + parts.flat().join('');
        const { count, branches } = compareMatches('match', choices.join('.{0,40}'), subject);
        if (branches > 1) matches += count;
      },
    ),
    { seed: 12, numRuns: 300 },
  );
  expect(matches).toBeGreaterThan(200);
});

it('a test of a value agrees with the case-blind expression', () => {
  const value = fc.string({
    unit: fc.constantFrom('ab', 'AB', 'a', 'B', 'c', ' ', '_', '.', '\n', 'É', '删'),
    maxLength: 6,
  });
  let matches = 0;
  fc.assert(
    fc.property(piece, value, (source, subject) => {
      const expected = new RegExp(source, 'i').test(subject);
      expect(new ValueTest(source).holdsFor(subject)).toBe(expected);
      matches += Number(expected);
    }),
    { seed: 13, numRuns: 1500 },
  );
  expect(matches).toBeGreaterThan(200);
});
