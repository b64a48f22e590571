import { describe, expect, it } from 'vitest';
import { platformAnswers } from '../../src/check/loading.ts';
import { packetOf } from '../support/packets.ts';

const D = 'description: Tidies notes.';
const file = (...lines: string[]) => `---\n${lines.join('\n')}\n---\nBody.\n`;
const PLAIN = file('name: notes', D);
const described = (value: string, ...more: string[]) => file('name: notes', `description: ${value}`, ...more);
const COLUMNS = ['claude-code', 'spec', 'npx-skills', 'skill-creator'];

function answers(text: string, { folderName = 'notes', path = 'SKILL.md' } = {}) {
  return Object.fromEntries(
    platformAnswers(packetOf({ [path]: text }, { folderName })).map((one) => [one.platform, one]),
  );
}

// One letter a column: y loads, n is refused.
const VARIANTS = [
  ['plain', PLAIN, 'yyyy'],
  ['CRLF', PLAIN.replaceAll('\n', '\r\n'), 'yyyy'],
  ['unquoted colon', described('Use when: x'), 'ynnn'],
  ['unquoted hash', described('Fixes ticket #12 quickly'), 'yyyy'],
  ['dashes, then hooks', described('a --- b', 'hooks:', '  Stop: x'), 'yyyn'],
  ['quoted dashes', described('"a --- b"'), 'ynyy'],
  ['arrow', described('a -> b'), 'yyyn'],
  ['flow list', file('name: notes', D, 'allowed-tools: [Read, Grep]'), 'ynyy'],
  ['flow map', file('name: notes', D, 'metadata: {"openclaw": {"emoji": "x"}}'), 'ynyy'],
  ['description twice', file('name: notes', D, D), 'ynny'],
  ['anchor and alias', file('name: &n notes', 'description: *n'), 'ynyy'],
  ['argument-hint', file('name: notes', D, 'argument-hint: file'), 'ynyn'],
  ['version', file('name: notes', D, 'version: 1.0.0'), 'ynyn'],
  ['byte-order mark', `\ufeff${PLAIN}`, 'ynyn'],
  ['space after the dashes', PLAIN.replace('---', '--- '), 'yynn'],
  ['another folder', PLAIN, 'ynyy', { folderName: 'other' }],
  ['accented name', file('name: caf\u00e9', D), 'yyyn', { folderName: 'caf\u00e9' }],
  ['numeric name', file('name: 123', D), 'yynn', { folderName: '123' }],
  ['reserved word', file('name: claude-notes', D), 'yyyy', { folderName: 'claude-notes' }],
  ['no name', file(D), 'ynnn'],
  ['boolean description', described('yes'), 'yyyn'],
  ['empty description', described('""'), 'ynny'],
  ['long description', described('x'.repeat(1025)), 'ynyn'],
  ['lower-case file', PLAIN, 'nynn', { path: 'skill.md' }],
];

describe('where readers disagree', () => {
  it.each(VARIANTS.map(([name, text, expected, options]) => ({ name, text, expected, options })))(
    '$name',
    ({ text, expected, options }) => {
      const found = answers(text, options);
      expect(COLUMNS.map((platform) => (found[platform].loads ? 'y' : 'n')).join('')).toBe(expected);
      for (const { loads, reasons } of Object.values(found)) expect(reasons.length > 0).toBe(!loads);
    },
  );

  it.each([
    [described('Fixes ticket #12 quickly'), ['claude-code', 'spec', 'skill-creator'], 'cut at " #", to "Fixes ticket"'],
    [described('a --- b', 'hooks:', '  Stop: x'), ['claude-code', 'spec'], 'never sees hooks'],
    [described('"a --- b"'), ['claude-code'], 'garbles the description'],
    [described('a -> b'), ['claude-code'], 'escapes'],
    [file('name: notes', D, D), ['claude-code', 'skill-creator'], 'the last wins'],
    [described('""'), ['claude-code'], 'first paragraph'],
  ])('names what is silently misread in %j', (text, platforms, remark) => {
    for (const platform of platforms) expect(answers(text)[platform].remarks.join()).toContain(remark);
  });

  it('has nothing to remark on a plain file, or on a repaired colon', () => {
    expect(Object.values(answers(PLAIN)).flatMap(({ remarks }) => remarks)).toEqual([]);
    expect(answers(described('Use when: x'))['claude-code'].remarks).toEqual([]);
  });
});

describe('the other platforms', () => {
  it.each([
    [described('Use when: x'), 'nyy'],
    [file('name: claude-notes', D), 'nyy'],
    [described('Wraps it in <note> tags'), 'nyy'],
    [described('a -> b'), 'yyy'],
    [file('name: notes', D, 'version: 1'), 'nyy'],
    [file(D), 'nyy'],
    [file('name: notes', 'a stray line', D), 'nny'],
    [file('name: notes'), 'nnn'],
    [file(`name: ${'n'.repeat(65)}`, D), 'nny'],
  ])('claude-api, codex and openclaw on %j', (text, expected) => {
    const found = answers(text);
    expect(['claude-api', 'codex', 'openclaw'].map((id) => (found[id].loads ? 'y' : 'n')).join('')).toBe(expected);
  });

  it("marks a guess about the upload's parser as unverified", () => {
    expect(answers(`\ufeff${PLAIN}`)['claude-api'].evidence).toBe('unverified');
  });
});
