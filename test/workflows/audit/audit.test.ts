import { rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { updateTrustStore } from '../../../src/node/stores/trust/store.ts';
import { bundleOf, omsStatement } from '../../support/bundles.ts';
import { skillwax } from '../../support/cli.ts';
import { becomeNewUser, installFiles, release, UNREADABLE, withHiddenText } from '../../support/install.ts';
import { newKey, signedFiles, trustOf } from '../../support/keys.ts';
import { scratch, skillMd, writeFiles } from '../../support/packets.ts';

const key = await newKey();
let user = becomeNewUser();
beforeEach(() => {
  user = becomeNewUser();
});

const run = (...args) => skillwax(args, { cwd: user.project });
function audit(...args) {
  const { status, json } = run('audit', '--format', 'json', ...args);
  return { status, ...json() };
}

test('calls a pinned key unknown when another signer is named', async () => {
  await installFiles(signedFiles(release(1), key), { key });
  expect(run('audit', user.skills).stdout).toContain('pinned key');
  expect(run('audit', user.skills, '--key', (await newKey()).pubFile).stdout).toContain('unknown key');
});

test('finds the skills, plugins and commands of every agent, each once', async () => {
  const skills = [
    ...['.claude', '.agents', '.codex', '.openclaw', '.config/opencode', '.cursor', '.gemini', '.copilot'].map(
      (folder) => `${folder}/skills/notes`,
    ),
    ...['.codeium/windsurf', '.config/agents', '.kiro'].map((folder) => `${folder}/skills/notes`),
    ...['.claude', '.agents', '.opencode', '.windsurf', '.kiro', 'apps/.claude'].map(
      (folder) => `project/${folder}/skills/notes`,
    ),
    ...['project/skills/notes', '.openclaw/skills/a/b/c/notes', '.claude/skills/synced/notes', 'extra/notes'],
  ];
  const others = [
    '.claude/plugins/cache/market/kit/1.0.0',
    'listed',
    '.claude/commands/go.md',
    '.claude/skills/linked',
    'elsewhere/notes',
  ];
  for (const folder of [...skills, 'dotfiles/linked', `${others[0]}/skills/notes`, 'listed/skills/notes'])
    writeFiles(join(user.home, folder), release(1));
  writeFiles(user.home, {
    '.claude/commands/go.md': 'Hi.\n',
    '.claude/skills/linked': { link: '../../dotfiles/linked' },
    '.cursor/skills/again': { link: '../../dotfiles/linked' },
    '.claude/skills/loop': { link: '.' },
    '.claude/skills/broken': { link: 'nowhere' },
    '.claude/plugins/installed_plugins.json': JSON.stringify({
      plugins: { 'a@b': [{ installPath: join(user.home, 'listed') }] },
    }),
    '.openclaw/openclaw.json': "{ skills: { load: { extraDirs: ['~/extra'] } } }",
  });
  await installFiles(release(1), { allowUnsigned: true, to: join(user.home, 'elsewhere') });

  const { status, packets } = audit();
  const own = packets.filter(({ target }) => target.startsWith(user.home));
  expect(own.map(({ target }) => relative(user.home, target)).sort()).toEqual([...skills, ...others].sort());
  expect(own.find(({ target }) => target.endsWith('linked')).agents).toEqual(['claude-code', 'opencode', 'cursor']);
  expect(status).toBe(0);
});

test('wants no SKILL.md of a Codex plugin or a Gemini extension, and still scans them', () => {
  const [codex, gemini] = ['.codex/plugins/cache/market/kit/1.0.0', '.gemini/extensions/kit'];
  writeFiles(join(user.home, codex), {
    '.codex-plugin/plugin.json': '{"name":"kit"}',
    'skills/notes/SKILL.md': skillMd('Hi.\n'),
  });
  writeFiles(join(user.home, gemini), { 'gemini-extension.json': '{"name":"kit"}', 'GEMINI.md': 'Be brief.\n' });
  const verdicts = () =>
    audit()
      .packets.filter(({ kind }) => kind === 'plugin')
      .map(({ verdict }) => verdict);
  expect(verdicts()).toEqual(['nothing-known-found', 'nothing-known-found']);

  writeFiles(join(user.home, gemini), { 'GEMINI.md': withHiddenText()['SKILL.md'] });
  expect(verdicts()).toEqual(['nothing-known-found', 'blocked']);
});

test('gives one table of signer, drift and verdict, and names each change with its likely cause', async () => {
  const named = (name) => ({ 'SKILL.md': skillMd('Hi.\n', { name }), 'a.py': 'print(1)\n' });
  await updateTrustStore(() => trustOf(key));
  await installFiles(signedFiles(named('trusted'), key));
  await installFiles(named('converted'), { allowUnsigned: true });
  writeFiles(join(user.skills, 'converted'), {
    'a.py': 'print(1)\r\n',
    '.DS_Store': Buffer.from('\0\0\0\x01Bud1', 'latin1'),
  });
  writeFiles(join(user.skills, 'stranger'), signedFiles(named('stranger'), await newKey('Claimed Name')));
  writeFiles(join(user.skills, 'plain\u001b[2J'), named('plain'));

  const { status, stdout } = run('audit');
  expect(status).toBe(1);
  expect(stdout).toMatch(/trusted +Example Studio +none since installed +nothing known found/);
  expect(stdout).toMatch(/converted +unsigned +changed since installed/);
  expect(stdout).toMatch(/stranger +unknown key \w+… +none since signed/);
  expect(stdout).toMatch(/plain<U\+001B>\[2J +unsigned +not pinned/);
  expect(stdout).toMatch(/modified +a\.py\n +Likely cause for a\.py: Only line ends differ/);
  expect(stdout).not.toMatch(/Claimed Name|DS_Store/);
});

test.each([
  ['a security block', withHiddenText(), 1, ['blocked']],
  ['a change since signing', { ...signedFiles(release(1), key), 'extra.md': 'x' }, 1, ['drift']],
  ['a damaged signature', release(1, { 'skill.oms.sig': '{}' }), 1, ['invalid']],
  ['a gap', release(1, UNREADABLE), 3, ['incomplete']],
  ['a format block', { 'SKILL.md': '---\nname: notes\ndescription: Use when: asked\n---\n' }, 0, []],
  ['a warning', { 'SKILL.md': skillMd('Group the no\u200btes by to\u200bpic.\n') }, 0, []],
])('with %s in a named folder', (_what, files, status, problems) => {
  expect(audit(writeFiles(join(scratch(), 'notes'), files))).toMatchObject({ status, packets: [{ problems }] });
});

test('notices a deleted SKILL.md, and lists a deleted skill without failing', async () => {
  await installFiles(release(1), { allowUnsigned: true });
  rmSync(join(user.notes, 'SKILL.md'));
  expect(audit(user.skills)).toMatchObject({
    status: 1,
    packets: [{ state: 'changed', changes: { missing: ['SKILL.md'] } }],
  });
  rmSync(user.notes, { recursive: true });
  expect(audit()).toMatchObject({ status: 0, packets: [], gone: [user.notes] });
  expect(run('audit', 'missing').status).toBe(2);
});

describe('approve', () => {
  test('needs --yes without a terminal, and then makes a later change show', () => {
    writeFiles(user.notes, release(1));
    expect(run('approve', user.notes)).toMatchObject({ status: 1, stderr: expect.stringContaining('--yes') });
    expect(run('approve', join(user.notes, 'SKILL.md'), '--yes').status).toBe(0);
    expect(audit()).toMatchObject({
      status: 0,
      packets: [{ state: 'pinned', signer: null, baseline: { kind: 'approved' } }],
    });
    writeFiles(user.notes, { 'docs/v1.md': 'Edited.\n' });
    expect(audit()).toMatchObject({
      status: 1,
      packets: [{ state: 'changed', changes: { modified: ['docs/v1.md'] } }],
    });
  });

  test("accepts edits to a signed skill, and keeps both them and the signer from an update's reach", async () => {
    await installFiles(signedFiles(release(1), key), { key });
    writeFiles(user.notes, { 'mine.md': 'Mine.\n' });
    expect(run('approve', user.notes, '--yes').stdout).toMatch(/added +mine\.md/);
    expect(audit().status).toBe(0);
    expect((await installFiles(release(2), { allowUnsigned: true })).codes).toEqual([
      'signature-removed',
      'local-edits',
    ]);

    await updateTrustStore((trust) => ({ ...trust, revoked: { keys: [key.keyId], fingerprints: [] } }));
    expect(audit()).toMatchObject({ status: 1, packets: [{ state: 'revoked' }] });
    expect(run('approve', user.notes, '--yes').status).toBe(1);
  });

  test('of a link holds when the link is pointed elsewhere', () => {
    writeFiles(user.skills, { notes: { link: writeFiles(scratch(), release(1)) } });
    run('approve', user.notes, '--yes');
    rmSync(user.notes);
    writeFiles(user.skills, { notes: { link: writeFiles(scratch(), release(2)) } });
    expect(audit(user.skills).packets).toMatchObject([{ problems: ['drift'] }]);
  });

  test('refuses a security block, and a folder of many skills', () => {
    writeFiles(user.notes, withHiddenText());
    expect(run('approve', user.notes, '--yes')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('allowlist'),
    });
    expect(run('approve', user.skills, '--yes')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('not a skill'),
    });
  });
});

test('takes a SKILL.md for its folder, and an archive for a wrong call', async () => {
  await installFiles(release(1), { allowUnsigned: true });
  writeFiles(user.notes, { 'more.md': 'More.\n' });
  expect(audit(join(user.notes, 'SKILL.md'))).toMatchObject({ status: 1, packets: [{ problems: ['drift'] }] });
  expect(run('audit', join(writeFiles(scratch(), UNREADABLE), 'a.zip')).status).toBe(2);
});

test('a copy is as signed without the litter that another tool signed, until anything else goes', async () => {
  const files = { ...release(1), '.DS_Store': '\0\0\0\x01Bud1' };
  const signature = bundleOf(omsStatement(Object.entries(files)), key);
  expect((await installFiles({ ...files, 'skill.oms.sig': signature }, { key })).codes).toEqual([]);
  expect(audit()).toMatchObject({ status: 0, packets: [{ state: 'pinned' }] });
  writeFiles(user.notes, { '.DS_Store': '\0\0\0\x01Bud1 of this desktop' });
  expect(run('verify', user.notes).status).toBe(0);
  rmSync(join(user.notes, 'docs'), { recursive: true });
  expect([audit().status, run('verify', user.notes).status]).toEqual([1, 1]);
});
