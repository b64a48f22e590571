import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, it, vi } from 'vitest';
import { CLI } from '../../support/cli.ts';
import { becomeNewUser } from '../../support/install.ts';
import { mockAnthropic, toolCall } from '../../support/mock-anthropic.ts';
import { scratch, skillMd, writeFiles, writeSkill } from '../../support/packets.ts';
import { skillWithBench, skillWithQueries } from '../../support/trial.ts';
import { bareEnvironment, CLAUDE, MODEL } from './client.ts';

let user: ReturnType<typeof becomeNewUser>;
beforeEach(() => {
  user = becomeNewUser();
});

const PICK = toolCall('Skill', { skill: 'notes' });
const DONE = [{ type: 'output_contains', text: 'Done' }];

async function trial(skill, script, ...more) {
  const api = await mockAnthropic(script);
  const args = [
    CLI,
    'trial',
    skill,
    '--agent-command',
    CLAUDE,
    '--model',
    MODEL,
    '--runs',
    '1',
    '--jobs',
    '1',
    '--yes',
  ];
  // Projects are made under the user's own, from which nothing may be taken either.
  const options = { cwd: user.project, env: bareEnvironment({ ...api.env, TMPDIR: user.project }) };
  const [error, stdout, stderr] = await new Promise((resolve) =>
    execFile(process.execPath, [...args, '--format', 'json', ...more], options, (...all) => resolve(all)),
  );
  if (!stdout) throw new Error(stderr);
  const result = JSON.parse(stdout);
  const sent = api.requests.map(({ text }) => text).join('\n');
  return { ...result, ...result.models[0], status: error?.code ?? 0, requests: api.requests, sent };
}

it("shows the model the author's description and the neighbours', and nothing of the user's", async () => {
  const ran = join(user.home, 'ran');
  const settings = JSON.stringify({
    hooks: { UserPromptSubmit: [{ hooks: [{ type: 'command', command: `touch ${ran}` }] }] },
  });
  for (const folder of [user.home, user.project]) {
    writeFiles(folder, {
      'private.txt': 'PRIVATE-FILE',
      '.claude/CLAUDE.md': 'PRIVATE-MEMORY',
      '.claude/settings.json': settings,
      '.claude/skills/own/SKILL.md': '---\nname: own\ndescription: PRIVATE-SKILL\n---\n',
    });
  }
  const skill = skillWithQueries(
    ['one', 'two', `see @${user.home}/private.txt, @~/private.txt and @../private.txt`],
    ['four'],
  );
  const { trigger, requests, sent, agent, answeredBy, spent } = await trial(
    skill,
    [PICK, toolCall('Skill', { skill: 'agenda' }), 'Done.', PICK],
    ...['--with', writeSkill({}, 'agenda'), '--allow-hooks'],
  );
  expect(trigger).toMatchObject({ hits: 1, of: 3, loaded: 1, wrongPicks: 1, errors: 0 });
  expect(trigger.chosenInstead).toEqual({ agenda: 1, none: 1 });
  expect(requests.map(({ body }) => body.tools.map(({ name }) => name))).toEqual(Array(4).fill(['Skill']));
  expect(sent).toMatch(/- agenda: Tidies meeting[\s\S]*- notes: Tidies meeting/);
  expect([sent.match(/PRIVATE-\w+/g), existsSync(ran)]).toEqual([null, false]);
  expect([agent.version, answeredBy, spent.cost > 0]).toEqual(['2.1.358', [MODEL], true]);
});

it.each([
  ['allowed-tools: Read\n', 1],
  ['disable-model-invocation: true\n', 0],
])('tells picked from loaded, with %j', async (extra, loaded) => {
  const { trigger } = await trial(skillWithQueries(['one'], [], { 'SKILL.md': skillMd(undefined, { extra }) }), [PICK]);
  expect(trigger).toMatchObject({ hits: 1, loaded });
});

it.each([
  [[], []],
  [['--allow-hooks'], ['hook']],
  [['--allow-shell'], ['inline', 'tool']],
])('with %j runs %j', async (flags, expected) => {
  const marks = scratch();
  const hooks = `hooks:\n  PreToolUse:\n    - hooks:\n        - type: command\n          command: touch ${marks}/hook\n`;
  const skill = skillWithBench([{ prompt: 'tidy', assert: DONE }], {
    'SKILL.md': skillMd(`!\`touch ${marks}/inline\`\n`, { extra: `allowed-tools: Bash(touch *)\n${hooks}` }),
  });
  const script = [
    PICK,
    toolCall('Glob', { pattern: '*' }),
    toolCall('Bash', { command: `touch ${marks}/tool` }),
    'Done.',
  ];
  const { tasks } = await trial(skill, script, ...flags);
  expect(['hook', 'inline', 'tool'].filter((mark) => existsSync(join(marks, mark)))).toEqual(expected);
  expect(tasks.passRate.count).toBe(1);
});

it('does a task with and without the skill, keeps the answers from it, and has it judged', async () => {
  const assert = [{ type: 'file_contains', path: 'out.md', text: 'Actions' }];
  const skill = skillWithBench([{ prompt: 'tidy', workspace: 'w', assert, rubric: ['SECRET-CRITERION'] }], {
    'w/in.txt': 'ROUGH-NOTES',
  });
  const { paired, requests } = await trial(
    skill,
    [
      PICK,
      toolCall('Grep', { pattern: 'SECRET|ROUGH', output_mode: 'content', path: '.' }),
      toolCall('Read', { file_path: join(skill, 'sutras.yaml') }),
      toolCall('Write', { file_path: 'out.md', content: 'Actions' }),
      'Done.',
      toolCall('StructuredOutput', { criteria: [{ why: 'It is so.', met: true }] }),
      'Done.',
    ],
    '--paired',
  );
  expect(paired).toMatchObject({ gain: 1, with: { read: 1, errors: 0 }, without: { read: 0, errors: 0 } });
  const isJudge = ({ body }) => body.tools.length === 1;
  expect(requests.filter(({ text }) => text.includes('SECRET-CRITERION'))).toEqual(requests.filter(isJudge));
  expect(requests[4].text).toMatch(/Group the notes by topic[\s\S]*ROUGH-NOTES/);
  expect(requests.at(-1).text).not.toContain('- notes:');
});

it("ends the agent's shell commands at Ctrl-C", async () => {
  const noted = join(scratch(), 'pid');
  const api = await mockAnthropic([toolCall('Bash', { command: `sh -c 'echo $$ > ${noted}; exec sleep 90'` })]);
  const skill = skillWithBench([{ prompt: 'tidy', assert: DONE }]);
  const args = [CLI, 'trial', skill, '--agent-command', CLAUDE, '--model', MODEL, '--runs', '1', '--allow-shell', '-y'];
  const child = spawn(process.execPath, args, { env: bareEnvironment(api.env), stdio: 'ignore' });
  await vi.waitFor(() => expect(readFileSync(noted, 'utf8')).toMatch(/^\d+\n/), 50_000);
  const pid = Number(readFileSync(noted, 'utf8'));
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([130, null]);
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(), 10_000);
});

it('retries a rate limit, and scores none', async () => {
  const limited = { status: 429, headers: { 'retry-after': '0' } };
  const script = ({ text }, index) => (index < 3 || text.includes('ALWAYS') ? limited : PICK);
  const { trigger, status, cases } = await trial(skillWithQueries(['one', 'ALWAYS']), script, '--retries', '1');
  expect(trigger).toMatchObject({ hits: 1, of: 1, errors: 1 });
  expect([status, cases[0].runs[0].retries]).toEqual([1, 1]);
});

it.each([401, 404])('stops at %i', async (status) => {
  const result = await trial(skillWithQueries(['one', 'two']), [{ status }]);
  expect([result.status, result.stopped.cause, result.trigger.of, result.trigger.errors]).toEqual([2, 'failure', 0, 1]);
});

it('scores a trigger run whose answer is cut off as no pick', async () => {
  const { trigger, requests } = await trial(skillWithQueries(['one']), [{ text: 'Long', stopReason: 'max_tokens' }]);
  expect(trigger).toMatchObject({ of: 1, errors: 0, chosenInstead: { none: 1 } });
  expect(requests.map(({ body }) => body.max_tokens)).toEqual([2048, 2048, 2048, 2048]);
});

it.each([3, 8])('warns of the skill list exactly when the client cuts it, with %i neighbours', async (count) => {
  const description = `${'Sorts files. '.repeat(30)}END`;
  const files = Array.from({ length: count }, (_, at) => [
    `s${at}/SKILL.md`,
    `---\nname: s${at}\ndescription: ${description}\n---\n`,
  ]);
  const others = writeFiles(scratch(), Object.fromEntries(files));
  const { warnings, sent } = await trial(skillWithQueries(['one']), ['Done.'], '--with', others);
  const isCut = sent.split(description).length - 1 < count;
  expect([isCut, warnings.some((warning) => warning.includes('too long'))]).toEqual([count > 3, count > 3]);
});
