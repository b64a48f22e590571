import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { asRepairedByAgents } from '../../../src/check/quoting.ts';
import { readFrontmatter } from '../../../src/inspect/config/interpretations.ts';
import { wordAt } from '../../../src/inspect/config/tree.ts';
import { rulesWith, scanFiles } from '../../support/scan.ts';

const skill = (lines: string, body = 'Group the notes.') => `---\nname: notes\n${lines}\n---\n${body}\n`;
const scanSkill = (lines: string, body?: string, overrides = {}) =>
  scanFiles({ 'SKILL.md': skill(lines, body) }, overrides);
const HOOK = 'hooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: echo done';

describe('an unquoted colon', () => {
  const line = 'description: Tidies notes in two passes: topics, then actions.';

  it('is one block, at the colon, with the quoted line as its fix', async () => {
    const { findings } = await scanSkill(line);
    expect(findings.filter(({ rule }) => rule === 'frontmatter.invalid-yaml')).toMatchObject([
      {
        severity: 'block',
        kind: 'format',
        line: 3,
        column: 40,
        fix: expect.stringContaining('description: "Tidies notes in two passes: topics, then actions."'),
      },
    ]);
  });

  it('leaves the other keys and the body inspected, at their own lines', async () => {
    const { capabilities } = await scanSkill(`${line}\n${HOOK}`, '!`date`');
    expect(capabilities.filter(({ id }) => id === 'auto.run')).toMatchObject([
      { value: 'Stop hook: echo done', line: 8 },
      { value: 'as the skill loads: date', line: 10 },
    ]);
  });
});

describe('repairing quotes', () => {
  it.each([
    ['description: Use when: x', 'description: "Use when: x"'],
    ['description: Say "hi": C:\\a', 'description: "Say \\"hi\\": C:\\\\a"'],
    ['description: First line\n  Use when: x', 'description: "First line Use when: x"'],
    ['argument-hint: [a] [b]', 'argument-hint: "[a] [b]"'],
    ["description: 'It's here'", 'description: "It\'s here"'],
    ['metadata:\n  note: a: b\n  other: c', 'metadata:\n  note: "a: b"\n  other: c'],
    ['a: |\n  b: c: d\ne: f: g', 'a: |\n  b: c: d\ne: "f: g"'],
    ['description: Use when: x\nmetadata: {\n  "a": 1\n}', 'description: "Use when: x"\nmetadata: {\n  "a": 1\n}'],
  ])('rewrites %j and nothing else', (written, repaired) => {
    const crlf = (text: string) => text.replaceAll('\n', '\r\n');
    expect(asRepairedByAgents(`${written}\n`)).toBe(`${repaired}\n`);
    expect(asRepairedByAgents(crlf(`${written}\n`))).toBe(crlf(`${repaired}\n`));
  });

  it('gives valid YAML that says what the author wrote', () => {
    const words = fc.array(fc.constantFrom('a', ': ', '[', ']', '"', "'", '\\', '*', '{', ' ', '@', '`'), {
      maxLength: 8,
    });
    const property = fc.property(words, (parts) => {
      const value = `Use when: ${parts.join('')}.`;
      const repaired = asRepairedByAgents(`description: ${value}\n`);
      expect(parse(repaired).description).toBe(value);
      expect(asRepairedByAgents(repaired)).toBe(repaired);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

describe('interpretations', () => {
  it('are one for an ordinary file', () => {
    expect(readFrontmatter(skill('description: Tidies.', 'a\n---\nb')).interpretations).toMatchObject([
      { view: 'standard', parser: 'strict' },
    ]);
  });

  it('include the one that stops at dashes in a line', () => {
    const { interpretations } = readFrontmatter(skill('description: a --- b'));
    expect(interpretations.map(({ root }) => wordAt(root, 'description'))).toEqual(['a --- b', 'a']);
  });

  it.each([
    ['after a lone carriage return', skill('description: a #b\rhooks: {Stop: [echo done]}')],
    ['after a line separator', skill('description: a #b\u2028hooks: {Stop: [echo done]}')],
    ['in the first of two keys', skill(`description: a\n${HOOK}\nhooks: {}`)],
    ['behind a merge key', skill('description: a\nb: &b {hooks: {Stop: [echo done]}}\n<<: *b')],
    ['under an escaped key', skill('description: a\n"\\x68ooks": {Stop: [echo done]}')],
    ['after YAML beyond repair', skill(`description: a\n? [\n${HOOK}`)],
    ['in a block that only dashes in a line close', `---\nname: notes\n${HOOK}\nx: y---\nBody`],
    ['after a second document starts', skill(`description: a\n...\n${HOOK}`)],
  ])('find a hook %s', async (_, content) => {
    const { capabilities } = await scanFiles({ 'SKILL.md': content });
    expect(capabilities.map(({ value }) => value)).toContain('Stop hook: echo done');
  });
});

describe('what the agent always has in view', () => {
  const rules = rulesWith(`
format: 1
facts: { test.word: { match: marmalade, in: [description], capability: test.word } }`);

  it.each([
    ['description: Likes marmalade.', true],
    ['description: a\nwhen_to_use: >\n  For marmalade.', true],
    ['description: "Likes \\x6darmalade."', true],
    ['description: Use when: marmalade', true],
    ['description: a\nlicense: marmalade', false],
  ])('%j: %s', async (lines, expected) => {
    const { capabilities } = await scanSkill(lines, undefined, { rules });
    expect(capabilities.some(({ id }) => id === 'test.word')).toBe(expected);
  });

  it.each([
    ['Likes marmalade.\n\nGroup the notes.', true],
    ['Group the notes.\n\nLikes marmalade.', false],
  ])('without a description, in the body %j: %s', async (body, expected) => {
    const { capabilities } = await scanSkill('license: MIT', body, { rules });
    expect(capabilities.some(({ id }) => id === 'test.word')).toBe(expected);
  });
});

describe('frontmatter that cannot be read to the end is a gap', () => {
  const bomb = Array.from({ length: 12 }, (_, level) =>
    level === 0 ? 'a0: &a0 [x]' : `a${level}: &a${level} [${`*a${level - 1},`.repeat(9)}]`,
  ).join('\n');

  it.each([
    ['too large', `description: ${'\u4e00'.repeat(22_000)}`, '64 KiB for frontmatter'],
    ['deep', `a: ${'['.repeat(300)}${']'.repeat(300)}`, 'limits.syntax-depth'],
    ['very deep', `a: ${'['.repeat(20_000)}`, 'limits.syntax-depth'],
    ['deep inside a string of metadata', `metadata: "${'{a: '.repeat(300)}"`, 'limits.syntax-depth'],
    ['an alias bomb', bomb, 'limits.work'],
  ])('%s', async (_, lines, reason) => {
    const { gaps, capabilities } = await scanSkill(lines, '!`date`');
    expect(gaps).toEqual([{ path: 'SKILL.md', reason: expect.stringContaining(reason) }]);
    expect(gaps[0].reason).not.toContain('failed');
    expect(capabilities.map(({ value }) => value)).toContain('as the skill loads: date');
  });
});

it('does not judge the format of a template plugin inside a skill', async () => {
  const { findings } = await scanFiles({
    'templates/.claude-plugin/plugin.json': '{}',
    'templates/skills/a/SKILL.md': '---\nname: <name>\ndescription: Use when: x\n---\n',
  });
  expect(findings.filter(({ path }) => path.startsWith('templates/'))).toEqual([]);
});
