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
