import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { beforeEach, expect, it, vi } from 'vitest';
import { parse } from 'yaml';
import { testClaimOf } from '../../src/check/test-claim.ts';
import { readPacket } from '../../src/node/fs/read-packet.ts';
import { CLI, skillwax } from '../support/cli.ts';
import { becomeNewUser } from '../support/install.ts';
import { newKey, signFolder } from '../support/keys.ts';
import { writeFiles, writeSkill } from '../support/packets.ts';
import { STAND_IN, script, skillWithBench, skillWithQueries } from '../support/trial.ts';

beforeEach(() => void becomeNewUser());

const argsFor = (skill, ...more) => ['trial', skill, '--agent-command', STAND_IN, '--runs', '1', ...more];
const trial = (skill, ...more) => skillwax(argsFor(skill, ...more));

it('shows the plan, and runs nothing without consent', () => {
  const calls = script([]);
  const skill = skillWithBench([{ prompt: 'tidy', assert: [{ type: 'command_succeeds', run: 'make check' }] }]);
  const dry = trial(skill, '--dry-run');
  expect(dry.status).toBe(0);
  expect(dry.stdout).toMatch(/--setting-sources project[\s\S]*make check[\s\S]*estimate +\$0\.\d+ to \$/);
  const unasked = trial(skill);
  expect([unasked.status, calls()]).toEqual([1, []]);
  expect(unasked.stderr).toMatch(/make check[\s\S]*Add --yes/);
});

it('exits by the thresholds, and prints kept runs again for nothing', () => {
  const calls = script([{ when: { prompt: 'tidy' }, pick: 'notes' }]);
  const skill = skillWithQueries(['tidy', 'sum | up <b>\u001b[2J']);
  const missed = trial(skill, '--yes');
  expect(missed.status).toBe(1);
  expect(missed.stdout).toMatch(/1\/2 50%.*none 1[\s\S]*too few[\s\S]*<U\+001B>[\s\S]*--min-hit-rate is 80%/);
  const met = trial(skill, '--resume', '--min-hit-rate', '50%', '--format', 'markdown');
  expect([met.status, calls().length]).toEqual([0, 2]);
  expect(met.stdout).toContain('| `sum \\| up <b><U+001B>[2J` |');
});

it('names an agent that cannot be started', () => {
  const { status, stderr } = skillwax(['trial', skillWithQueries(['tidy']), '--yes', '--agent-command', './absent']);
  expect(status).toBe(2);
  expect(stderr).toMatch(/cannot run .*absent: no such file/);
});

it('leaves no process or project behind after Ctrl-C, and reports what was done', async () => {
  const calls = script([{ when: { prompt: 'tidy' }, pick: 'notes' }, { hang: true }]);
  const args = argsFor(skillWithQueries(['tidy', 'slow', 'never']), '--yes', '--jobs', '1', '--format', 'json');
  const child = spawn(process.execPath, [CLI, ...args]);
  await vi.waitFor(() => expect(calls()).toHaveLength(2), 60_000);
  child.kill('SIGINT');
  const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, 'close')]);
  expect([status, JSON.parse(stdout).scored, calls().length]).toEqual([130, 1, 2]);
  const { pids, cwd } = calls()[1];
  for (const pid of pids) await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(), 20_000);
  expect(existsSync(cwd)).toBe(false);
});

it('records a claim that signing covers, and that any edit makes stale', async () => {
  script([{ pick: 'notes' }]);
  const typed =
    '# Mine.\r\nlisted: yes\r\ncompatibility:\r\n  runtime: old\r\nbench:\r\n  cases:\r\n  - prompt: tidy\r\n';
  const skill = writeSkill({ 'sutras.yaml': typed, 'docs/more.md': 'More.', 'evals/a.txt': 'A.' });
  expect(trial(skill, '--yes', '--record').status).toBe(0);
  const sutras = readFileSync(join(skill, 'sutras.yaml'), 'utf8');
  expect(sutras.replace(/(?<=compatibility:\r\n)(?: .*\r\n)+/, '  runtime: old\r\n')).toBe(typed);
  expect(parse(sutras, { version: '1.1' }).compatibility).toMatchObject({
    benched_at: expect.any(String),
    results: { sonnet: { pass_rate: 1, trigger_rate: 1, runs: 1, regression: false } },
  });
  const packet = await readPacket(skill);
  const withoutRecord = { ...packet, files: packet.files.filter(({ path }) => !path.startsWith('trial/')) };
  expect(testClaimOf(withoutRecord)).toMatchObject({ file: 'sutras.yaml', current: true });

  writeFiles(skill, { 'evals/a.txt': 'B.' });
  expect(testClaimOf(await readPacket(skill)).current).toBe(false);
  rmSync(join(skill, 'evals'), { recursive: true });

  await signFolder(skill, await newKey('Studio'));
  const checked = skillwax(['check', skill]);
  expect(checked.status).toBe(0);
  for (const { stdout } of [checked, skillwax(['verify', skill])]) {
    expect(stdout).toMatch(/Tested on claude-code 0\.0\.1, .*author's own claim.*\n +sonnet +picked 1 of 1/);
  }

  writeFiles(skill, { 'docs/more.md': 'Other.' });
  expect(skillwax(['verify', skill]).stdout).toContain('(stale, and');
  expect(skillwax(['check', skill, '--format', 'json']).json().packets[0].findings).toContainEqual(
    expect.objectContaining({ rule: 'ship.stale-test-claim', path: 'trial/tested-on.json' }),
  );
  writeFiles(skill, { 'trial/tested-on.json': '{}' });
  expect(skillwax(['verify', skill, '--format', 'json']).json().packets[0].changes.modified).toContain(
    'trial/tested-on.json',
  );
});

it('records no pass rate for tasks that were not graded, and asks for a new signature', async () => {
  script([{ pick: 'notes' }]);
  const skill = skillWithBench([{ prompt: 'tidy', rubric: ['A.'] }]);
  await signFolder(skill, await newKey('Studio'));
  expect(trial(skill, '--yes', '--record', '--triggers-only').stderr).toContain('sign it again');
  const { results } = parse(readFileSync(join(skill, 'sutras.yaml'), 'utf8')).compatibility;
  expect(results.sonnet).toEqual({ trigger_rate: 1, runs: 1, regression: false });
});

it('refuses a report inside the skill before it spends', () => {
  const calls = script([]);
  const skill = skillWithQueries(['tidy']);
  const { status, stderr } = trial(skill, '--yes', '-o', join(skill, 'trial.txt'));
  expect([status, calls()]).toEqual([2, []]);
  expect(stderr).toContain('would become part of notes');
});

it('records nothing of an incomplete trial', () => {
  script([{ status: 429 }]);
  const skill = skillWithQueries(['tidy']);
  expect(trial(skill, '--yes', '--record', '--retries', '0').status).toBe(1);
  expect(existsSync(join(skill, 'trial'))).toBe(false);
});
