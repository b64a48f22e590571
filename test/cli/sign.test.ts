import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { skillwax } from '../support/cli.ts';
import { newKey } from '../support/keys.ts';
import { scratch, writeFiles, writeSkill } from '../support/packets.ts';

const key = await newKey('Studio');
const sign = (folder, args = [], env = {}) => skillwax(['sign', folder, '--key', key.keyFile, ...args], { env });
const verify = (folder, pub = key.pubFile) =>
  skillwax(['verify', folder, '--key', pub, '--format', 'json']).json().packets[0];
const isSigned = (folder) => existsSync(join(folder, 'skill.oms.sig'));

it('signs with an encrypted key from keygen, once it has the passphrase', () => {
  const prefix = join(scratch(), 'me');
  const env = { SKILLWAX_PASSPHRASE: 'open sesame' };
  skillwax(['keygen', '--name', 'My Studio', '--out', prefix], { env });
  const folder = writeSkill();
  const args = ['sign', '.', '--key', `${prefix}.key`, '--release', '2.0'];
  expect(skillwax(args, { cwd: folder })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('SKILLWAX_PASS'),
  });
  expect(isSigned(folder)).toBe(false);
  const { status, stdout } = skillwax(args, { cwd: folder, env });
  const verification = verify(folder, `${prefix}.pub`);
  expect(verification).toMatchObject({ state: 'verified', signedVersion: '2.0', signer: { claimedName: 'My Studio' } });
  expect([status, stdout]).toEqual([0, expect.stringContaining(verification.fingerprint)]);
});

it('replaces a damaged signature, and repeats itself under SOURCE_DATE_EPOCH', () => {
  const [first, second] = [writeSkill(), writeSkill({ 'skill.oms.sig': 'junk' })].map((folder) => {
    sign(folder, [], { SOURCE_DATE_EPOCH: '1700000000' });
    expect(verify(folder).signedAt).toBe('2023-11-14T22:13:20Z');
    return readFileSync(join(folder, 'skill.oms.sig'));
  });
  expect(first).toEqual(second);
});

it('refuses a blocked packet without --force', () => {
  const folder = writeFiles(scratch(), { 'notes.md': 'There is no SKILL.md here.\n' });
  expect(sign(folder)).toMatchObject({ status: 1, stdout: expect.stringContaining('blocked') });
  expect(isSigned(folder)).toBe(false);
  expect(sign(folder, ['--force']).status).toBe(0);
  expect(verify(folder).state).toBe('verified');
});

it('says how to sign a folder of skills', () => {
  const folder = writeFiles(scratch(), { 'a/SKILL.md': 'One.\n', 'b/SKILL.md': 'Two.\n' });
  expect(sign(folder)).toMatchObject({ status: 1, stderr: expect.stringContaining('name the folder of each') });
});

it.each([
  ['a link', { out: { link: '../x' } }, 'a link to ../x'],
  ['a link in place of the signature', { 'skill.oms.sig': { link: '../x' } }, 'a link to ../x'],
  ['a bytecode cache', { '__pycache__/a.cpython-312.pyc': 'x' }, 'Delete each __pycache__'],
  ['the private key', { 'notes.txt': readFileSync(key.keyFile) }, 'notes.txt is your private key'],
])('refuses a packet with %s, even with --force', (_, files, cause) => {
  const folder = writeSkill(files);
  expect(sign(folder, ['--force'])).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  expect(isSigned(folder)).toBe(false);
});

it('warns of a file that an installer drops', () => {
  expect(sign(writeSkill({ 'metadata.json': '{}' }))).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('leaves out metadata.json'),
  });
});

it('spells out a newline in a file name, so that no name can start a line of its own', () => {
  const folder = writeSkill({ 'a\nskillwax: forged.md': 'x' });
  for (const { status, stderr } of [sign(folder), skillwax(['fingerprint', folder])]) {
    expect([status, stderr.match(/^\s*skillwax:/gm).length]).toEqual([1, 1]);
    expect(stderr).toContain('a<U+000A>skillwax: forged.md');
  }
  expect(sign(`${folder}\ngone`).stderr).toContain('<U+000A>gone');
});

it('neither signs nor packs any other private key', async () => {
  const folder = writeSkill({ 'deploy.pem': readFileSync((await newKey()).keyFile) });
  for (const run of [sign(folder), skillwax(['pack', folder, '-o', join(scratch(), 'a.zip')])]) {
    expect(run).toMatchObject({ status: 1, stdout: expect.stringMatching(/block +secret\.private-key/) });
  }
});

it("opens keys that PowerShell's > saved", () => {
  const saved = (path) => Buffer.from(`\ufeff${readFileSync(path, 'utf8')}`, 'utf16le');
  const keys = writeFiles(scratch(), { key: saved(key.keyFile), pub: saved(key.pubFile) });
  const folder = writeSkill();
  skillwax(['sign', folder, '--key', join(keys, 'key')]);
  expect(verify(folder, join(keys, 'pub')).state).toBe('verified');
});
