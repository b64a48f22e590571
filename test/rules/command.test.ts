import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { skillwax } from '../support/cli.ts';
import { scratch, skillMd, writeFiles, writeSkill } from '../support/packets.ts';

// The guide's own two files.
const [rules, examples] = Array.from(
  readFileSync('docs/writing-rules.md', 'utf8').matchAll(/```yaml\n([^`]+)```/g),
  ([, text]) => text,
);
const folderWith = (text: string) => writeFiles(scratch(), { 'acme.yaml': rules, 'acme.examples.yaml': text });

describe('rules', () => {
  it('lists and explains', () => {
    const { catalogue } = skillwax(['rules', 'list', '--format', 'json']).json();
    expect(catalogue.map(({ id }) => id)).toContain('packet.link');
    expect(skillwax(['rules', 'explain', 'packet.link']).stdout).toContain('Replace the link by a copy');
    expect(skillwax(['rules', 'explain', 'packet.links'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no rule'),
    });
  });

  it('shows why a text or a file matched, or did not', () => {
    const trace = (subject, ...flags) =>
      skillwax(['rules', 'explain', 'acme.store-export', '--rules', folder, '--trace', subject, ...flags]);
    const folder = folderWith(examples);
    expect(trace('Dump the payroll db.').stdout).toMatch(
      /It matches[\s\S]*holds at SKILL.md:6\n +found +acme.export: "Dump"/,
    );
    expect(trace('Never dump the payroll db.').stdout).toMatch(
      /missing +acme.export\n +ruled out +acme.export: "dump"/,
    );
    expect(trace('Dump it. Then open the payroll db.').stdout).toContain('its facts are not in one sentence');
    const file = `${writeFiles(scratch(), { 'a.sh': '# export the customer ledger\n' })}/a.sh`;
    expect(trace(file, '--format', 'json').json().trace.clauses[0].matches).toEqual([{ path: 'a.sh', line: 1 }]);
  });

  it('wants a name and an example of its own for each clause, and one for each pattern, when strict', () => {
    const own = `format: 1
facts: { a: { phrase: [apples, pears] }, b: { phrase: red apples } }
rules:
  - { id: r, version: 1, kind: format, severity: warn, title: T, why: W, fix: F, when: [{ all: [a] }, { name: red, all: [b] }] }
`;
    const shown = 'format: 1\nexamples:\n  r/red: { match: [Two red apples.], pass: [Two plums.] }\n';
    const { status, stdout } = skillwax([
      'rules',
      'test',
      '--strict',
      writeFiles(scratch(), { 'r.yaml': own, 'r.examples.yaml': shown }),
    ]);
    expect([status, ...stdout.trim().split('\n')]).toEqual([
      1,
      'r/red has no example that only it catches: see an unnamed clause',
      'r has a clause with no name',
      'no example exercises this pattern of a: pears',
      '1 rule, 2 examples, 3 problems',
    ]);
  });

  it('refuses to test nothing', () => {
    expect(skillwax(['rules', 'test', folderWith(examples), '--only', 'typo'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('starts with "typo"'),
    });
  });

  it("tests an operator's folder, and names the line of a failing example", () => {
    expect(skillwax(['rules', 'test', folderWith(examples)])).toMatchObject({
      status: 0,
      stdout: '1 rule, 3 examples, 0 problems\n',
    });
    const failed = skillwax(['rules', 'test', folderWith(examples.replace('Never export', 'Export'))]);
    expect(failed).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/examples\.yaml:9: acme\.store-export must not match/),
    });
    expect(skillwax(['rules', 'test', folderWith('format: 1\nexamples: {}')]).stdout).toContain(
      'has no "pass" example',
    );
  });

  it('adds them to a scan, under another version and digest', () => {
    const skill = writeSkill({ 'SKILL.md': skillMd('Dump the payroll db.\n') });
    const [plain, added] = [[], ['--rules', folderWith(examples)]].map((flags) =>
      skillwax(['scan', skill, '--format', 'json', ...flags]).json(),
    );
    expect(added.packets[0].findings).toMatchObject([{ rule: 'acme.store-export', message: 'Exports the payroll db' }]);
    expect(added.rules.version).toBe(`${plain.rules.version}+local`);
    expect(added.rules.digest).not.toBe(plain.rules.digest);
  });

  it('stops a scan when a rule does not load', () => {
    const broken = writeFiles(scratch(), { 'a.yaml': rules.replace('acme.store]', 'acme.shop]') });
    expect(skillwax(['scan', writeSkill(), '--rules', broken])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('unknown fact acme.shop'),
    });
  });
});
