import { describe, expect, it } from 'vitest';
import { comparePaths } from '../../src/packet/names.ts';
import { skillwax } from '../support/cli.ts';
import { packetOf, writeSkill } from '../support/packets.ts';

const VECTOR = {
  'SKILL.md': '---\nname: demo\ndescription: Demo.\n---\nSay hello.\n',
  'scripts/run.sh': 'echo hello\n',
  'scripts.md': 'notes\n',
};
const FINGERPRINT = 'd7d0eaae86a7e1596789d80ab11725b33c2f504321cc1b42cec1d605d9930117';
const DS_STORE = Buffer.from('\0\0\0\x01Bud1', 'latin1');

describe('fingerprint', () => {
  it('matches the test vector from the command line', () => {
    expect(skillwax(['fingerprint', writeSkill(VECTOR)])).toMatchObject({ status: 0, stdout: `${FINGERPRINT}\n` });
  });

  it('leaves out litter, the root .git and the signature files', () => {
    const extras = { '.DS_Store': DS_STORE, '.git/HEAD': 'x', 'skill.oms.sig': '{}', 'skill.attestations.jsonl': '' };
    expect(packetOf({ ...VECTOR, ...extras })).toMatchObject({ fingerprint: FINGERPRINT, hasGit: true });
  });

  it.each(['.DS_Store', '._a', 'a/skill.oms.sig', 'a/.git/HEAD', '.gitignore'])(
    'counts a text file named %s',
    (path) => {
      const { fingerprint } = packetOf({ ...VECTOR, [path]: 'echo hello\n' });
      expect(fingerprint).toMatch(/^[0-9a-f]{64}$/);
      expect(fingerprint).not.toBe(FINGERPRINT);
    },
  );

  it('is the same for composed and decomposed names', () => {
    expect(packetOf({ 'cafe\u0301.md': 'x' }).fingerprint).toBe(packetOf({ 'caf\u00e9.md': 'x' }).fingerprint);
  });

  it('sorts by UTF-8 bytes', () => {
    expect(['\u{1f600}', '\uff21', 'a/b', 'a.b'].sort(comparePaths)).toEqual(['a.b', 'a/b', '\uff21', '\u{1f600}']);
  });

  it.each([
    ['link', { a: { link: 'SKILL.md' } }],
    ['name-collision', { 'skill.md': 'x' }],
    ['name-collision', { 'Scripts/other.sh': 'x' }],
    ['name-collision', { 'cafe\u0301': 'x', 'caf\u00e9': 'y' }],
    ['name-collision', { 'SKILL.OMS.SIG': 'x' }],
    ['name-collision', { 'skill.oms.sig/a': 'x' }],
    ['name-collision', { scripts: 'x' }],
    ['bad-name', { 'a\\b': 'x' }],
    ['bad-name', { 'a\nb': 'x' }],
    ['bad-name', { '-': 'x' }],
    ['escaping-path', { '../a': 'x' }],
    ['escaping-path', { '/a': 'x' }],
  ])('is withheld for a %s: %j', (kind, files) => {
    const packet = packetOf({ ...VECTOR, ...files });
    expect(packet.fingerprint).toBeNull();
    expect(packet.flaws.map((flaw) => flaw.kind)).toContain(kind);
  });
});
