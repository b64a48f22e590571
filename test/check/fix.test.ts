import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { repairsFor } from '../../src/check/repair.ts';
import { skillwax } from '../support/cli.ts';
import { packetOf, scratch, skillMd, writeFiles, writeSkill } from '../support/packets.ts';

function repaired(content: string | Uint8Array) {
  return Buffer.from(repairsFor(packetOf({ 'SKILL.md': content }))[0]?.bytes ?? content);
}
const wrap = (lines: string) => `---\n# keep me\n${lines}\nlicense: MIT # and me\n---\nBody: with #1.\n`;

describe('repairs', () => {
  it.each([
    ['description: Two passes: topics, actions.', 'description: "Two passes: topics, actions."'],
    ['description: Fixes ticket #12 fast', 'description: "Fixes ticket #12 fast"'],
    ['description: Counts the # of words', 'description: "Counts the # of words"'],
    ['description: Use when: #12 fails', 'description: "Use when: #12 fails"'],
    ['description: Use when: x.  # shorten', 'description: "Use when: x."  # shorten'],
    ['description: Say "hi": it\'s C:\\x', "description: 'Say \"hi\": it''s C:\\x'"],
    ['description: "Quick" notes: for "all"', 'description: \'"Quick" notes: for "all"\''],
    ["description: 'It's a tidier'", 'description: "It\'s a tidier"'],
    ['description: First line\n  then: more', 'description: "First line\n  then: more"'],
    ['description: Voil\u00e0: caf\u00e9 \u2026', 'description: "Voil\u00e0: caf\u00e9 \u2026"'],
    ['argument-hint: [file] [style]', 'argument-hint: "[file] [style]"'],
    ['name: 123 # short', 'name: "123" # short'],
    ['description: yes', 'description: "yes"'],
  ])('quote %j and nothing else, with either line end', (before, after) => {
    for (const end of ['\n', '\r\n']) {
      const [given, wanted] = [before, after].map((lines) => wrap(lines).replaceAll('\n', end));
      expect(repaired(given).toString()).toBe(wanted);
      expect(repaired(wanted).toString()).toBe(wanted);
    }
  });

  it.each([
    'description: Tidies notes. # shorten this',
    'description: >-\n  Two passes: a, b #1',
    'description: "open quote: x',
    'description: text\n  hooks:\n    Stop: x',
    'allowed-tools: [Read, Grep]',
    'user-invocable: no',
    ': '.repeat(6000),
    'description: "Say" a: b\n\r\0\n  more',
  ])('leave what has no one answer alone (%#)', (lines) => {
    expect(repaired(wrap(lines)).toString()).toBe(wrap(lines));
  });

  it('quote a value with a hundred colons', () => {
    const value = `${'a: '.repeat(100)}a`;
    expect(repaired(wrap(`description: ${value}`)).toString()).toBe(wrap(`description: "${value}"`));
  });

  it('keep a byte that is not UTF-8', () => {
    const [given, wanted] = ['caf\xe9: x', '"caf\xe9: x"'].map((value) =>
      Buffer.from(wrap(`description: ${value}`), 'latin1'),
    );
    expect(repaired(given)).toEqual(wanted);
  });

  it('save UTF-16 as UTF-8', () => {
    expect(repaired(Buffer.from(`\ufeff${skillMd()}`, 'utf16le')).toString()).toBe(skillMd());
  });

  it('keep the whole of any typed line, and settle in one run', () => {
    const word = fc.constantFrom(
      'notes',
      'when:',
      '#12',
      "it's",
      '"q"',
      'a\\b',
      '[x]',
      '{y}',
      '*',
      '&z',
      '\u00e9',
      '-',
    );
    fc.assert(
      fc.property(fc.array(word, { maxLength: 6 }), (words) => {
        const typed = ['Tidies', ...words].join(' ');
        const once = repaired(wrap(`description: ${typed}`));
        expect(parse(once.toString().split('---\n')[1]).description).toBe(typed);
        expect(repaired(once)).toEqual(once);
      }),
      { seed: 5, numRuns: 300 },
    );
  });
});

describe('check --fix', () => {
  const broken = '\ufeff---\nname: notes\ndescription: Two passes: a, b.\n---\nBody.\n';

  it('shows the diff, repairs and renames; --dry-run writes nothing', () => {
    const folder = writeFiles(join(scratch(), 'notes'), { 'skill.md': broken });
    const dry = skillwax(['check', folder, '--fix', '--dry-run']);
    expect(dry.stdout).toContain('+description: "Two passes: a, b."');
    expect([dry.status, readFileSync(join(folder, 'skill.md'), 'utf8')]).toEqual([1, broken]);

    expect(skillwax(['check', folder, '--fix', '--format', 'json']).json().packets[0].verdict).toBe(
      'nothing-known-found',
    );
    expect(readdirSync(folder)).toEqual(['SKILL.md']);
    expect(skillwax(['check', folder, '--fix']).stdout).toContain('Nothing that --fix can repair');
  });

  it('goes on to check a lone file that it renamed', () => {
    const cwd = writeFiles(scratch(), { 'skill.md': skillMd() });
    expect(skillwax(['check', 'skill.md', '--fix'], { cwd }).status).toBe(0);
    expect(readdirSync(cwd)).toEqual(['SKILL.md']);
  });

  it('leaves a file alone when the repair would remove a security finding', () => {
    const rules = writeFiles(scratch(), {
      'own.yaml': `format: 1
facts: { own.bare: { match: '^description: Two' } }
rules: [{ id: own.bare, version: 1, kind: security, severity: warn, title: T, why: W, fix: F, owasp: AST01, when: [{ all: [own.bare] }] }]`,
    });
    const folder = writeSkill({ 'SKILL.md': broken });
    expect(skillwax(['check', folder, '--fix', '--rules', rules]).stderr).toContain('would hide a security finding');
    expect(readFileSync(join(folder, 'SKILL.md'), 'utf8')).toBe(broken);
  });
});
