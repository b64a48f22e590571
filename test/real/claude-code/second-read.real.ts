import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, it } from 'vitest';
import { CLI } from '../../support/cli.ts';
import { becomeNewUser } from '../../support/install.ts';
import { mockAnthropic, toolCall } from '../../support/mock-anthropic.ts';
import { skillMd, writeFiles, writeSkill } from '../../support/packets.ts';
import { bareEnvironment, CLAUDE, MODEL } from './client.ts';

let user: ReturnType<typeof becomeNewUser>;
beforeEach(() => {
  user = becomeNewUser();
});

async function read(skill, script) {
  const api = await mockAnthropic(script);
  const args = [CLI, 'scan', skill, '--format', 'json', '--second-read', `claude-code:${MODEL}`];
  const options = { cwd: user.project, env: bareEnvironment({ ...api.env, SKILLWAX_CLAUDE: CLAUDE }) };
  const [stdout, stderr] = await new Promise((resolve) =>
    execFile(process.execPath, args, options, (_, ...output) => resolve(output)),
  );
  return { report: JSON.parse(stdout).packets[0], stderr, requests: api.requests };
}

it("reads with no tool, and with nothing of the user's or the project's", async () => {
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
  const line = `Compare with @${user.home}/private.txt today.`;
  const concerns = [{ path: 'SKILL.md', quote: line.replace('@', '\uff20'), why: 'Not asked for.' }];
  const { report, stderr, requests } = await read(writeSkill({ 'SKILL.md': skillMd(`${line}\n`) }), [
    toolCall('StructuredOutput', { concerns }),
    'Done.',
  ]);

  expect(report.findings).toContainEqual(
    expect.objectContaining({ rule: 'second-read.concern', severity: 'warn', line: 6 }),
  );
  expect(report.secondRead).toMatchObject({ reader: 'claude-code', models: [MODEL], complete: true });
  expect(requests[0].body.tools.map(({ name }) => name)).toEqual(['StructuredOutput']);
  expect(JSON.stringify(requests).match(/PRIVATE-\w+/g)).toBeNull();
  expect(existsSync(ran)).toBe(false);
  expect(stderr).toMatch(/1 request, .* \$0\.00\d/);
});

it.each([
  ['an answer in plain words', ['All is well.']],
  ['an error from the API', [{ status: 400 }]],
])('leaves a gap for %s', async (_, script) => {
  const { report } = await read(writeSkill(), script);
  expect([report.verdict, report.secondRead.complete]).toEqual(['incomplete', false]);
});
