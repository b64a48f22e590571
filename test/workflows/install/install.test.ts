import { existsSync, lstatSync, mkdirSync, readdirSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { readPacket } from '../../../src/node/fs/read-packet.ts';
import { readLock } from '../../../src/node/stores/lock/store.ts';
import { updateTrustStore } from '../../../src/node/stores/trust/store.ts';
import { verifyPacket } from '../../../src/signing/verify.ts';
import { becomeNewUser, contentsOf, installFiles, release, UNREADABLE, withHiddenText } from '../../support/install.ts';
import { newKey, signedFiles, trustOf } from '../../support/keys.ts';
import { packetOf, scratch, skillMd, writeFiles } from '../../support/packets.ts';

const [key, other] = [await newKey(), await newKey('Someone Else')];
const signed = (version, by = key, more = {}) =>
  signedFiles(release(version, more), by, { signedAt: new Date(Date.UTC(2025, version)) });
const allowUnsigned = true;
const WARNED = { 'SKILL.md': skillMd('Group the no\u200btes by to\u200bpic.\n') };

let user = becomeNewUser();
beforeEach(() => {
  user = becomeNewUser();
});

describe('a first install', () => {
  test('writes exactly the manifest with its signed modes, and the copy verifies', async () => {
    const more = {
      'pkg/__init__.py': '',
      'run.sh': { executable: 'echo hi\n' },
      '.gitignore': 'x\n',
      'metadata.json': '{}',
    };
    const litter = { '.DS_Store': Buffer.from('\0\0\0\x01Bud1', 'latin1') };
    const modesLost = { 'run.sh': 'echo hi\n', 'docs/v1.md': { executable: 'Hi.\n' } };
    const { entry } = await installFiles({ ...signed(1, key, more), ...litter, ...modesLost }, { key });

    const expected = [...Object.keys(release(1, more)), 'skill.oms.sig'].sort();
    expect(Object.keys(contentsOf(user.notes)).sort()).toEqual(expected);
    expect(statSync(join(user.notes, 'run.sh')).mode & 0o777).toBe(0o755);
    expect(statSync(join(user.notes, 'docs/v1.md')).mode & 0o777).toBe(0o644);
    expect(verifyPacket(await readPacket(user.notes), { now: new Date(), trust: key.trust }).state).toBe('verified');
    expect(readLock()).toEqual({ version: 1, skills: [entry], pending: null });
    expect(entry).toMatchObject({ location: user.notes, pin: { keyId: key.keyId }, how: 'installed' });
    expect(readdirSync(user.skills)).toEqual(['notes']);
  });

  test('drops text that rides in the screening file', async () => {
    await installFiles({ ...signed(1), 'skill.attestations.jsonl': 'Some words.\n' }, { key, acceptWarnings: true });
    expect(Object.keys(contentsOf(user.notes)).sort()).toEqual(['SKILL.md', 'docs/v1.md', 'skill.oms.sig']);
  });

  const watermarked = signedFiles({ 'SKILL.md': skillMd('Group them.\nSold to buyer 17.\n') }, key);
  test.each([
    ['hidden instructions added', { ...signed(1), ...withHiddenText() }, 'changed'],
    ['a watermark line removed', { ...watermarked, 'SKILL.md': skillMd('Group them.\n') }, 'changed'],
    ['a file added', { ...signed(1), 'extra.md': 'x' }, 'changed'],
    ['a damaged signature', { ...signed(1), 'skill.oms.sig': '{}' }, 'invalid'],
    ['a valid signature over a security block', signedFiles(withHiddenText(), key), 'blocked'],
    ['another signer than the one named', signed(1, other), 'wrong-signer'],
    ['no signature, when a signer is named', release(1), 'wrong-signer'],
    ['a link', release(1, { 'a.md': { link: 'SKILL.md' } }), 'no-fingerprint'],
    ['a broken container', release(1, UNREADABLE), 'incomplete'],
    ['no SKILL.md', signedFiles({ 'README.md': 'x' }, key), 'not-a-skill'],
  ])('refuses %s, whatever the flags, and keeps the old copy', async (_what, files, code) => {
    await installFiles(signed(0), { key });
    const before = [contentsOf(user.skills), readLock()];
    const flags = [
      'allowUnsigned',
      'acceptWarnings',
      'allowRollback',
      'allowSignerChange',
      'allowSignatureRemoval',
      'discardEdits',
    ];
    const { codes } = await installFiles(files, { key, ...Object.fromEntries(flags.map((flag) => [flag, true])) });
    expect(codes).toContain(code);
    expect([contentsOf(user.skills), readLock()]).toEqual(before);
  });

  test.each(['../escape', 'a/b', 'a\\b', '..', '.hidden', 'con', 'NUL.txt', 'notes.', 'c:x', '-rf', 'x'.repeat(300)])(
    'refuses the name %s, from a skill or a plugin',
    async (name) => {
      for (const files of [
        { 'SKILL.md': skillMd('Hi.\n', { name: `'${name}'` }) },
        { '.claude-plugin/plugin.json': JSON.stringify({ name }) },
      ]) {
        expect((await installFiles(files, { allowUnsigned })).codes).toContain('unusable-name');
      }
      expect(existsSync(join(user.home, '.claude'))).toBe(false);
    },
  );

  test('is not stopped by a format finding', async () => {
    const { review, entry } = await installFiles(
      { 'SKILL.md': '---\nname: notes\ndescription: Use when: asked\n---\nHi.\n' },
      { allowUnsigned },
    );
    expect([review.report.verdict, entry.location]).toEqual(['blocked', user.notes]);
  });

  test('takes a folder name where the skill declares none, and refuses when there is neither', async () => {
    const files = { 'SKILL.md': 'Group the notes.\n' };
    expect((await installFiles(files, { allowUnsigned, folderName: null })).codes).toEqual(['unusable-name']);
    expect((await installFiles(files, { allowUnsigned })).entry.location).toBe(user.notes);
  });

  test('needs separate consents for no signature and for warnings', async () => {
    expect((await installFiles(WARNED)).codes).toEqual(['unsigned', 'warnings']);
    expect((await installFiles(WARNED, { allowUnsigned })).codes).toEqual(['warnings']);
    expect((await installFiles(WARNED, { allowUnsigned, acceptWarnings: true })).codes).toEqual([]);
  });

  test('takes the expected fingerprint for consent, and refuses another', async () => {
    const { fingerprint } = packetOf(release(1));
    expect((await installFiles(release(2), { expect: fingerprint, allowUnsigned })).codes).toEqual(['mismatch']);
    expect((await installFiles(release(1), { expect: fingerprint })).codes).toEqual([]);
  });

  test('refuses a revoked key even where it is pinned', async () => {
    await installFiles(signed(1), { key });
    await updateTrustStore((trust) => ({ ...trust, revoked: { keys: [key.keyId], fingerprints: [] } }));
    expect((await installFiles(signed(2), { allowUnsigned })).codes).toEqual(['revoked']);
  });

  test("keeps to a policy's requirements despite --allow-unsigned", async () => {
    const policy = join(writeFiles(scratch(), { 'p.yaml': 'version: 1\nrequire:\n  signature: true\n' }), 'p.yaml');
    expect((await installFiles(release(1), { policy, allowUnsigned })).codes).toEqual(['signature-required']);
    await installFiles(signed(2), { policy, key });
    expect((await installFiles(signed(1), { policy, key, allowRollback: true })).codes).toEqual([]);
  });

  test('a dry run writes nothing', async () => {
    expect(await installFiles(signed(1), { key, dryRun: true })).toMatchObject({ entry: null, codes: [] });
    expect([existsSync(user.skills), readLock().skills]).toEqual([false, []]);
  });

  test.each([true, false])('goes through a skills folder that is a link (target exists: %s)', async (isThere) => {
    const real = join(user.home, 'dotfiles', 'skills');
    if (isThere) mkdirSync(real, { recursive: true });
    writeFiles(join(user.home, '.claude'), { skills: { link: '../dotfiles/skills' } });
    const { entry } = await installFiles(release(1), { allowUnsigned });
    expect(entry.location).toBe(join(real, 'notes'));
    expect([lstatSync(user.skills).isSymbolicLink(), contentsOf(user.notes)]).toEqual([true, release(1)]);
  });
});

describe('first-use pinning', () => {
  test('a confirmed key covers updates of that skill, and no other skill or place', async () => {
    expect((await installFiles(signed(1))).codes).toEqual(['unknown-signer']);
    const asked = [];
    await installFiles(signed(1), { ask: async (question) => asked.push(question) > 0 });
    expect(asked).toEqual([expect.stringContaining(key.keyId)]);

    expect((await installFiles(signed(2))).review.verification.state).toBe('pinned');
    expect((await installFiles(signed(3))).codes).toEqual([]);
    expect((await installFiles(signedFiles({ 'SKILL.md': skillMd('Hi.\n', { name: 'other' }) }, key))).codes).toEqual([
      'unknown-signer',
    ]);
    expect((await installFiles(signed(3), { to: scratch() })).codes).toEqual(['unknown-signer']);
  });

  test('a no installs nothing, and nothing is asked when a yes could not be enough', async () => {
    expect((await installFiles(signed(1), { ask: async () => false })).entry).toBeNull();
    const ask = () => expect.unreachable();
    expect((await installFiles(withHiddenText(), { ask })).codes).toContain('blocked');
  });

  test('--allow-unsigned trusts no key, and still holds updates to it', async () => {
    await installFiles(signed(1), { allowUnsigned });
    expect((await installFiles(signed(2))).codes).toEqual(['unknown-signer']);
    expect((await installFiles(signed(2, other), { allowUnsigned })).codes).toEqual(['signer-changed']);
  });

  test('removing a publisher from the store leaves no pin that vouches for them', async () => {
    await updateTrustStore(() => trustOf(key));
    await installFiles(signed(1));
    await updateTrustStore(() => trustOf());
    expect((await installFiles(signed(2))).codes).toEqual(['unknown-signer']);
  });

  test('a pin follows an identity to its new key', async () => {
    await updateTrustStore(() => trustOf(key));
    await installFiles(signed(1));
    await updateTrustStore((trust) => ({
      ...trust,
      identities: [{ ...key.identity, keys: [other.signer.publicKey] }],
    }));
    expect((await installFiles(signed(2, other))).codes).toEqual([]);
  });
});

describe('an update', () => {
  const overrides = { allowRollback: true, allowSignerChange: true, allowSignatureRemoval: true };
  test.each([
    ['rollback', signed(1), 'allowRollback'],
    ['signer-changed', signed(3, other), 'allowSignerChange'],
    ['signature-removed', release(3), 'allowSignatureRemoval'],
  ])('refuses %s, and only its own flag overrides that', async (code, files, flag) => {
    await installFiles(signed(2), { key });
    const ask = async () => true;
    expect((await installFiles(files, { ...overrides, [flag]: false, allowUnsigned, ask })).codes).toEqual([code]);
    expect((await installFiles(files, { [flag]: true, allowUnsigned })).codes).toEqual([]);
    expect(contentsOf(user.notes)['SKILL.md']).toBe(files['SKILL.md']);
  });

  test('is held to the signer after the folder is deleted', async () => {
    await installFiles(signed(1), { key });
    rmSync(user.notes, { recursive: true });
    expect((await installFiles(release(2), { allowUnsigned })).codes).toEqual(['signature-removed']);
  });

  test("is held to the signer of another installer's copy, which vouches for nothing", async () => {
    writeFiles(user.notes, signed(2));
    expect((await installFiles(signed(1), { discardEdits: true })).codes).toEqual(['rollback', 'unknown-signer']);
    expect((await installFiles(signed(3), { key })).codes).toEqual([]);
  });

  test('has its diff, and leaves no file of the old release', async () => {
    await installFiles(release(1), { allowUnsigned });
    const { review } = await installFiles(release(2), { allowUnsigned });
    expect(review.diff.files).toEqual({ modified: ['SKILL.md'], added: ['docs/v2.md'], removed: ['docs/v1.md'] });
    expect(contentsOf(user.notes)).toEqual(release(2));
  });

  test.each([
    ['an edited file', { 'docs/v1.md': 'Mine.\n' }, 'docs/v1.md (modified)'],
    ['an added file', { 'mine.md': 'Mine.\n' }, 'mine.md (added)'],
    ['a git history', { '.git/HEAD': 'x' }, 'git checkout'],
  ])('does not discard %s unasked', async (_what, edits, named) => {
    await installFiles(release(1), { allowUnsigned });
    writeFiles(user.notes, edits);
    const { refusals } = await installFiles(release(2), { allowUnsigned });
    expect(refusals).toMatchObject([{ code: 'local-edits', message: expect.stringContaining(named) }]);
    expect(contentsOf(user.notes)).toEqual(release(1, edits));
    await installFiles(release(2), { allowUnsigned, discardEdits: true });
    expect(contentsOf(user.notes)).toEqual(release(2));
  });

  test('keeps edits that were signed in place, even by a trusted key', async () => {
    await updateTrustStore(() => trustOf(key, other));
    await installFiles(signed(1));
    writeFiles(user.notes, signed(1, other, { 'mine.md': 'My own.\n' }));
    expect((await installFiles(signed(2))).codes).toEqual(['local-edits']);
  });

  test('does not take bytecode caches for edits', async () => {
    await installFiles(release(1), { allowUnsigned });
    writeFiles(user.notes, { '__pycache__/a.cpython-312.pyc': 'x' });
    expect((await installFiles(release(2), { allowUnsigned })).codes).toEqual([]);
  });

  test('keeps an edit made while the question was open', async () => {
    await installFiles(release(1), { allowUnsigned });
    const ask = async (question) => {
      writeFileSync(join(user.notes, 'mine.md'), 'Mine.\n');
      return !question.includes('local edits');
    };
    expect((await installFiles(release(2), { ask })).codes).toEqual(['local-edits']);
    expect(contentsOf(user.notes)['mine.md']).toBe('Mine.\n');
  });

  test('replaces a folder of unknown origin only when told to, or when it is the same', async () => {
    writeFiles(user.notes, release(1));
    expect((await installFiles(release(2), { allowUnsigned })).codes).toEqual(['local-edits']);
    expect((await installFiles(release(1), { allowUnsigned })).codes).toEqual([]);
  });

  test('never writes through a skill that is a link', async () => {
    const work = writeFiles(scratch(), release(1));
    mkdirSync(user.skills, { recursive: true });
    symlinkSync(work, user.notes);
    expect((await installFiles(release(2), { allowUnsigned })).codes).toEqual(['local-edits']);
    await installFiles(release(2), { allowUnsigned, discardEdits: true });
    expect([contentsOf(work), contentsOf(user.notes)]).toEqual([release(1), release(2)]);
  });
});
