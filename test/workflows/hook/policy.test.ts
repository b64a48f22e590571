import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { answerClaudeCode } from '../../../src/workflows/hook/claude-code.ts';
import { skillwax } from '../../support/cli.ts';
import { becomeNewUser, release } from '../../support/install.ts';
import { writeFiles, writeSkill } from '../../support/packets.ts';

const SIGNED_ONLY = 'version: 1\nrequire:\n  signature: true\n';
const houseRule = (word) => `format: 1
facts:
  house.word: { match: '${word}' }
rules:
  - { id: house.word, version: 1, kind: security, severity: block, title: A word, message: A word, why: Because., fix: Remove it., owasp: AST01, when: [{ all: [house.word] }] }
`;

let user = becomeNewUser();
beforeEach(() => {
  user = becomeNewUser();
  writeFiles(user.notes, release(1));
});
afterEach(() => vi.unstubAllEnvs());

const reason = async () =>
  (await answerClaudeCode({ hook_event_name: 'UserPromptExpansion', command_name: 'notes', cwd: user.project }))
    ?.reason;

test('a default policy stops a skill that passed before it', async () => {
  expect(await reason()).toBeUndefined();
  writeFiles(user.state, { 'policy.yaml': SIGNED_ONLY });
  expect(await reason()).toMatch(/does not meet the policy.*under your default policy .*policy\.yaml/);
});

test("a user's policy does not loosen the administrator's, in either hook", async () => {
  writeFiles(user.state, { 'policy.yaml': 'version: 1\n' });
  expect(await reason()).toBeUndefined();
  vi.stubEnv('SKILLWAX_MANAGED_POLICY', join(writeFiles(user.home, { 'managed.yaml': SIGNED_ONLY }), 'managed.yaml'));
  expect(await reason()).toContain('does not meet the policy');
  const input = JSON.stringify({ protocolVersion: 1, sourcePath: user.notes });
  const answer = skillwax(['hook', 'openclaw', '--policy', join(user.state, 'policy.yaml')], { input }).json();
  expect(answer).toMatchObject({ decision: 'block', reason: expect.stringContaining('does not meet the policy') });
  expect(skillwax(['hook', 'install', '--dry-run']).stdout).toContain('SKILLWAX_MANAGED_POLICY=');
});

test("an edit of a policy's rule file ends a pass, also one that install left", async () => {
  writeFiles(user.state, { 'policy.yaml': 'version: 1\nrules: [own]\n', 'own/a.yaml': houseRule('elsewhere') });
  const to = join(user.project, '.claude/skills');
  expect(skillwax(['install', writeSkill({}, 'tidy'), '--to', to, '--allow-unsigned']).status).toBe(0);
  expect(await reason()).toBeUndefined();
  writeFiles(user.state, { 'own/a.yaml': houseRule('by[ ]topic') });
  expect(await reason()).toContain('house.word');
  const tidy = await answerClaudeCode({
    hook_event_name: 'UserPromptExpansion',
    command_name: 'tidy',
    cwd: user.project,
  });
  expect(tidy.reason).toContain('house.word');
});

test("a skill is read under the policy's limits", async () => {
  writeFiles(user.state, { 'policy.yaml': 'version: 1\nlimits:\n  files: 1\n' });
  expect(await reason()).toContain('could not be inspected');
});

test('a damaged policy stops every skill', async () => {
  expect(await reason()).toBeUndefined();
  writeFiles(user.state, { 'policy.yaml': '{ marker' });
  await expect(reason()).rejects.toThrow('a policy or an allowlist is damaged');
});
