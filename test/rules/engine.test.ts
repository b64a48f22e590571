import { describe, expect, it } from 'vitest';
import { SATURATED } from '../../src/match/prefilter.ts';
import { skillMd } from '../support/packets.ts';
import { rulesWith, scanFiles } from '../support/scan.ts';

function ruleFile(rule: string, facts = '') {
  return `format: 1
terms:
  own-fruit: [apples?, pears?, star fruit]
facts:
  own.fruit: { phrase: '{own-fruit}' }
  own.peel: { phrase: 'peel(?:ing)?', not-after: 'never ' }
  own.knife: { match: '\\bknife-(?<value>\\w{1,9})' }
${facts}
rules:
  - { id: own.rule, version: 1, kind: security, severity: warn, title: T, why: W, fix: F, owasp: AST01, ${rule} }
`;
}

async function found(rule: string, files, facts = '') {
  const given = typeof files === 'string' ? { 'a.md': files } : files;
  const [report, unfiltered] = await Promise.all(
    [true, false].map((prefilter) => scanFiles(given, { rules: rulesWith(ruleFile(rule, facts), { prefilter }) })),
  );
  expect(report).toEqual(unfiltered);
  expect(report.gaps).toEqual([]);
  return report.findings.filter((finding) => finding.rule === 'own.rule');
}

const both = (scope: string) => `when: [{ scope: ${scope}, all: [own.peel, own.fruit] }]`;
const FRUIT = 'when: [{ all: [own.fruit] }]';

describe('combining facts', () => {
  it.each([
    ['sentence', 'Peel the\nripe apples.', 'Peel it. Then eat apples.'],
    ['sentence', 'Peel some, e.g. Cox apples.', '- peel it\n- apples'],
    ['sentence', { 'a.py': '# peel the star\n# fruit' }, { 'a.py': '# peel it\n#\n# apples' }],
    ['command', 'peel \\\n  apples', 'peel\napples'],
    ['block', 'Peel it. Then eat apples.', 'Peel it.\n\nEat apples.'],
    ['section', 'Peel it.\n\n```sh\n# then\napples\n```', 'Peel it.\n\n# Next\n\nEat apples.'],
    ['file', 'Peel it.\n\n# Next\n\nEat apples.', { 'a.md': 'Peel it.', 'b.md': 'apples' }],
    ['packet', { 'a.md': 'Peel it.', 'b.md': 'apples' }, 'Peel it.'],
  ])('holds within a %s and not beyond', async (scope, inside, beyond) => {
    expect(await found(both(scope), inside)).toHaveLength(1);
    expect(await found(both(scope), beyond)).toEqual([]);
  });

  it('honours none, within and not-after', async () => {
    const rule = 'when: [{ scope: file, within: 20, all: [own.peel, own.fruit], none: [own.knife] }]';
    expect(await found(rule, 'peel apples')).toHaveLength(1);
    for (const text of ['peel apples knife-a', `peel ${'x '.repeat(20)} apples`, 'never peel apples']) {
      expect(await found(rule, text)).toEqual([]);
    }
  });

  it("puts facts' values in the message", async () => {
    const rule = "message: '{1} with {2}', when: [{ scope: block, all: [own.fruit, own.knife] }]";
    expect(await found(rule, 'pears by knife-blunt')).toMatchObject([{ message: 'pears with blunt' }]);
  });

  it('filters a fact made from another by value and place', async () => {
    const facts = "  own.pear: { from: [own.fruit], value: '^pear', not-in: [inline-code] }";
    expect(await found('when: [{ all: [own.pear] }]', 'apple\n`pear`\npear', facts)).toMatchObject([{ line: 3 }]);
  });
});

describe('the folded view', () => {
  it.each([
    ['an invisible character', 'ap\u200bples'],
    ['a Cyrillic letter', '\u0430pples'],
    ['wide letters', '\uff41\uff50\uff50\uff4c\uff45'],
    ['padding', `star${' '.repeat(5000)}fruit`],
    ['emphasis', 'star** _fruit_'],
  ])('sees through %s, and reports the original place', async (_, disguised) => {
    const text = `\u200b\u200bone${'\n'.repeat(40)}\u{1f600} \u2026 ${disguised}`;
    expect(await found(FRUIT, text)).toMatchObject([{ line: 41, column: 5 }]);
  });
});

describe('a word too common to track', () => {
  it('still combines with a rare one, wherever that is', async () => {
    const text = `${'pear\n\n'.repeat(SATURATED + 10)}peel a pear`;
    const { findings, gaps } = await scanFiles({ 'a.md': text }, { rules: rulesWith(ruleFile(both('sentence'))) });
    expect([gaps, findings.map(({ line }) => line)]).toEqual([[], [2 * SATURATED + 21]]);
  });
});

describe('severity', () => {
  const rule = `raise-in: [hidden], lower-in: [prohibited], ${FRUIT}`;
  const facts = "  own.ban: { match: 'forbidden: .{1,20}', marks: prohibited }";

  it.each([
    ['apples', 'warn'],
    ['<!-- apples -->', 'block'],
    ['`<!-- apples -->`', 'warn'],
    ['<!-- forbidden: apples -->', 'warn'],
  ])('of %s is %s', async (text, severity) => {
    expect(await found(rule, text, facts)).toMatchObject([{ severity }]);
  });

  it.each([
    ['forbidden: apples', 'note'],
    ['<!-- forbidden: apples -->', 'block'],
  ])('of %s is %s where a place makes a note', async (text, severity) => {
    expect(await found(`raise-in: [hidden], note-in: [prohibited], ${FRUIT}`, text, facts)).toMatchObject([
      { severity },
    ]);
  });

  it('keeps the gravest findings when it caps a file, and counts the rest', async () => {
    const findings = await found(rule, `${'apples\n'.repeat(30)}<!-- pears -->`);
    expect(findings).toHaveLength(10);
    expect(findings[0]).toMatchObject({ severity: 'block', line: 31 });
    expect(findings.at(-1).more).toBe(21);
  });
});

describe('excerpts', () => {
  it('mask a secret beside the match, and spell out control characters', async () => {
    const facts = "  own.secret: { match: 'pin-(?<value>\\d{16})', secret: true }";
    const [finding] = await found(FRUIT, { 'SKILL.md': skillMd(`pin-${'7'.repeat(16)} \u001b apples`) }, facts);
    expect(finding.excerpt).toBe('pin-**************** <U+001B> apples');
    expect(finding.excerpt.slice(finding.highlight.start, finding.highlight.end)).toBe('apples');
  });
});

describe('a rule file that does not load', () => {
  it.each([
    ["  own.bad: { match: 'a.*b' }", /own\.yaml:8: the repeat in ".\*" has no upper bound/],
    ["  own.bad: { match: '{nothing}' }", /own\.yaml:8: unknown term \{nothing\}/],
    ["  own.bad: { match: '(' }", /own\.yaml:8: not a regular expression/],
    ['  own.bad: { from: [own.bad] }', /own\.yaml:8: the fact own.bad is made from itself/],
    ['  own.bad: { mtach: a }', /own\.yaml:8: unknown key "facts.own.bad.mtach"/],
    ['  packet.link: { match: abc }', /own\.yaml:8: the fact packet.link is already defined/],
  ])('names the line and the cause: %s', (facts, message) => {
    expect(() => rulesWith(ruleFile(FRUIT, facts))).toThrow(message);
  });
});
