import { execFileSync, execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { readPacket } from '../../src/node/fs/read-packet.ts';
import { skillwax } from '../support/cli.ts';
import { policyWith } from '../support/marked.ts';
import { scratch, skillMd, writeFiles, writeSkill } from '../support/packets.ts';

const FILES = { 'scripts/run.sh': { executable: 'echo hello\n' }, 'docs/a b.md': 'Guide.\n' };
let key: string;

beforeAll(() => {
  key = join(scratch(), 'studio');
  skillwax(['keygen', '--name', 'Studio', '--out', key, '--no-passphrase']);
});

function pack(folder: string, name: string, flags: string[] = [], env = {}) {
  const out = join(scratch(), name);
  return { out, ...skillwax(['pack', folder, '--out', out, ...flags], { env }) };
}

describe('pack', () => {
  it.each(['a.skill', 'a.tar.gz'])('gives the same %s for the same files, signed or not', (name) => {
    const [one, other] = [writeSkill(FILES), writeSkill(FILES)];
    utimesSync(join(other, 'SKILL.md'), 1e9, 1e9);
    for (const [flags, env] of [
      [[], {}],
      [['--key', `${key}.key`], { SOURCE_DATE_EPOCH: '1700000000' }],
    ]) {
      expect(readFileSync(pack(one, name, flags, env).out)).toEqual(
        readFileSync(pack(other, name, flags, { ...env, TZ: 'Asia/Tokyo' }).out),
      );
    }
  });

  it("gives the listing the verdict that a buyer's scan will", () => {
    const { stdout } = pack(writeSkill({ 'data/metadata.json': '{}' }), 'a.zip');
    expect(stdout).toContain('ship.installer-change');
    expect(stdout).toContain("Seller's own scan: nothing known found,");
  });

  it('does not pack unsigned for a policy that requires a signature', () => {
    const policy = ['--policy', policyWith('require: { signature: true }')];
    const { status, stderr, out } = pack(writeSkill(), 'a.zip', policy);
    expect([status, existsSync(out), stderr]).toEqual([1, false, expect.stringContaining('--key')]);
    expect(pack(writeSkill(), 'a.zip', [...policy, '--key', `${key}.key`]).status).toBe(0);
  });

  it('lists what it left out, copies an inner link, and names the folder after the skill', async () => {
    const folder = writeFiles(join(scratch(), 'work-in-progress'), {
      'SKILL.md': skillMd(),
      'README.md': { link: 'SKILL.md' },
      '.DS_Store': Buffer.from('\0\0\0\x01Bud1', 'latin1'),
      'scripts/__pycache__/a.pyc': 'x',
      '.git/HEAD': 'x',
      'app/.env': 'A=1',
      'drafts/a.md': 'x',
    });
    const { out, stdout, stderr } = pack(folder, 'a.zip', [
      '--exclude',
      '.env',
      '--exclude',
      'drafts/',
      '--exclude',
      'typo',
    ]);
    for (const path of ['.DS_Store', 'scripts/__pycache__', '.git', 'app/.env', 'drafts'])
      expect(stdout).toContain(`Left out ${path} (`);
    expect(stderr).toContain('--exclude typo matches nothing');
    const packet = await readPacket(out);
    expect([packet.folderName, ...packet.files.map(({ path }) => path)]).toEqual(['notes', 'README.md', 'SKILL.md']);
  });

  it('does not pack its own earlier output', () => {
    const folder = writeSkill();
    const bytes = [1, 2].map(
      () => skillwax(['pack', '.', '--out', 'a.zip'], { cwd: folder }) && readFileSync(join(folder, 'a.zip')),
    );
    expect(bytes[1]).toEqual(bytes[0]);
    expect(skillwax(['pack', '.', '-o', 'b.zip'], { cwd: folder }).stderr).toContain('a.zip is packed too');
  });

  it.each([
    ['a blocked packet', { 'SKILL.md': '---\nname: notes\ndescription: a: b\n---\n' }],
    ['a link that leaves', { 'a.md': { link: '../outside.md' } }],
    ['a link to nothing', { 'a.md': { link: 'gone.md' } }],
  ])('refuses %s, and writes nothing', (_, files) => {
    const { status, out } = pack(writeSkill(files), 'a.zip');
    expect([status, existsSync(out)]).toEqual([1, false]);
  });

  it("keeps the folder's signature while it holds, and refuses a stale one", () => {
    const folder = writeSkill();
    skillwax(['sign', folder, '--key', `${key}.key`]);
    expect(skillwax(['verify', pack(folder, 'a.zip').out, '--key', `${key}.pub`]).status).toBe(0);
    writeFileSync(join(folder, 'more.md'), 'x');
    expect(pack(folder, 'a.zip')).toMatchObject({ status: 1, stderr: expect.stringContaining('does not match') });
  });

  it('prints a listing whose checks work, with and without skillwax', () => {
    const folder = writeSkill(FILES);
    const { out, stdout } = pack(folder, 'notes.tar.gz', ['--key', `${key}.key`]);
    expect(readdirSync(folder)).not.toContain('skill.oms.sig');
    const [, fingerprint, keyId] = /Fingerprint: +(\w{64})\nKey id: +(\w{64})/.exec(stdout);
    const args = /^ {2}skillwax (verify .*)$/m.exec(stdout)[1].split(' ');
    const verified = skillwax([...args, '--format', 'json'], { cwd: join(out, '..') });
    expect([verified.status, verified.json().packets[0].signer.keyId]).toEqual([0, keyId]);

    const unpacked = scratch();
    execFileSync('tar', ['-xzf', out, '-C', unpacked]);
    const command = /^ {2}(find .*sha256sum)$/m.exec(stdout)[1];
    expect(execSync(command, { cwd: join(unpacked, 'notes'), encoding: 'utf8' })).toContain(fingerprint);
  });
});
