import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { PLATFORM_IDS } from '../../src/check/platforms.ts';
import { packageFile } from '../../src/node/fs/package-root.ts';
import { authorChecks } from '../../src/workflows/check/author-checks.ts';
import { skillwax } from '../support/cli.ts';
import { newKey, signFolder } from '../support/keys.ts';
import { fileWith, policyWith, uploadOf } from '../support/marked.ts';
import { scratch, skillMd, writeFiles, writeSkill } from '../support/packets.ts';
import { scanFiles } from '../support/scan.ts';

const GOOD = 'Turns meeting notes into actions. Use when the user shares rough notes. Not for agendas.';
const described = (description: string, name = 'notes') =>
  `---\nname: ${name}\ndescription: ${description}\n---\nGroup the notes.\n`;

async function remarks(files, prefix: string) {
  const { findings } = await scanFiles(files, { adjustments: [authorChecks({})] });
  return findings.filter(({ rule }) => rule.startsWith(prefix));
}

describe('check', () => {
  it("makes only a named platform's refusal a block", () => {
    const folder = writeSkill({ 'SKILL.md': skillMd(undefined, { extra: 'argument-hint: file\n' }) });
    const plain = skillwax(['check', '.'], { cwd: folder });
    expect(plain.status).toBe(0);
    expect(plain.stdout).toMatch(/spec +refused: it does not take the key argument-hint/);
    expect(plain.stdout).toContain('not a trigger score');
    expect(skillwax(['check', folder, '--for', 'claude-code']).status).toBe(0);
    const [report] = skillwax(['check', folder, '--for', 'codex', '--for', 'spec', '--format', 'json']).json().packets;
    expect(report.verdict).toBe('blocked');
    expect(report.platforms.map(({ platform }) => platform)).toEqual(PLATFORM_IDS);
    expect(Object.keys(report.platformFacts.sources)).toEqual(PLATFORM_IDS);
    expect(skillwax(['check', folder, '--for', 'nowhere']).status).toBe(2);
  });

  it('passes our own examples on every platform, with no remark', () => {
    const everywhere = PLATFORM_IDS.flatMap((id) => ['--for', id]);
    const { packets } = skillwax(['check', packageFile('examples'), ...everywhere, '--format', 'json']).json();
    expect(packets.map(({ name, findings }) => [name, findings])).toEqual([
      ['note-tidier', []],
      ['skillwax-check', []],
    ]);
  });

  it('claims nothing about an archive that it could not read', () => {
    const run = skillwax(['check', fileWith(uploadOf().subarray(0, 99), 'a.zip'), '--for', 'spec', '--format', 'json']);
    expect([run.status, run.json().packets]).toMatchObject([3, [{ findings: [], platforms: [] }]]);
  });

  it("keeps the YAML library's warnings, which quote the packet, off stderr", () => {
    const folder = writeSkill({ 'SKILL.md': skillMd(undefined, { extra: '? [a]\n: b\n' }), 'sutras.yaml': '[a]: b\n' });
    expect(skillwax(['check', folder]).stderr).toBe('');
  });

  it('says when the signature is stale', async () => {
    const folder = writeSkill();
    await signFolder(folder, await newKey('Studio'));
    expect(skillwax(['check', folder]).status).toBe(0);
    writeFileSync(join(folder, 'more.md'), 'x');
    expect(skillwax(['check', folder])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('stale: more.md added'),
    });
  });

  it('names the pairs in a folder that compete', () => {
    const folder = writeFiles(scratch(), {
      'a/SKILL.md': described(GOOD, 'a'),
      'b/SKILL.md': described('Turns rough meeting notes into a list of actions. Use when notes are shared.', 'b'),
      'c/SKILL.md': described(
        'Looks up tide times. Use when the user plans a sail. Not for meeting notes or actions.',
        'c',
      ),
    });
    const { packets } = skillwax(['check', folder, '--format', 'json']).json();
    expect(packets.map(({ findings }) => findings.some(({ rule }) => rule === 'advice.competing'))).toEqual([
      true,
      true,
      false,
    ]);
  });
});

describe('one policy', () => {
  it.each([
    ['severity: { ship.private-file: block }', 'ship.private-file block'],
    ['require: { platforms: [spec] }', 'platform.refused block'],
    ['require: { platforms: [spec] }\nseverity: { platform.refused: warn }', 'platform.refused warn'],
  ])('gives an author and a gate the same finding, once: %j', (settings, expected) => {
    const folder = writeSkill({ 'SKILL.md': skillMd(undefined, { extra: 'version: 1\n' }), '.env': 'A=1\n' });
    const json = (command) => skillwax([command, folder, '--policy', policyWith(settings), '--format', 'json']).json();
    const [checked, gated] = [json('check').packets[0].findings, json('gate').scan.findings];
    expect(gated.map(({ rule, severity }) => `${rule} ${severity}`)).toEqual([expected]);
    const [{ rule, message, severity }] = gated;
    const alike = (one) => one.message === message || (one.rule === rule && one.severity === severity);
    expect(checked.filter(alike)).toEqual(gated);
  });
});

describe('what would ship', () => {
  it('warns once about a bytecode cache', async () => {
    const pyc = Buffer.concat([Buffer.from('a70d0d0a', 'hex'), Buffer.alloc(12), Buffer.of(0xe3), Buffer.alloc(40)]);
    const found = await remarks({ '__pycache__/a.cpython-311.pyc': pyc }, '');
    expect(found.filter(({ severity }) => severity === 'warn')).toMatchObject([{ rule: 'file.bytecode' }]);
  });

  it.each([
    ['.env', 'ship.private-file'],
    ['app/.env.production', 'ship.private-file'],
    ['.pytest_cache/v/x', 'ship.cache'],
    ['notes.md~', 'ship.cache'],
    ['data/metadata.json', 'ship.installer-change'],
    ['node_modules/a/index.js', 'ship.installer-change'],
  ])('warns about %s', async (path, rule) => {
    expect(await remarks({ [path]: 'x' }, 'ship.')).toMatchObject([{ rule, path, severity: 'warn' }]);
  });

  it.each(['.env.example', 'evals/triggers.json'])('only notes %s', async (path) => {
    expect(await remarks({ [path]: '[]' }, 'ship.')).toMatchObject([{ severity: 'note' }]);
  });

  it('notes links to files that are not there', async () => {
    const body =
      '[a](docs/a%20b.md#top) [d](docs/) [w](https://example.invalid/x.md) [s](#s)\n[gone](Docs/a.md)\n`scripts/run.py`\n```\n[x](no.md)\n```\n';
    const found = await remarks({ 'SKILL.md': skillMd(body), 'docs/a b.md': 'x' }, 'ship.');
    expect(found.map(({ message, line }) => [line, message])).toEqual([
      [7, 'Docs/a.md is not in the packet'],
      [8, 'scripts/run.py is not in the packet'],
    ]);
  });
});

describe('advice', () => {
  it.each([
    [`This skill turns notes into actions. ${GOOD}`, 'opens by describing'],
    ['Turns meeting notes into topics and actions. Not for agendas.', 'when to use'],
    ['Helps with various office chores. Use when needed. Not for agendas.', 'category'],
    ['Turns meeting notes into actions. Use when the user shares notes.', 'not for'],
    [`${GOOD} Use when the user says notes.`, 'waits for the user'],
    [`${GOOD} Rated 10/10.`, 'rating'],
    [`${GOOD} You MUST use it.`, 'shouts'],
  ])('on %j', async (description, message) => {
    const found = await remarks({ 'SKILL.md': described(description) }, 'advice.');
    expect(found).toMatchObject([{ severity: 'note', line: 3, message: expect.stringContaining(message) }]);
  });

  it('notes a long body', async () => {
    expect(await remarks({ 'SKILL.md': described(GOOD) + 'Step.\n'.repeat(600) }, 'advice.')).toMatchObject([
      { rule: 'advice.body' },
    ]);
  });
});

describe('test claims', () => {
  const skill = described(GOOD);
  const hash = createHash('sha256').update(`SKILL.md\0${skill}\0guide.md\0Guide.\0`).digest('hex');
  const files = {
    'SKILL.md': skill,
    'guide.md': 'Guide.',
    'docs/more.md': 'x',
    'sutras.yaml': `compatibility:\n  runtime: claude-code\n  benched_at: '2026-10-09'\n  skill_hash: sha256:${hash}\n  results:\n    some-model: { pass_rate: 0.933, runs: 15 }\n`,
  };

  it("are shown as the author's own, and survive signing", async () => {
    const folder = writeSkill(files);
    await signFolder(folder, await newKey('Studio'));
    const { status, stdout } = skillwax(['check', folder]);
    expect(status).toBe(0);
    expect(stdout).toContain("Tested on claude-code, 2026-10-09 (the author's own claim");
    expect(stdout).toContain('some-model  93% passed, 15 runs');
  });

  it('go stale with an edit', async () => {
    expect(await remarks({ ...files, 'guide.md': 'Other.' }, 'ship.')).toMatchObject([
      { rule: 'ship.stale-test-claim', severity: 'warn' },
    ]);
  });
});
