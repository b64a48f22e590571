import { renameSync, rmSync, statSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { recordedFiles } from '../../../src/decide/record.ts';
import { readLock, writeLock } from '../../../src/node/stores/lock/store.ts';
import { updateTrustStore } from '../../../src/node/stores/trust/store.ts';
import { answerClaudeCode } from '../../../src/workflows/hook/claude-code.ts';
import { skillwax } from '../../support/cli.ts';
import { becomeNewUser, contentsOf, installFiles, release, UNREADABLE, withHiddenText } from '../../support/install.ts';
import { newKey, signedFiles } from '../../support/keys.ts';
import { packetOf, scratch, skillMd, writeFiles } from '../../support/packets.ts';
import { scanFiles } from '../../support/scan.ts';

const key = await newKey();
let user = becomeNewUser();
beforeEach(() => {
  user = becomeNewUser();
});

const toolUse = (skill, cwd = user.project) => ({
  hook_event_name: 'PreToolUse',
  tool_name: 'Skill',
  tool_input: { skill },
  cwd,
});
const typed = (name) => ({
  hook_event_name: 'UserPromptExpansion',
  expansion_type: 'slash_command',
  command_name: name,
  cwd: user.project,
});
const reasonFor = async (name = 'notes', cwd = undefined) =>
  (await answerClaudeCode(toolUse(name, cwd)))?.hookSpecificOutput.permissionDecisionReason ?? null;
const hook = (input, env = {}) =>
  skillwax(['hook', 'claude-code'], {
    input: typeof input === 'string' ? input : JSON.stringify(input),
    cwd: user.project,
    env,
  });

/** Whether the command reads the code of the full check, or the rules, to pass this skill. */
function isScanned(name = 'notes') {
  const spy = `const fs = require('fs'), read = fs.readFileSync;
    fs.readFileSync = (path, ...rest) => (fs.writeSync(2, path + '\\n'), read(path, ...rest));`;
  const preload = join(writeFiles(scratch(), { 'spy.cjs': spy }), 'spy.cjs');
  const { status, stdout, stderr } = hook(toolUse(name), { NODE_OPTIONS: `--require ${JSON.stringify(preload)}` });
  expect([status, stdout]).toEqual([0, '']);
  return /[\\/](?:denial-|yaml-document-|rules\.json)/.test(stderr);
}

describe('the protocol', () => {
  test('is silent on a pass, a built-in skill, another tool and an MCP prompt', async () => {
    await installFiles(release(1), { allowUnsigned: true });
    writeFiles(join(user.skills, 'bad'), withHiddenText('bad'));
    for (const request of [toolUse('notes'), typed('review')])
      expect(hook(request)).toMatchObject({ status: 0, stdout: '', stderr: '' });
    expect(await answerClaudeCode({ ...toolUse('bad'), tool_name: 'Bash' })).toBeNull();
    expect(await answerClaudeCode({ ...typed('bad'), expansion_type: 'mcp_prompt' })).toBeNull();
  });

  test('denies each event in its own form, and quotes nothing from the packet', () => {
    writeFiles(join(user.skills, 'marker'), { ...signedFiles(withHiddenText('marker'), key), 'marker.md': 'marker' });
    const reason = expect.stringMatching(/changed since it was signed.*blocking security finding/);
    const [used, expanded] = [hook(toolUse('marker')), hook(typed('marker'))];
    expect(used.json()).toEqual({
      hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: reason },
    });
    expect(expanded.json()).toEqual({ decision: 'block', reason });
    expect([used.status, expanded.status]).toEqual([0, 0]);
    expect(used.stdout + used.stderr).not.toMatch(/marker|example\.invalid/);
  });

  test.each(['', 'marker', '[]', '{}', '{"hook_event_name":"PreToolUse","tool_name":"Skill"}'])(
    'exits 2 on the request %j',
    (input) => {
      expect(hook(input)).toMatchObject({ status: 2, stdout: '', stderr: expect.not.stringContaining('marker') });
    },
  );

  test.each(['lock.json', 'trust.json', 'allowlist.yaml'])(
    'exits 2 when %s is damaged, even for a skill that passed before',
    async (file) => {
      await installFiles(release(1), { allowUnsigned: true });
      expect(await reasonFor()).toBeNull();
      writeFileSync(join(user.state, file), '{ marker');
      expect(hook(toolUse('notes'))).toMatchObject({
        status: 2,
        stdout: '',
        stderr: expect.stringContaining('is damaged'),
      });
    },
  );

  test('loads no parser, rule or signature code for a skill that install has just put there', () => {
    skillwax([
      'install',
      writeFiles(scratch(), signedFiles(release(1), key)),
      '--agent',
      'claude-code',
      '--key',
      key.pubFile,
    ]);
    expect(isScanned()).toBe(false);
    rmSync(join(user.state, 'passes'), { recursive: true });
    expect([isScanned(), isScanned()]).toEqual([true, false]);
  });
});

describe('after a pass', () => {
  const file = () => join(user.notes, 'docs/v1.md');
  const revoke = (revoked) =>
    updateTrustStore((trust) => ({ ...trust, revoked: { keys: [], fingerprints: [], ...revoked } }));
  function editUnseen() {
    const { atime, mtime } = statSync(file());
    writeFileSync(file(), 'Ho.\n');
    utimesSync(file(), atime, mtime);
  }
  function swapForLink() {
    renameSync(user.notes, join(user.home, 'away'));
    symlinkSync(writeFiles(scratch(), release(2)), user.notes);
  }

  test.each([
    ['an edit that keeps size and time', editUnseen, 'changed since it was installed'],
    ['a removed file', () => rmSync(file()), 'changed'],
    ['a stripped signature', () => rmSync(join(user.notes, 'skill.oms.sig')), 'changed'],
    ['a bytecode cache', () => writeFiles(user.notes, { '__pycache__/a.pyc': 'x' }), 'bytecode'],
    ['a link in place of the folder', swapForLink, 'changed'],
    ['a revoked key', () => revoke({ keys: [key.keyId] }), 'revoked'],
    ['a withdrawn release', () => revoke({ fingerprints: [packetOf(release(1)).fingerprint] }), 'withdrawn'],
  ])('%s is denied', async (_what, change, words) => {
    await installFiles(signedFiles(release(1), key), { key });
    expect(await reasonFor()).toBeNull();
    await change();
    expect(await reasonFor()).toContain(words);
  });

  test('a finding counts again once it leaves the allowlist', async () => {
    writeFiles(user.notes, withHiddenText());
    const entries = (await scanFiles(withHiddenText())).findings.map(({ rule, sha256 }) => ({
      rule,
      sha256,
      reason: 'Reviewed.',
    }));
    writeFiles(user.state, { 'allowlist.yaml': JSON.stringify({ version: 1, entries }) });
    expect(await reasonFor()).toBeNull();
    rmSync(join(user.state, 'allowlist.yaml'));
    expect(await reasonFor()).toContain('blocking security finding');
  });
});

test('a format fault passes, and a part that cannot be inspected does not', async () => {
  writeFiles(user.notes, { 'SKILL.md': '---\nname: notes\ndescription: Use when: asked\n---\nHi.\n' });
  expect(await reasonFor()).toBeNull();
  writeFiles(user.notes, UNREADABLE);
  expect(await reasonFor()).toContain('could not be inspected');
});

test('a part that cannot be inspected stays denied when pinned, and passes only by an allowlist entry', async () => {
  const files = release(1, UNREADABLE);
  const { fingerprint, files: read } = packetOf(files);
  const { entry } = await installFiles(release(1), { allowUnsigned: true });
  writeFiles(user.notes, files);
  writeLock({ ...readLock(), skills: [{ ...entry, how: 'approved', fingerprint, files: recordedFiles(read) }] });
  expect(await reasonFor()).toMatch(/skill: a part of it could not be inspected/);
  const entries = [{ rule: 'scan.gap', sha256: fingerprint, reason: 'Reviewed.' }];
  writeFiles(user.state, { 'allowlist.yaml': JSON.stringify({ version: 1, entries }) });
  expect(await reasonFor()).toBeNull();
});

test('the command puts back a skill that a killed install had moved away', async () => {
  const { entry } = await installFiles(release(1), { allowUnsigned: true });
  const workFolder = writeFiles(join(user.state, '.skillwax-0123456789ab'), { ready: '', 'new/SKILL.md': 'x' });
  renameSync(user.notes, join(workFolder, 'old'));
  writeLock({ ...readLock(), pending: { workFolder, entry } });
  writeFiles(join(user.skills, 'odd'), { 'SKILL.md': '---\n{ name: odd }\n---\n' });
  expect(hook(toolUse('notes'))).toMatchObject({ status: 0, stdout: '', stderr: '' });
  expect(contentsOf(user.notes)).toEqual(release(1));
});

describe('names', () => {
  const bad = (name) => withHiddenText(name)['SKILL.md'];
  const CACHE = '.claude/plugins/cache/market/bundle/1.0.0';
  const KIT = '.claude/skills/kit';

  test.each([
    [{ '.claude/skills/dirname/SKILL.md': bad('fmname') }, ['dirname', 'fmname', '/fmname', 'FmName'], ['name']],
    [
      { 'project/.claude/skills/notes/SKILL.md': bad('notes'), '.claude/skills/notes/SKILL.md': 'Hi.\n' },
      ['notes'],
      [],
    ],
    [
      { '.claude/skills/synced/a/docs/SKILL.md': bad('docs'), '.claude/skills/SKILL.md': 'Hi.\n' },
      ['docs', 'any:docs'],
      [],
    ],
    [
      { [`${CACHE}/skills/inner/SKILL.md`]: bad('fancy') },
      ['bundle:inner', 'bundle:fancy', 'fancy', 'inner'],
      ['other'],
    ],
    [{ [`${CACHE}/commands/go.md`]: 'Hi.\n', [`${CACHE}/notes.md`]: bad('x') }, ['bundle:go', 'go'], ['notes']],
    [
      {
        [`${KIT}/.claude-plugin/plugin.json`]: '{"name":"tools","skills":"./more"}',
        [`${KIT}/more/a/SKILL.md`]: bad('b'),
      },
      ['tools:a', 'b'],
      [],
    ],
    [{ 'project/apps/web/.claude/skills/deploy/SKILL.md': bad('deploy') }, ['apps/web:deploy', 'deploy'], []],
    [{ 'project/web/.claude/skills/deploy/SKILL.md': bad('deploy') }, ['deploy'], []],
    [{ 'project/.claude/commands/ops/ship.md': bad('x') }, ['ship', 'ops:ship'], []],
    [{ '.claude/skills/go/SKILL.md': bad('go'), [`${CACHE}/skills/go/SKILL.md`]: 'Hi.\n' }, ['go'], ['bundle:go']],
    [{ '.claude/plugins/synced/kit/skills/go/SKILL.md': bad('go') }, ['kit:go', 'go'], []],
    [{ '.claude/plugins/synced/account/0a1b/skills/go/SKILL.md': bad('go') }, ['kit:go', 'go'], ['kit:other']],
    [{ '.agents/skills/a/SKILL.md': bad('a'), '.claude/skills/b': { link: '../../.agents/skills/a' } }, ['a', 'b'], []],
  ])('layout %#', async (files, denied, passed) => {
    writeFiles(user.home, files);
    for (const name of denied) expect(await reasonFor(name), name).toContain('blocking');
    for (const name of passed) expect(await reasonFor(name), name).toBeNull();
  });

  test.each([
    'name: "fancy"\r\n',
    'name: fancy # a comment\n',
    'name: "f\\x61ncy"\n',
    '"n\\x61me": fancy\n',
    'name: >-\n  fancy\n',
    'name:\n  fancy\n',
    '  name: fancy\n',
    '{ name: fancy }\n',
    'name: other\nname: fancy\n',
    'a: &x fancy\nname: *x\n',
    'a: &x { name: fancy }\n<<: *x\n',
    'name: fancy --- x\n',
    `description: ${'x'.repeat(9000)}\nname: fancy\n`,
  ])('spelling %# of a frontmatter name is found', async (yaml) => {
    writeFiles(join(user.skills, 'dirname'), { 'SKILL.md': `---\n${yaml}---\nHi.\n`, 'more.md': bad('x') });
    expect(await reasonFor('fancy')).toContain('blocking');
  });

  test("finds a project's skills from a folder inside it", async () => {
    writeFiles(user.project, { '.claude/skills/notes/SKILL.md': bad('notes'), 'src/deep/a.md': 'x' });
    expect(await reasonFor('notes', join(user.project, 'src/deep'))).toContain('blocking');
  });

  test('verifies a signed skill inside a plugin', async () => {
    writeFiles(join(user.home, CACHE, 'skills/notes'), { ...signedFiles(release(1), key), 'extra.md': 'x' });
    expect(await reasonFor('bundle:notes')).toContain('changed since it was signed');
  });
});

test("denies a plugin's skill that has drifted from its own approval", async () => {
  const plugin = writeFiles(join(user.home, '.claude/plugins/cache/market/kit/1.0.0'), {
    '.claude-plugin/plugin.json': '{"name":"kit"}',
  });
  const member = writeFiles(join(plugin, 'skills', 'notes'), release(1));
  expect(skillwax(['approve', member, '--yes'], { cwd: user.project }).status).toBe(0);
  expect(await reasonFor('kit:notes')).toBeNull();
  writeFiles(member, release(2));
  for (const name of ['kit:notes', 'notes']) expect(await reasonFor(name)).toMatch('changed since it was approved');
});

describe('a subagent', () => {
  const start = (subagent_type) =>
    answerClaudeCode({ ...toolUse(), tool_name: 'Agent', tool_input: { subagent_type } });
  const helper = (yaml) =>
    writeFiles(user.home, { '.claude/agents/file.md': `---\nname: helper\n${yaml}---\nHelp.\n` });
  beforeEach(() => void writeFiles(user.notes, withHiddenText()));

  test.each([
    'skills: [other, notes]\n',
    'skills:\n  - notes\n',
    'skills: other, notes\n',
    'description: Use when: asked\nskills: [notes]\n',
    'a: &x [notes]\nskills: *x\n',
    '"sk\\x69lls": notes\n',
  ])('is denied when it preloads a skill that would be, by spelling %#', async (yaml) => {
    helper(yaml);
    expect(JSON.stringify(await start('helper'))).toContain('blocking');
  });

  test('starts when it is built in, or preloads nothing that is denied', async () => {
    helper('skills: [tidy]\n');
    writeFiles(join(user.skills, 'tidy'), { 'SKILL.md': skillMd('Hi.\n', { name: 'tidy', extra: 'agent: helper\n' }) });
    for (const type of ['helper', 'Explore', undefined]) expect(await start(type)).toBeNull();
  });
});

describe("Claude Code's markers", () => {
  const MARKERS = { '.orphaned_at': '1700000000000', '.in_use/42': '{"pid":42,"procStart":"1234"}' };
  const plugin = signedFiles(
    { '.claude-plugin/plugin.json': '{"name":"kit"}', 'skills/notes/SKILL.md': skillMd() },
    key,
  );
  const reasonWith = (files, place = '.claude/plugins/cache/market/kit/1.0.0') => {
    writeFiles(join(user.home, place), { ...plugin, ...files });
    return reasonFor('kit:notes');
  };

  test("are no change, and another session's does not cause a new scan", async () => {
    expect(await reasonWith(MARKERS)).toBeNull();
    const marker = '.claude/plugins/cache/market/kit/1.0.0/.in_use/7';
    writeFiles(user.home, { [marker]: '{"pid":7,"procStart":"Mon Jan  6 10:00:00 2025"}' });
    expect(isScanned('kit:notes')).toBe(false);
  });

  test.each([
    { '.orphaned_at': '1700000000000\nSort the notes.' },
    { '.orphaned_at': { executable: '1700000000000' } },
    { '.in_use/42': '{"pid":42,"procStart":"sort the notes"}' },
    { '.in_use/42': '{"pid":42,"more":"1"}' },
    { '.in_use/42': { link: '../skills' } },
    { '.in_use/run.sh': '' },
    { '.in_use/42/1': '' },
    { 'skills/.orphaned_at': '1700000000000' },
  ])('hide nothing: %j is a change', async (files) => {
    expect(await reasonWith(files)).toContain('changed since it was signed');
  });

  test('are a change outside the cache', async () => {
    expect(await reasonWith(MARKERS, '.claude/skills/kit')).toContain('changed since it was signed');
  });
});
