import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { writeArchive } from '../../src/archive/write.ts';
import { skillsFolderOf } from '../../src/node/agents/agents.ts';
import { skillwax } from '../support/cli.ts';
import { becomeNewUser, contentsOf, release, UNREADABLE } from '../support/install.ts';
import { newKey, signedFiles } from '../support/keys.ts';
import { packetOf, scratch, skillMd, writeFiles } from '../support/packets.ts';

const key = await newKey();
let user = becomeNewUser();
beforeEach(() => {
  user = becomeNewUser();
});

const run = (...args) => skillwax(args, { cwd: user.project });
const folderOf = (files) => writeFiles(join(scratch(), 'notes'), files);
const POWERFUL = {
  'SKILL.md': skillMd('Status: !`git status`\n', { extra: 'allowed-tools: Bash(git status)\n' }),
  'get.sh': 'curl -O https://new.example.invalid/a.json\n',
};

describe('install', () => {
  test('takes an archive into a project, pins the key id given, and verify then knows it', () => {
    const bytes = writeArchive(packetOf(signedFiles(release(1), key)).files, { format: 'tar.gz', folderName: 'notes' });
    const archive = join(writeFiles(scratch(), { 'notes.tgz': bytes }), 'notes.tgz');
    expect(run('install', archive, '--agent', 'codex', '--project', '--key-id', key.keyId).status).toBe(0);
    expect(contentsOf(join(user.project, '.agents/skills/notes'))).toMatchObject(release(1));
    expect(run('verify', '.agents/skills/notes', '--format', 'json').json().packets[0].state).toBe('pinned');
  });

  test('shows signer, verdict, what runs unasked, what is pre-approved and the diff before it writes', () => {
    run('install', folderOf(release(1)), '--to=~/skills', '--allow-unsigned');
    const { stdout } = run('install', folderOf(POWERFUL), '--to=~/skills', '--allow-unsigned', '--accept-warnings');
    const inOrder = [
      'signer +Not signed',
      'scan +\\w',
      'runs unasked .*git status',
      'pre-approved Bash\\(git status\\)',
      'Compared with',
      '\\+ new.example.invalid',
      'Installed 2 files',
    ];
    expect(stdout).toMatch(new RegExp(inOrder.join('[\\s\\S]*')));
    expect(contentsOf(join(user.home, 'skills/notes'))).toEqual(POWERFUL);
  });

  test('without a terminal, exits 1 and names the flag that would give consent', () => {
    const { status, stderr, json } = run('install', folderOf(release(1)), '--to', user.skills, '--format', 'json');
    expect([status, stderr, contentsOf(user.skills)]).toEqual([1, expect.stringContaining('--allow-unsigned'), null]);
    expect(json()).toMatchObject({
      installed: false,
      location: user.notes,
      verification: { state: 'unsigned', passed: false },
      refusals: [{ code: 'unsigned', flag: '--allow-unsigned' }],
    });
  });

  test.each([
    [[], '--agent NAME, or --to'],
    [['--agent', 'nobody'], 'one of: claude-code'],
    [['--to', 'a', '--agent', 'codex'], 'cannot be used with'],
    [['--to', 'a', '--ref', 'v1'], '--ref needs a git URL'],
  ])('exits 2 on %j', (args, cause) => {
    expect(run('install', folderOf(release(1)), ...args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  });

  test.each([
    ['Claude Code', '.claude/skills', '.claude/skills'],
    ['codex', '.agents/skills', '.agents/skills'],
    ['openclaw', '.openclaw/skills', 'skills'],
    ['opencode', '.config/opencode/skills', '.opencode/skills'],
    ['cursor', '.cursor/skills', '.agents/skills'],
    ['gemini', '.gemini/skills', '.agents/skills'],
    ['github-copilot', '.copilot/skills', '.agents/skills'],
    ['windsurf', '.codeium/windsurf/skills', '.windsurf/skills'],
    ['amp', '.config/agents/skills', '.agents/skills'],
    ['kiro', '.kiro/skills', '.kiro/skills'],
  ])('knows the folders of %s', (agent, forUser, forProject) => {
    expect(skillsFolderOf(agent, 'user')).toBe(join(user.home, forUser));
    expect(relative('.', skillsFolderOf(agent, 'project'))).toBe(join(forProject));
  });
});

describe('diff', () => {
  const [old, now] = [folderOf(signedFiles(release(1), key)), folderOf(POWERFUL)];

  test('prints what differs, and exits 1 for that only with --exit-code', () => {
    const { status, stdout } = run('diff', old, now);
    expect(status).toBe(0);
    for (const line of [
      /signer +\+ no usable signature/,
      /runs unasked \+ .*git status/,
      /hosts +\+ new\.example\.invalid +get\.sh:1/,
      /removed +docs\/v1\.md/,
    ]) {
      expect(stdout).toMatch(line);
    }
    expect([run('diff', old, now, '--exit-code').status, run('diff', old, old, '--exit-code').status]).toEqual([1, 0]);
  });

  test('writes JSON and HTML, and exits 3 when a side has a gap', () => {
    const broken = folderOf(release(1, UNREADABLE));
    const { status, json } = run('diff', old, broken, '--format', 'json');
    expect([status, json()]).toMatchObject([3, { schemaVersion: 1, identical: false, files: { added: ['a.zip'] } }]);
    run('diff', old, now, '--format', 'html', '--output', 'diff.html');
    expect(readFileSync(join(user.project, 'diff.html'), 'utf8')).toContain('new.example.invalid');
  });
});
