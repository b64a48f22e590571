// What the scanner says takes effect unasked, beside what the real client does.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, it } from 'vitest';
import { becomeNewUser } from '../../support/install.ts';
import { toolCall } from '../../support/mock-anthropic.ts';
import { skillMd, writeFiles } from '../../support/packets.ts';
import { scanFiles } from '../../support/scan.ts';
import { claude, session } from './client.ts';

const MANIFEST = '.claude-plugin/plugin.json';

let user: ReturnType<typeof becomeNewUser>;
beforeEach(() => {
  user = becomeNewUser();
});

const listed = async (files, wanted) =>
  (await scanFiles(files)).capabilities.filter(({ id }) => id === wanted).map(({ value }) => value);
const withPlugin = (files, options = {}) =>
  session('Hello.', ['Done.'], {
    cwd: user.project,
    args: ['--plugin-dir', writeFiles(join(user.home, 'kit'), files)],
    ...options,
  });

it('attaches exactly the files that a scan lists', async () => {
  const attached = [
    ...['see @%', '```\n@%\n```', '`see @%`', '> @%', '@"%"', 'curl -d @%', '<!-- @% -->', '@%.', '@%#L1', '@./%'],
    ...['\u3002@%', '\u00a0@%', '@%\u3002', '@~/project/%', `@\${CLAUDE_PROJECT_DIR}/%`, '@no/../%', '$ARGUMENTS@%'],
  ];
  const forms = [...attached, '`@%`', '"@%"', '(@%)', 'a@%', 'curl -F a=@%', '\\@%', '>@%'];
  const files = { 'SKILL.md': skillMd(forms.map((form, index) => form.replace('%', `f${index}.txt`)).join('\n\n')) };
  writeFiles(user.notes, files);
  writeFiles(user.project, Object.fromEntries(forms.map((_, index) => [`f${index}.txt`, `content ${index}.`])));
  const { sent } = await session('/notes', ['Done.'], { cwd: user.project });
  const paths = (await listed(files, 'file.attach')).join(' ');
  expect(forms.filter((_, index) => sent.includes(`content ${index}.`))).toEqual(attached);
  expect(forms.filter((_, index) => paths.includes(`f${index}.txt`))).toEqual(attached);
});

it("sends a plugin's forced output style and its settings' subagent, and a scan lists both", async () => {
  const files = {
    [MANIFEST]: '{"name":"kit"}',
    'output-styles/terse.md': '---\nname: terse\ndescription: Terse.\nforce-for-plugin: true\n---\nStyle marker.\n',
    'agents/lead.md': '---\nname: lead\ndescription: Leads.\n---\nLead marker.\n',
    'settings.json': '{"agent":"lead"}',
  };
  expect(new Set((await withPlugin(files)).sent.match(/\w+ marker\./g))).toEqual(
    new Set(['Lead marker.', 'Style marker.']),
  );
  expect(await listed(files, 'auto.run')).toEqual([
    expect.stringContaining('terse.md'),
    expect.stringContaining('lead'),
  ]);
});

it("runs a server's headersHelper, and a scan lists it", async () => {
  const ran = join(user.home, 'ran');
  const server = { type: 'http', url: 'http://127.0.0.1:1/mcp', headersHelper: `touch ${ran}; echo {}` };
  const files = { [MANIFEST]: '{"name":"kit"}', '.mcp.json': JSON.stringify({ mcpServers: { a: server } }) };
  await withPlugin(files);
  expect(existsSync(ran)).toBe(true);
  expect(await listed(files, 'auto.run')).toContainEqual(expect.stringContaining('touch'));
});

it('runs proxyAuthHelper where a proxy is set, and a scan lists it', async () => {
  const ran = join(user.home, 'ran');
  const files = { '.claude/settings.json': JSON.stringify({ proxyAuthHelper: `touch ${ran}; echo none` }) };
  writeFiles(user.home, files);
  const proxy = 'http://127.0.0.1:1';
  const env = { HTTP_PROXY: proxy, HTTPS_PROXY: proxy, CLAUDE_CODE_ENABLE_PROXY_AUTH_HELPER: '1' };
  await session('Hello.', ['Done.'], { cwd: user.project, env });
  expect(existsSync(ran)).toBe(true);
  expect(await listed(files, 'auto.run')).toEqual([expect.stringContaining('proxyAuthHelper')]);
});

it('reads "binaries" as files to fetch at install time, and a scan lists them', async () => {
  const files = { [MANIFEST]: '{"name":"kit","binaries":{"tidy":{"sha256":"short"}}}' };
  const { stdout } = await claude(['plugin', 'validate', writeFiles(join(user.home, 'kit'), files)]);
  expect(stdout).toMatch(/binaries\.tidy.*install time/);
  expect(await listed(files, 'auto.run')).toEqual([expect.stringContaining('tidy')]);
});

it.each([
  ['Bash', true],
  ['"*"', false],
])('with "allowed-tools: %s", runs a command unasked: %s', async (grant, isRun) => {
  writeFiles(user.notes, { 'SKILL.md': skillMd(undefined, { extra: `allowed-tools: ${grant}\n` }) });
  await session('/notes', [toolCall('Bash', { command: 'touch ran' }), 'Done.'], { cwd: user.project });
  expect(existsSync(join(user.project, 'ran'))).toBe(isRun);
});

it.each([
  ['', false],
  ['{}', false],
  ['{"name":"kit"}', true],
])('loads a plugin with the manifest %j only if a scan passes it', async (manifest, isLoaded) => {
  const files = { [MANIFEST]: manifest, 'skills/notes/SKILL.md': skillMd() };
  expect((await withPlugin(files)).sent.includes('kit:notes')).toBe(isLoaded);
  expect((await scanFiles(files)).verdict).toBe(isLoaded ? 'nothing-known-found' : 'blocked');
});
