import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { registration } from '../../../src/node/agents/hook-registration.ts';
import { applyChange, planChange } from '../../../src/node/agents/hook-settings.ts';
import { skillwax } from '../../support/cli.ts';
import { becomeNewUser, withHiddenText } from '../../support/install.ts';
import { writeFiles } from '../../support/packets.ts';

let user = becomeNewUser();
let file = '';
beforeEach(() => {
  user = becomeNewUser();
  file = join(writeFiles(join(user.home, '.claude'), {}), 'settings.json');
});

const plan = (isWanted, agent = 'claude-code') => planChange(file, registration(agent, file, isWanted));
const text = () => readFileSync(file, 'utf8');
const THEIRS = { type: 'command', command: 'other-tool check' };
const SETTINGS = {
  env: { NAME: 'marker' },
  hooks: { PreToolUse: [{ matcher: 'Bash', hooks: [THEIRS] }], Stop: [] },
  model: 'x',
};

test.skipIf(process.platform === 'win32')(
  'the installed command answers an event, even without the variables of the shell',
  () => {
    writeFiles(user.notes, withHiddenText());
    writeFileSync(file, JSON.stringify(SETTINGS));
    const { stdout } = skillwax(['hook', 'install']);
    expect(stdout).toMatch(/\+ hooks\.PreToolUse\[1\][\s\S]*\+ hooks\.UserPromptExpansion\[0\]/);
    expect(stdout).not.toContain('marker');
    const { PreToolUse, UserPromptExpansion } = JSON.parse(text()).hooks;
    expect(PreToolUse).toEqual([
      SETTINGS.hooks.PreToolUse[0],
      { matcher: 'Skill|Agent|Task', ...UserPromptExpansion[0] },
    ]);

    const { command } = UserPromptExpansion[0].hooks[0];
    const input = JSON.stringify({ hook_event_name: 'UserPromptExpansion', command_name: 'notes', cwd: user.project });
    const run = (line) => spawnSync('/bin/sh', ['-c', line], { input, env: { HOME: user.home }, encoding: 'utf8' });
    expect(command).toContain(user.state);
    expect(JSON.parse(run(command).stdout).decision).toBe('block');
    expect(run(command.replace('cli.js', 'moved.js')).status).toBe(2);
    expect(skillwax(['hook', 'uninstall']).stdout).toContain('- hooks.PreToolUse[1]');
    expect(JSON.parse(text())).toEqual(SETTINGS);
  },
);

test.each([
  ['two spaces', `${JSON.stringify(SETTINGS, null, 2)}\n`],
  ['tabs', JSON.stringify(SETTINGS, null, '\t')],
  ['CRLF and a byte-order mark', `\ufeff${JSON.stringify(SETTINGS, null, 4).replaceAll('\n', '\r\n')}\r\n`],
  ['a comment and a number that JSON would round', '{\n  // Mine.\n  "n": 12345678901234567890\n}\n'],
])('installing twice and uninstalling gives back a file with %s', async (_what, original) => {
  writeFileSync(file, original);
  await applyChange(plan(true));
  expect([text().match(/hook claude-code/g).length, plan(true).steps]).toEqual([3, []]);
  await applyChange(plan(false));
  expect(text()).toBe(original);
});

test('replaces the command of an earlier place, and keeps a neighbour in its group', async () => {
  const stale = { type: 'command', command: 'skillwax hook claude-code' };
  writeFileSync(file, JSON.stringify({ hooks: { PreToolUse: [{ matcher: 'Skill', hooks: [stale, THEIRS] }] } }));
  await applyChange(plan(true));
  expect(JSON.parse(text()).hooks.PreToolUse.map(({ hooks }) => hooks)).toEqual([
    [THEIRS],
    [{ type: 'command', command: expect.stringContaining('cli.js'), onFailure: 'block' }],
  ]);
});

test.each([
  ['{\n "a": 1\n "b": 2 }', 'settings.json:3: not valid JSON (comma expected)'],
  ['[]', 'does not hold a JSON object'],
  ['{"hooks": []}', '"hooks" is not an object'],
  ['{"hooks": {"PreToolUse": {}}}', 'is not a list'],
  ['{"hooks": {}, "hooks": {}}', 'appears twice'],
  [Buffer.from('\ufeff{}', 'utf16le'), 'not UTF-8'],
])('refuses unusable settings %#', (content, cause) => {
  writeFileSync(file, content);
  expect(() => plan(true)).toThrow(cause);
});

test('keeps a linked file a link, and does not overwrite an edit made meanwhile', async () => {
  writeFiles(user.home, { 'dotfiles.json': '{}', '.claude/settings.json': { link: '../dotfiles.json' } });
  await applyChange(plan(true));
  expect(lstatSync(file).isSymbolicLink()).toBe(true);
  const change = plan(false);
  writeFileSync(file, '{"a":1}');
  await expect(applyChange(change)).rejects.toThrow('was changed meanwhile');
});

test("--dry-run writes nothing, and --project writes the project's local settings", () => {
  skillwax(['hook', 'install', '--dry-run']);
  skillwax(['hook', 'install', '--project'], { cwd: user.project });
  expect([existsSync(file), existsSync(join(user.project, '.claude/settings.local.json'))]).toEqual([false, true]);
});

test("sets OpenClaw's policy to a command that runs with no other environment, and never replaces another", async () => {
  await applyChange(plan(true, 'openclaw'));
  const { command, args, env } = JSON.parse(text()).security.installPolicy.exec;
  const input = JSON.stringify({ protocolVersion: 1, sourcePath: writeFiles(user.notes, withHiddenText()) });
  expect(JSON.parse(spawnSync(command, args, { env, input }).stdout).reason).toContain('blocking security finding');
  expect(plan(true, 'openclaw').steps).toEqual([]);
  expect(JSON.parse(plan(false, 'openclaw').after)).toEqual({});

  writeFileSync(file, '{"security":{"installPolicy":{"enabled":true,"exec":{"command":"/opt/other"}}}}');
  expect(() => plan(true, 'openclaw')).toThrow('another install policy');
  expect(plan(false, 'openclaw').steps).toEqual([]);
});
