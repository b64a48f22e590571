import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { SigningKey } from '../../src/workflows/publish/signing-key.ts';
import { newUser, skillwax } from '../support/cli.ts';
import { newKey, signFolder } from '../support/keys.ts';
import { packetOf, scratch, writeFiles } from '../support/packets.ts';

const [key, next] = await Promise.all([newKey('Studio'), newKey('Studio')]);
const skill = (name) => `---\nname: ${name}\ndescription: Tidies notes. Use on rough notes.\n---\nTidy.\n`;

function studio() {
  const cwd = writeFiles(scratch(), {
    'skills/a/SKILL.md': skill('alpha'),
    'skills/b/SKILL.md': '---\nname: broken\ndescription: a: b\n---\n',
    'skills/c/SKILL.md': skill('gamma'),
  });
  const env = newUser();
  const run = (...args) => skillwax(args, { cwd, env });
  const verified = (path, { pubFile }) => run('verify', path, '--key', pubFile, '--format', 'json').json().packets[0];
  return { cwd, run, verified };
}

describe('many targets', () => {
  it("are packed one NAME.skill each, past a failure, with the listing's fields", () => {
    const { cwd, run, verified } = studio();
    writeFiles(cwd, { 'twin/SKILL.md': skill('alpha') });
    const { status, json } = run('pack', 'skills', 'twin', '--out', 'dist/', '--key', key.keyFile, '--format', 'json');
    const { fingerprint, archiveSha256 } = verified('dist/gamma.skill', key);
    expect([status, readdirSync(join(cwd, 'dist'))]).toEqual([1, ['alpha.skill', 'gamma.skill']]);
    expect(json().packets).toMatchObject([
      { target: 'skills/a', ok: true, archive: 'dist/alpha.skill' },
      { ok: false, error: { code: 'refused' }, scan: { verdict: 'blocked' } },
      { fingerprint, archiveSha256, keyId: key.keyId, listing: expect.stringContaining(fingerprint) },
      { ok: false, error: { message: expect.stringContaining('the same name') } },
    ]);
  });

  it('are signed and fingerprinted past one that is missing', () => {
    const { run, verified } = studio();
    const signed = run('sign', 'skills/a', 'gone', 'skills/c', '--key', key.keyFile, '--format', 'json');
    expect([signed.status, ...signed.json().packets.map(({ ok }) => ok)]).toEqual([2, true, false, true]);
    const { state, fingerprint } = verified('skills/c', key);
    expect(state).toBe('verified');
    expect(run('fingerprint', 'gone', 'skills/c')).toMatchObject({ status: 2, stdout: `${fingerprint}  skills/c\n` });
    expect(run('fingerprint', 'skills/c', '--format', 'json').json().packets).toMatchObject([{ fingerprint }]);
  });

  it('open the key once', async () => {
    const load = vi.fn(async () => key.signer);
    const signing = new SigningKey(key.keyFile, {}, load);
    for (const name of ['a', 'b']) await signing.sign(packetOf({ 'SKILL.md': skill(name) }));
    expect(load).toHaveBeenCalledTimes(1);
  });

  it.each(['dist/', './'])('never pack their own output in %s', (out) => {
    const cwd = writeFiles(scratch(), { 'SKILL.md': skill('alpha') });
    const counts = [1, 2].map(() => skillwax(['pack', '.', '-o', out, '--format', 'jsonl'], { cwd }).json().fileCount);
    expect(counts).toEqual([1, 1]);
  });
});

describe('an archive', () => {
  it('is signed again with the same files and release', () => {
    const { run, verified } = studio();
    run('pack', 'skills/a', '-o', 'a.tar.gz', '--key', key.keyFile, '--release', '1.2.0');
    const { fingerprint } = verified('a.tar.gz', key);
    expect(run('sign', 'a.tar.gz', '--key', next.keyFile)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining(key.keyId),
    });
    expect(verified('a.tar.gz', next)).toMatchObject({ state: 'verified', fingerprint, signedVersion: '1.2.0' });
  });

  it('that changed after signing is not signed again', async () => {
    const { cwd, run } = studio();
    writeFiles(await signFolder(join(cwd, 'skills/a'), key), { 'more.md': 'Added.\n' });
    execFileSync('tar', ['-czf', '../a.tar.gz', 'a'], { cwd: join(cwd, 'skills') });
    const before = readFileSync(join(cwd, 'a.tar.gz'));
    expect(run('sign', 'a.tar.gz', '--key', next.keyFile)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('(changed)'),
    });
    expect(readFileSync(join(cwd, 'a.tar.gz'))).toEqual(before);
  });

  it("replaces an earlier release with a word, and another skill's only when told to", () => {
    const { cwd, run } = studio();
    const { fingerprint } = run('pack', 'skills/a', '-o', 'a.zip', '--format', 'jsonl').json();
    writeFileSync(join(cwd, 'skills/a/more.md'), 'More.\n');
    expect(run('pack', 'skills/a', '-o', 'a.zip')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining(fingerprint),
    });
    const before = readFileSync(join(cwd, 'a.zip'));
    expect(run('pack', 'skills/c', '-o', 'a.zip')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('"alpha"'),
    });
    expect(readFileSync(join(cwd, 'a.zip'))).toEqual(before);
    expect(run('pack', 'skills/c', '-o', 'a.zip', '--overwrite').status).toBe(0);
  });
});

it('signs nothing with a revoked key, and packs no signature by one', async () => {
  const { cwd, run } = studio();
  await signFolder(join(cwd, 'skills/c'), key);
  run('trust', 'revoke', key.keyId);
  for (const refused of [
    run('sign', 'skills/a', '--key', key.keyFile, '--force'),
    run('pack', 'skills/a', '-o', 'a.zip', '--key', key.keyFile),
    run('pack', 'skills/c', '-o', 'a.zip'),
  ]) {
    expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('revoked') });
  }
  expect(['a.zip', 'skills/a/skill.oms.sig'].filter((path) => existsSync(join(cwd, path)))).toEqual([]);
});

it('does not pass a folder with a linked unsigned skill beside a signed one', async () => {
  const { cwd, run } = studio();
  await signFolder(writeFiles(join(cwd, 'shelf/a'), { 'SKILL.md': skill('alpha') }), key);
  symlinkSync(join(cwd, 'skills/c'), join(cwd, 'shelf/c'));
  const { status, json } = run('verify', 'shelf', '--key', key.pubFile, '--format', 'json');
  expect([status, ...json().packets.map(({ state }) => state)]).toEqual([1, 'verified', 'unsigned']);
});
