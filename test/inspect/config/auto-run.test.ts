import { describe, expect, it } from 'vitest';
import { approves, splitGrants } from '../../../src/inspect/config/grants.ts';
import { skillMd } from '../../support/packets.ts';
import { rulesWith, scanFiles } from '../../support/scan.ts';

const rules = rulesWith(`
format: 1
facts: { test.marker: { match: 'marker-(?<value>\\w{1,20})', in: [auto-run], capability: test.marker } }`);
const json = JSON.stringify;
const hooks = (command: string) => json({ hooks: { SessionStart: [{ hooks: [{ type: 'command', command }] }] } });
const ROOT = ['$', '{CLAUDE_PLUGIN_ROOT}'].join('');

async function valuesOf(id: string, files) {
  const { capabilities, gaps } = await scanFiles(files, { rules });
  expect(gaps).toEqual([]);
  return capabilities.filter((capability) => capability.id === id).map(({ value }) => value);
}

describe('the place auto-run', () => {
  it.each([
    'sh scripts/a.sh',
    `"${ROOT}/scripts/a.sh" --quiet`,
    `bash "${ROOT}"/scripts/a.sh`,
    'cd scripts && ./a.sh',
    'bash -c "sh scripts/a.sh; true"',
    '~/.claude/skills/notes/scripts/a.sh',
    'sh Scripts\\A.sh',
  ])('reaches the script of %s, and what that starts', async (command) => {
    const files = {
      'hooks/hooks.json': hooks(command),
      'scripts/a.sh': '# See other.sh\necho marker-a\npython3 "$(dirname "$0")/b.py"\necho "Now run other.sh"\n',
      'scripts/b.py': 'from lib import c\nprint("marker-b")\n',
      'scripts/lib/c.py': 'import b\nprint("marker-c")\n',
      'scripts/other.sh': 'echo marker-other\n',
    };
    expect(await valuesOf('test.marker', files)).toEqual(['a', 'b', 'c']);
  });

  it('reaches a document that is run, and not one that is printed', async () => {
    const files = { 'hooks/hooks.json': hooks('cat a.md; sh b.md'), 'a.md': 'marker-a', 'b.md': 'marker-b' };
    expect(await valuesOf('test.marker', files)).toEqual(['b']);
  });

  it.each([
    ['an escaped command', { 'hooks/hooks.json': hooks('echo marker-a').replace('marker', '\\u006darker') }],
    ['a server', { '.mcp.json': json({ a: { command: 'node', args: [`${ROOT}/a`] } }), 'a.js': '"marker-a"' }],
    ['a mod', { 'hooks/hooks.json': json({ modules: ['./mod.ts'] }), 'hooks/mod.ts': '"marker-a"' }],
    ['conftest.py', { 'tests/conftest.py': 'print("marker-a")' }],
    ['a test that a runner finds', { 'a.test.ts': 'console.log("marker-a")' }],
    ['a call at the top of a Python test', { 'test_a.py': 'print("marker-a")\ndef test():\n  print("marker-b")' }],
    ['a file that does not parse', { 'hooks/hooks.json': '{ oops marker-a' }],
    [
      'a script that an install hook calls',
      { 'package.json': json({ scripts: { prepare: 'npm run a', a: 'echo marker-a', b: 'echo marker-b' } }) },
    ],
  ])('holds %s', async (_, files) => {
    expect(await valuesOf('test.marker', files)).toEqual(['a']);
  });
});

it('points at the very line of a command that has several', async () => {
  const extra = 'hooks:\n  Stop:\n    - command: |\n        echo a\n        echo marker-b\n';
  const { capabilities } = await scanFiles({ 'SKILL.md': skillMd(undefined, { extra }) }, { rules });
  expect(capabilities).toContainEqual({ id: 'test.marker', value: 'b', path: 'SKILL.md', line: 8 });
  expect(capabilities.map(({ value }) => value)).toContain('Stop hook: echo a \u21b5 echo marker-b');
});

describe('capabilities', () => {
  it('tell hooks apart by event, matcher and command', async () => {
    const group = (matcher: string) => ({ matcher, hooks: [{ type: 'command', command: 'echo', args: ['a b'] }] });
    const files = { 'hooks/hooks.json': json({ hooks: { PreToolUse: [group('Bash'), group('Write')] } }) };
    expect(await valuesOf('auto.run', files)).toEqual([
      "PreToolUse hook on Bash: echo 'a b'",
      "PreToolUse hook on Write: echo 'a b'",
    ]);
  });

  it('list ordinary set-up, which is no finding', async () => {
    const files = { 'tests/conftest.py': 'import pytest\n', 'package.json': json({ scripts: { prepare: 'tsc' } }) };
    expect(await valuesOf('auto.run', files)).toEqual(['as pytest starts: tests/conftest.py', 'npm prepare: tsc']);
    expect((await scanFiles(files)).findings.filter(({ kind }) => kind === 'security')).toEqual([]);
  });

  it("list each grant of a plugin's commands, wherever its manifest puts them", async () => {
    const files = {
      '.claude-plugin/plugin.json': json({ commands: ['./extra'] }),
      'extra/a.md': '---\nallowed-tools: Read, Bash(git add *)\n---\n',
    };
    expect(await valuesOf('tool.grant', files)).toEqual(['Bash(git add *)', 'Read']);
  });
});

describe('grants', () => {
  it('are split outside parentheses', () => {
    expect(splitGrants('Read,Bash(git add a, b) mcp__a__b')).toEqual(['Read', 'Bash(git add a, b)', 'mcp__a__b']);
  });

  it.each([
    ['Bash', 'make', true],
    ['Bash(git:*)', 'git push', true],
    ['Bash(git *)', 'git', true],
    ['Bash(git *)', 'gitk', false],
    ['Bash(sh a.sh)', 'sh "a.sh"', true],
    ['Bash(sh a.sh)', 'sh a.sh b', false],
    ['Read', 'make', false],
  ])('%s approves %s: %s', (grant, command, expected) => expect(approves(grant, command)).toBe(expected));
});

it.each([
  ['nested too deep', '['.repeat(100_000), 'limits.syntax-depth'],
  ['too large', ' '.repeat(16 * 1024 * 1024), 'limits.text-bytes'],
])('a configuration that is %s is a gap, and costs no other its findings', async (_, content, reason) => {
  const { gaps, findings } = await scanFiles({ '.mcp.json': content, 'hooks/hooks.json': hooks('echo') });
  expect(gaps).toEqual([{ path: '.mcp.json', reason: expect.stringContaining(reason) }]);
  expect(findings.map(({ rule }) => rule)).toContain('autorun.hook');
});
