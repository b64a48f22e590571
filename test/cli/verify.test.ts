import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { writeLock } from '../../src/node/stores/lock/store.ts';
import { attestScan } from '../../src/signing/attestation.ts';
import { FILES, NOW } from '../signing/verifying.ts';
import { bundleOf, omsStatement } from '../support/bundles.ts';
import { chainOf } from '../support/certificates.ts';
import { newUser, skillwax } from '../support/cli.ts';
import { newKey, signedFiles } from '../support/keys.ts';
import { packetOf, scratch, writeFiles, writeSkill } from '../support/packets.ts';

const key = await newKey('Studio');
const other = await newKey('Other');
const signed = signedFiles(FILES, key);
const skill = writeSkill(signed);
const { fingerprint } = packetOf(FILES);
const fileOf = (text) => join(writeFiles(scratch(), { file: text }), 'file');

it.each([
  ['a key file', ['--key', key.pubFile], 0],
  ['an identity file for a key', ['--key', key.identityFile], 0],
  ['a key id', ['--key-id', key.keyId], 0],
  ['a trust file', ['--trust', key.identityFile], 0],
  ['a fingerprint', ['--expect', `sha256:${fingerprint.toUpperCase()}`], 0],
  ['nothing', [], 1],
  ['another key', ['--key', other.pubFile], 1],
  ['another key and the fingerprint', ['--key', other.pubFile, '--expect', fingerprint], 1],
  ['its key and the fingerprint', ['--key', key.pubFile, '--expect', fingerprint], 0],
  ['half a fingerprint', ['--expect', fingerprint.slice(32)], 2],
  ['an empty fingerprint', ['--key', key.pubFile, '--expect', ''], 2],
  ['a private key', ['--key', key.keyFile], 2],
])('given %s', (_, args, status) => {
  expect(skillwax(['verify', skill, ...args]).status).toBe(status);
});

it('heads a pass by fingerprint as a pass, and tells a buyer who gave nothing what to give', () => {
  const expected = skillwax(['verify', skill, '--expect', fingerprint]).stdout;
  expect(expected).toContain(': the files that you expected (unknown-signer)');
  expect(expected).not.toContain('To confirm a copy');
  expect(skillwax(['verify', skill]).stdout).toMatch(/To confirm a copy.*--expect.*--key-id/);
  expect(skillwax(['verify', skill, '--key', other.pubFile]).stdout).not.toContain('To confirm a copy');
});

it('prints four lines, and the likely cause of a change', () => {
  const converted = writeSkill({ ...signed, 'notes.md': 'one\r\ntwo\r\n' });
  const { status, stdout } = skillwax(['verify', converted, '--key', key.pubFile]);
  expect(status).toBe(1);
  expect(stdout.match(/^ {2}\w+/gm)).toEqual(['  fingerprint', '  files', '  signer', '  screening']);
  expect(stdout).toMatch(/modified {2}notes\.md\n.*Only line ends differ.*\* -text/);
});

it('reads no trust from the packet or the working folder', () => {
  const cwd = writeFiles(scratch(), {
    'trust.json': JSON.stringify({ version: 1, identities: [{ ...key.identity, keys: [key.signer.publicKey.pem] }] }),
  });
  expect(skillwax(['verify', skill], { cwd, env: newUser() }).status).toBe(1);
  expect(skillwax(['verify', skill], { env: { SKILLWAX_HOME: cwd } }).status).toBe(0);
});

it('gives every packet of a tree its entry, whatever is wrong with the others', () => {
  const { root, leaf, all } = chainOf();
  const tree = scratch();
  const chained = bundleOf(omsStatement(Object.entries(FILES)), leaf, { chain: all });
  writeFiles(join(tree, 'a'), { ...FILES, 'skill.oms.sig': 'junk' });
  writeFiles(join(tree, 'b'), { ...FILES, 'skill.oms.sig': chained });
  writeFiles(join(tree, 'c'), FILES);
  const run = skillwax(['verify', tree, fileOf('no archive'), '--root-cert', fileOf(root.pem), '--format', 'json']);
  expect(run.status).toBe(1);
  expect(run.json()).toMatchObject({
    schemaVersion: 1,
    tool: { name: 'skillwax' },
    packets: [
      { state: 'invalid', signer: null },
      { state: 'verified', target: join(tree, 'b'), fingerprint, signer: { keyId: leaf.publicKey.id, trusted: true } },
      { state: 'unsigned', changes: { modified: [], missing: [], added: [] }, screening: { state: 'none' } },
      { state: 'invalid', fingerprint: null },
    ],
  });
});

it('takes screening records from a file', () => {
  const report = { fingerprint, verdict: 'nothing-known-found', findings: [] };
  const line = attestScan(other.signer, {
    report,
    rules: { version: '1', digest: fingerprint },
    now: NOW,
  });
  const args = ['--attestation', fileOf(line), '--screener-key', other.pubFile, '--format', 'jsonl'];
  expect(skillwax(['verify', skill, ...args]).json()).toMatchObject({
    schemaVersion: 1,
    screening: { state: 'screened' },
  });
});

it('holds a skill to the key pinned for its place, and no copy elsewhere', () => {
  const location = writeSkill(signed);
  const pin = { keyId: key.keyId, identity: null, signedAt: null };
  const entry = { name: 'notes', fingerprint, how: 'approved', recordedAt: NOW.toISOString(), origin: null, files: [] };
  mkdirSync(process.env.SKILLWAX_HOME, { recursive: true });
  writeLock({ version: 1, skills: [{ ...entry, location, pin, keyAccepted: true }], pending: null });
  const states = () =>
    skillwax(['verify', location, skill, '--format', 'json'])
      .json()
      .packets.map(({ state }) => state);
  expect(states()).toEqual(['pinned', 'unknown-signer']);
  writeFiles(location, signedFiles(FILES, other));
  expect(states()).toEqual(['signer-changed', 'unknown-signer']);
});

it("does not pass a plugin stripped of its manifest on its members' signatures", () => {
  const members = Object.fromEntries(
    Object.entries(signed).map(([path, content]) => [`skills/notes/${path}`, content]),
  );
  const plugin = signedFiles({ ...members, '.claude-plugin/plugin.json': '{"name":"kit"}' }, key);
  const folder = writeFiles(scratch(), {
    ...members,
    'skill.oms.sig': plugin['skill.oms.sig'],
    'commands/a.md': 'Hi.',
  });
  const { status, json } = skillwax(['verify', folder, '--key', key.pubFile, '--format', 'json']);
  expect(status).toBe(1);
  expect(json().packets).toMatchObject([{ state: 'changed', changes: { added: ['commands/a.md'] } }]);
});

it("says when a fingerprint is a wrapping folder's, and not the skill's", () => {
  expect(skillwax(['fingerprint', skill])).toMatchObject({ stdout: `${fingerprint}\n`, stderr: '' });
  expect(skillwax(['fingerprint', join(skill, '..')]).stderr).toContain(skill);
});

it('names the cause when an identity file was pasted with its code fence', () => {
  const pasted = fileOf(`\`\`\`json\n${readFileSync(key.identityFile, 'utf8')}\`\`\`\n`);
  expect(skillwax(['verify', skill, '--key', pasted]).stderr).toContain('is not JSON');
  expect(skillwax(['trust', 'add', pasted]).stderr).toContain('is not JSON');
});
