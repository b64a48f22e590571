import { join } from 'node:path';
import { expect, test } from 'vitest';
import { skillwax } from '../../support/cli.ts';
import { release, withHiddenText } from '../../support/install.ts';
import { newKey, signedFiles } from '../../support/keys.ts';
import { packetOf, scratch, skillMd, writeFiles } from '../../support/packets.ts';

function answerTo(request, ...args) {
  const whole = {
    protocolVersion: 1,
    targetType: 'skill',
    targetName: 'notes',
    sourcePathKind: 'directory',
    ...request,
  };
  const run = skillwax(['hook', 'openclaw', ...args], { input: JSON.stringify(whole) });
  expect([run.status, run.json().protocolVersion]).toEqual([0, 1]);
  return run.json();
}
const answerFor = (files, ...args) => answerTo({ sourcePath: writeFiles(join(scratch(), 'notes'), files) }, ...args);

test('allows a skill with no security finding, and a plugin that is one script', () => {
  expect(answerFor(release(1)).decision).toBe('allow');
  const sourcePath = join(writeFiles(scratch(), { 'index.js': 'export default {};\n' }), 'index.js');
  expect(answerTo({ sourcePath, targetType: 'plugin', sourcePathKind: 'file' }).decision).toBe('allow');
});

test("blocks on a security block, with findings in OpenClaw's shape and no excerpt", () => {
  const answer = answerFor(withHiddenText());
  expect(answer).toMatchObject({ decision: 'block', reason: expect.stringContaining('blocking security finding') });
  expect(answer.findings[0]).toEqual({
    ruleId: expect.any(String),
    severity: 'critical',
    message: expect.any(String),
    file: 'SKILL.md',
    line: 6,
  });
  expect(JSON.stringify(answer)).not.toContain('example.invalid');
});

const WARNED = 'Group the no\u200btes by to\u200bpic.\n';

test("warns within OpenClaw's 4,000 characters, with every rule and a reason that is tied to the files", () => {
  const files = {
    'SKILL.md': skillMd(),
    'z/package.json': '{"scripts":{"postinstall":"node setup.js"}}',
    ...Object.fromEntries(
      Array.from({ length: 120 }, (_, index) => [`${'long'.repeat(20)}${index}.md`, WARNED + index]),
    ),
  };
  const { decision, reason, findings } = answerFor(files);
  const lines = findings.map(
    (one) => `    - [${one.severity}] ${one.ruleId}: ${one.message} (${one.file}:${one.line})`,
  );
  const OWN_WORDS_AND_NAME = 450 + 255;
  expect([reason, ...lines].join('\n').length + OWN_WORDS_AND_NAME).toBeLessThanOrEqual(4000);
  expect(decision).toBe('warn');
  expect(findings.map(({ ruleId }) => ruleId)).toContain('autorun.install-hook');
  expect(reason).toMatch(new RegExp(`${packetOf(files).fingerprint}.*do not fit`));
});

test('blocks a changed packet, and an unsigned one where the policy requires a signature', async () => {
  expect(answerFor({ ...signedFiles(release(1), await newKey()), 'extra.md': 'x' }).reason).toContain(
    'changed since it was signed',
  );
  const policy = join(writeFiles(scratch(), { 'p.yaml': 'version: 1\nrequire:\n  signature: true\n' }), 'p.yaml');
  expect(answerFor(release(1), '--policy', policy).decision).toBe('block');
});

test.each([
  [{ protocolVersion: 2 }, 'protocol version 1'],
  [{}, 'has no "sourcePath"'],
  [{ sourcePath: join(scratch(), 'missing') }, 'no such file'],
])('blocks with the cause when it cannot check %j', (request, cause) => {
  expect(answerTo(request)).toMatchObject({ decision: 'block', reason: expect.stringContaining(cause) });
});
