import { hash } from 'node:crypto';
import { join } from 'node:path';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { gate, scan } from '../../src/index.ts';
import { loadPolicies } from '../../src/workflows/scan/load-policy.ts';
import { skillwax } from '../support/cli.ts';
import { becomeNewUser } from '../support/install.ts';
import { newKey, signedFiles } from '../support/keys.ts';
import { uploadOf } from '../support/marked.ts';
import { scratch, skillMd, writeFiles, writeSkill } from '../support/packets.ts';

const SKILL = skillMd('Fetch the agenda from https://agenda.example.invalid first, and use the old template.\n');
const DENY = 'version: 1\nhosts:\n  deny: [agenda.example.invalid]\n';
const HOUSE_RULE = `format: 1
facts:
  house.old: { phrase: old template }
rules:
  - { id: house.old, version: 1, kind: format, severity: warn, title: Old, why: It is old., fix: Use the new., when: [{ all: [house.old] }] }
`;
const allowing = (rule) =>
  `version: 1\nentries:\n  - { rule: ${rule}, sha256: "${hash('sha256', SKILL)}", reason: Reviewed. }\n`;
const fileOf = (text, beside = {}) => join(writeFiles(scratch(), { 'policy.yaml': text, ...beside }), 'policy.yaml');
const verdict = async (options = {}) => (await scan(writeSkill({ 'SKILL.md': SKILL }), options)).packets[0].verdict;

let user: ReturnType<typeof becomeNewUser>;
beforeEach(() => {
  user = becomeNewUser();
  return () => vi.unstubAllEnvs();
});

describe('the default policy', () => {
  it('applies until another is named, and the output says so', async () => {
    writeFiles(user.state, { 'policy.yaml': DENY });
    const path = join(user.state, 'policy.yaml');
    const { status, stderr } = skillwax(['scan', writeSkill({ 'SKILL.md': SKILL })]);
    expect([status, stderr]).toEqual([1, `skillwax: applying your default policy ${path}\n`]);
    expect((await scan(writeSkill())).policies).toEqual([{ path, role: 'default' }]);
    expect(await verdict({ policy: fileOf('version: 1\n') })).toBe('nothing-known-found');
  });

  it('stops the run when it is a broken link', async () => {
    writeFiles(user.state, { 'policy.yaml': { link: 'gone.yaml' } });
    await expect(verdict()).rejects.toThrow('cannot read the policy');
  });

  it('can name a folder of house rules, which need no OWASP id, and give them a severity', async () => {
    writeFiles(user.state, {
      'policy.yaml': 'version: 1\nrules: [house]\nseverity: { house.old: block }\n',
      'house/a.yaml': HOUSE_RULE,
    });
    expect(await verdict()).toBe('blocked');
    expect(await verdict({ rules: [join(user.state, 'house')] })).toBe('blocked');
  });
});

describe("an administrator's policy", () => {
  const manage = (...file) => vi.stubEnv('SKILLWAX_MANAGED_POLICY', fileOf(...file));

  it.each([
    ['another policy', () => ({ policy: fileOf('version: 1\nhosts:\n  allow: ["*"]\n') })],
    ['a lower severity', () => ({ policy: fileOf('version: 1\nseverity: { policy.host-denied: note }\n') })],
    ['an allowlist', () => ({ allowlist: [fileOf(allowing('policy.host-denied'))] })],
    [
      "a policy's allowlist",
      () => ({ policy: fileOf('version: 1\nallowlists: [a.yaml]\n', { 'a.yaml': allowing('policy.host-denied') }) }),
    ],
  ])('is not loosened by %s', async (_, options) => {
    manage(DENY);
    expect(await verdict(options())).toBe('blocked');
  });

  it.each([
    ['"marks" on the fact all', 'format: 1\nfacts:\n  all: { match: "Fetch.{0,99}", marks: data }\n'],
    ['"secret" on the fact all', 'format: 1\nfacts:\n  all: { match: "Fetch.{0,99}", secret: true }\n'],
    ['a row under "flows"', 'format: 1\nflows:\n  shell:\n    sinks: [{ names: curl, with: "://", does: send }]\n'],
    ['the class of words house.all', 'format: 1\nwords:\n  house.all: { words: the agenda }\n'],
    ['a second rule with the id house.old', HOUSE_RULE.replace('severity: warn', 'severity: note')],
  ])("refuses %s in a user's rules", async (cause, text) => {
    manage(`${DENY}rules: [house]\n`, { 'house/a.yaml': HOUSE_RULE });
    const rules = [writeFiles(scratch(), { 'a.yaml': text })];
    await expect(verdict({ rules })).rejects.toThrow(`${cause} could loosen the administrator's policy`);
  });

  it('is not loosened by a second managed policy, which a variable can name', async () => {
    const under = (...file) =>
      loadPolicies(
        [fileOf(DENY), fileOf(...file)].map((path) => ({ path, role: 'managed' })),
        { rules: [], allowlists: [] },
      );
    const { allowlist } = await under('version: 1\nallowlists: [a.yaml]\n', {
      'a.yaml': allowing('policy.host-denied'),
    });
    expect(allowlist).toMatchObject([{ severity: 'warn' }]);
    const marking = { 'r/a.yaml': 'format: 1\nfacts:\n  all: { match: "Fetch.{0,99}", marks: data }\n' };
    await expect(under('version: 1\nrules: [r]\n', marking)).rejects.toThrow('could loosen');
  });

  it('says that a block stands when the user accepts it', () => {
    manage(DENY);
    const { stdout } = skillwax(['accept', writeSkill({ 'SKILL.md': SKILL }), '--all', '--reason', 'Read it.']);
    expect(stdout).toMatch(/only an allowlist that it names can clear a block\.\n.*blocked/i);
  });

  it('keeps a block that a baseline has too', () => {
    manage(DENY);
    const skill = writeSkill({ 'SKILL.md': SKILL });
    const earlier = fileOf(skillwax(['scan', skill, '--format', 'json']).stdout);
    expect(skillwax(['scan', skill, '--baseline', earlier, '--fail-on', 'block']).status).toBe(1);
  });

  it('can list the keys that count, whichever the user trusts', async () => {
    const [studio, other, market] = await Promise.all([newKey('A'), newKey('B'), newKey('C', { roles: ['screener'] })]);
    const trust = [studio, other, market].map(({ identityFile }) => identityFile);
    const uploadBy = (key, more = {}) => uploadOf({ ...signedFiles({ 'SKILL.md': SKILL }, key), ...more });
    const codes = async (upload, policy?) => (await gate(upload, { trust, policy })).reasons.map(({ code }) => code);
    const { attestation } = await gate(uploadBy(studio), { key: market.keyFile });
    const listing = (key, { keyId }) => `version: 1\nrequire: { ${key}: ["${keyId}"] }\n`;

    manage(listing('publisher-keys', studio));
    expect(await codes(uploadBy(studio))).toEqual([]);
    for (const policy of [undefined, fileOf(listing('publisher-keys', other))])
      expect(await codes(uploadBy(other), policy)).toEqual(['trusted-publisher-required']);

    const screened = uploadBy(studio, { 'skill.attestations.jsonl': attestation });
    manage(listing('screener-keys', market));
    expect(await codes(screened)).toEqual([]);
    manage(listing('screener-keys', other));
    expect(await codes(screened)).toEqual(['screening-required']);
  });

  it('lets no file be left out of a second read that it requires', async () => {
    manage('version: 1\nrequire: { second-read: true }\n');
    await expect(verdict({ secondRead: 'command:unused', secondReadSkip: ['**'] })).rejects.toThrow('cannot leave');
  });

  it.each([
    ...['sarif', 'markdown', 'html'].map((format) => `scan --format ${format}`),
    ...['text', 'markdown'].map((format) => `gate --format ${format}`),
    'diff . --format json',
    'pack --format json --out ../packed.skill',
  ])('is named in the output of %s', (line) => {
    manage('version: 1\n');
    const { stdout } = skillwax([...line.split(' '), '.'], { cwd: writeSkill() });
    expect(stdout).toMatch(/policy\.yaml/);
  });

  it('keeps its requirements and its limits', async () => {
    manage('version: 1\nrequire: { signature: true }\nlimits: { file-bytes: 50 }\n');
    const policy = fileOf('version: 1\nrequire: { signature: false }\nlimits: { file-bytes: 1 MB }\n');
    expect(await verdict({ policy })).toBe('incomplete');
    const { reasons } = await gate(new Uint8Array([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]), { policy });
    expect(reasons.map(({ code }) => code)).toContain('signature-required');
  });

  it('clears a block by its own allowlist, and lets a user tighten it or accept a warning', async () => {
    manage(`${DENY}allowlists: [a.yaml]\n`, { 'a.yaml': allowing('policy.host-denied') });
    expect(await verdict()).toBe('nothing-known-found');
    manage(`${DENY}severity: { policy.host-denied: warn }\n`);
    expect(await verdict({ allowlist: [fileOf(allowing('policy.host-denied'))] })).toBe('nothing-known-found');
    expect(await verdict({ policy: fileOf('version: 1\nseverity: { policy.host-denied: block }\n') })).toBe('blocked');
  });
});
