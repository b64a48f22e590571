import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { serialiseTrustFile } from '../../src/signing/trust-file.ts';
import { chainOf } from '../support/certificates.ts';
import { CLI, newUser, skillwax } from '../support/cli.ts';
import { newKey, signFolder } from '../support/keys.ts';
import { scratch, writeFiles, writeSkill } from '../support/packets.ts';

const key = await newKey('Studio');
const skill = await signFolder(writeSkill(), key);
const fileOf = (text) => join(writeFiles(scratch(), { file: text }), 'file');

function user() {
  const env = newUser();
  const trust = (...args) => skillwax(['trust', ...args], { env });
  const verify = (...args) => skillwax(['verify', skill, '--format', 'json', ...args], { env }).json().packets[0];
  return { env, trust, verify, listed: () => trust('list', '--format', 'json').json() };
}

it('adds nothing without consent, and names the flag', () => {
  const { env, trust } = user();
  const { status, stdout, stderr } = trust('add', key.identityFile);
  expect([status, stdout, stderr]).toEqual([1, expect.stringContaining(key.keyId), expect.stringContaining('--yes')]);
  expect(existsSync(join(env.SKILLWAX_HOME, 'trust.json'))).toBe(false);
});

it('trusts, then forgets, and revokes for good without a question', () => {
  const { trust, verify } = user();
  expect(trust('add', key.identityFile, '--yes').status).toBe(0);
  expect(trust('list').stdout).toMatch(new RegExp(`Studio \\(publisher\\)\\n.*${key.keyId}[^]*last changed on 2`));
  expect(verify()).toMatchObject({ state: 'verified', signer: { name: 'Studio' } });
  expect(trust('remove', 'Studio').status).toBe(0);
  expect(verify().state).toBe('unknown-signer');
  expect(trust('revoke', key.keyId.toUpperCase()).status).toBe(0);
  expect(verify('--key', key.pubFile, '--trust', key.identityFile).state).toBe('revoked');
});

it("takes a file's withdrawals only with their own consent", () => {
  const { trust, verify } = user();
  const { fingerprint } = verify();
  const file = fileOf(serialiseTrustFile({ ...key.trust, revoked: { keys: [], fingerprints: [fingerprint] } }));
  expect(trust('add', file, '--yes')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--accept-withdrawals'),
  });
  expect(verify().state).toBe('verified');
  trust('add', file, '--accept-withdrawals');
  expect(verify().state).toBe('revoked');
});

it('withdraws a fingerprint', () => {
  const { trust, listed } = user();
  trust('revoke', '--fingerprint', `sha256:${'AB'.repeat(32)}`);
  expect(listed().revoked).toEqual({ keys: [], fingerprints: ['ab'.repeat(32)] });
});

it("adds a bare key or root under the user's own name and role", () => {
  const { trust, listed } = user();
  expect(trust('add', key.pubFile, '--yes').stderr).toContain('--name');
  trust('add', key.pubFile, '--name', 'Market', '--role', 'screener', '--yes');
  trust('add', fileOf(chainOf().root.pem), '--name', 'Corp', '--yes');
  expect(listed().identities).toMatchObject([
    { name: 'Market', roles: ['screener'], keys: [{ keyId: key.keyId }] },
    { name: 'Corp', roles: ['publisher'], roots: [{ name: 'Example Root' }] },
  ]);
});

it('stops at a damaged store, and leaves it as it is', () => {
  const { env, trust } = user();
  writeFiles(env.SKILLWAX_HOME, { 'trust.json': '{"version": 1, "ident' });
  for (const run of [
    trust('add', key.identityFile, '--yes'),
    skillwax(['verify', skill, '--key', key.pubFile], { env }),
  ]) {
    expect([run.status, run.stderr]).toEqual([2, expect.stringContaining('cannot use the trust store')]);
  }
  expect(readFileSync(join(env.SKILLWAX_HOME, 'trust.json'), 'utf8')).toBe('{"version": 1, "ident');
});

it('loses none of several changes made at once', async () => {
  const { env, listed } = user();
  const ids = [...'012345'].map((digit) => digit.repeat(64));
  const options = { env: { ...process.env, ...env } };
  await Promise.all(ids.map((id) => promisify(execFile)(process.execPath, [CLI, 'trust', 'revoke', id], options)));
  expect(listed().revoked.keys.sort()).toEqual(ids);
});
