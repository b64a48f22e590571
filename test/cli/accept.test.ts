import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { withEntries } from '../../src/policy/allowlist-edit.ts';
import { readAllowlist } from '../../src/policy/allowlist-file.ts';
import { newUser, skillwax } from '../support/cli.ts';
import { fileWith, markRules, policyWith } from '../support/marked.ts';
import { scratch, writeSkill } from '../support/packets.ts';

const rules = ['--rules', markRules()];
const WARNING = { 'docs/a.md': 'MARK-WARN\n' };
const accept = (folder, options, env = {}) =>
  skillwax(['accept', folder, ...rules, '--rule', 'test.warn', '--reason', 'A quoted example.', ...options], { env });
const newList = () => join(scratch(), 'reviewed.yaml');

describe('accept', () => {
  it('holds in the next version for an unchanged file, and not for a changed one', () => {
    const list = ['--allowlist', newList()];
    expect(accept(writeSkill(WARNING), list).stdout).toContain('nothing known found (1 allowed)');
    const gate = (files) => skillwax(['gate', writeSkill(files), ...rules, ...list, '--format', 'json']).json();
    expect(gate({ ...WARNING, 'b.md': 'New.' })).toMatchObject({
      decision: 'accept',
      scan: { findings: [{ allowed: { reason: 'A quoted example.' } }] },
    });
    expect(gate({ 'docs/a.md': 'MARK-WARN \n' }).decision).toBe('review');
  });

  it('does not cover a graver finding than the one reviewed, until that is accepted too', () => {
    const [list, folder] = [['--allowlist', newList()], writeSkill(WARNING)];
    const graver = ['--policy', policyWith('severity: { test.warn: block }')];
    const status = (options) => skillwax(['scan', folder, ...rules, ...list, ...options]).status;
    accept(folder, list);
    expect([status([]), status(graver)]).toEqual([0, 1]);
    accept(folder, [...list, ...graver]);
    expect([status([]), status(graver)]).toEqual([0, 0]);
  });

  it("writes the user's own list by default, and can bind an entry to one packet", () => {
    const [env, folder] = [newUser(), writeSkill(WARNING)];
    expect(accept(folder, ['--this-packet'], env).status).toBe(0);
    expect(skillwax(['scan', folder, ...rules], { env }).status).toBe(0);
    expect(skillwax(['scan', writeSkill({ ...WARNING, 'b.md': 'New.' }), ...rules], { env }).status).toBe(1);
  });

  it("takes a warning that only the author's check gives", () => {
    const [folder, list] = [writeSkill({ 'data/metadata.json': '{}' }), ['--allowlist', newList()]];
    expect(skillwax(['check', folder]).status).toBe(1);
    skillwax(['accept', folder, '--rule', 'ship.installer-change', '--reason', 'Only a sample.', ...list]);
    expect(skillwax(['check', folder, ...list]).status).toBe(0);
  });

  it('asks which file, and takes a place pasted from a report', () => {
    const [folder, list] = [writeSkill({ ...WARNING, 'b.md': 'Also MARK-WARN' }), newList()];
    expect(accept(folder, ['--allowlist', list]).stderr).toMatch(/--path, or --all:\n {2}b.md\n {2}docs\/a.md/);
    expect(accept(folder, ['--allowlist', list, '--path', 'docs/a.md:1:1']).stdout).toContain('(1 warning, 1 allowed)');
    expect(accept(folder, ['--allowlist', list, '--all']).stdout).toContain('nothing known found (2 allowed)');
    expect(readAllowlist(list, readFileSync(list))).toHaveLength(2);
  });

  it.each([
    [['--path', 'SKILL.md'], 2, 'no finding of test.warn in SKILL.md'],
    [['--expires', '2001-01-01'], 2, 'is in the past'],
    [['--expect', 'a'.repeat(64)], 1, 'is not the packet expected'],
  ])('records nothing with %j', (options, status, message) => {
    const list = newList();
    expect(accept(writeSkill(WARNING), ['--allowlist', list, ...options])).toMatchObject({
      status,
      stderr: expect.stringContaining(message),
    });
    expect(existsSync(list)).toBe(false);
  });

  it('leaves a damaged list as it is', () => {
    const list = fileWith('version: 1\nentries: [\n');
    expect(accept(writeSkill(WARNING), ['--allowlist', list]).status).toBe(2);
    expect(readFileSync(list, 'utf8')).toBe('version: 1\nentries: [\n');
  });
});

describe('adding to an allowlist', () => {
  const entry = { rule: 'a.b', sha256: '1'.repeat(64), reason: 'yes: #1\n- "two"' };

  it.each([
    '',
    'version: 1\nentries:\n',
    '# ours\r\nversion: 1\r\nentries: [] # none yet\r\n',
    '{"version": 1, "entries": []}',
  ])('gives a list that reads back, from %j', (text) => {
    const edited = withEntries('a.yaml', Buffer.from(text), [entry]);
    expect(readAllowlist('a.yaml', Buffer.from(edited))).toEqual([entry]);
    for (const kept of text.match(/#.*\r\n/g) ?? []) expect(edited).toContain(kept);
  });

  it('replaces the entry for the same finding', () => {
    const first = withEntries('a.yaml', null, [{ ...entry, expires: '2999-01-01' }]);
    const second = withEntries('a.yaml', Buffer.from(first), [{ ...entry, reason: 'Again.' }]);
    expect(readAllowlist('a.yaml', Buffer.from(second))).toEqual([{ ...entry, reason: 'Again.' }]);
  });
});
