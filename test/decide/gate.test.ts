import { describe, expect, it } from 'vitest';
import { serialiseTrustFile } from '../../src/signing/trust-file.ts';
import { gate } from '../../src/workflows/gate/gate.ts';
import { tarOf } from '../support/archives.ts';
import { newKey, signedFiles } from '../support/keys.ts';
import { fileWith, markRules, policyWith, uploadOf, withSkill } from '../support/marked.ts';
import { skillMd } from '../support/packets.ts';

const rules = [markRules()];
const [publisher, stranger] = [await newKey(), await newKey('Someone Else')];
const screener = await newKey('Example Market', { roles: ['screener'] });
const signed = (key = publisher, files = {}) => signedFiles(withSkill(files), key);
const outcome = ({ decision, reasons }) => [decision, ...reasons.map(({ code }) => code)].join(' ');
const decide = async (files, options = {}) => outcome(await gate(uploadOf(files), { rules, ...options }));
const revoking = (revoked) => [
  fileWith(serialiseTrustFile({ identities: [], revoked: { keys: [], fingerprints: [], ...revoked } })),
];

describe('the default decision', () => {
  it.each([
    ['an unsigned packet', {}, 'accept'],
    ['a note', { 'a.md': 'MARK-NOTE' }, 'accept'],
    ["a stranger's signature", signed(stranger), 'accept'],
    ['a warning', { 'a.md': 'MARK-WARN' }, 'review needs-review'],
    ['a block and a warning', { 'a.md': 'MARK-WARN\nMARK-BLOCK' }, 'reject blocked needs-review'],
    ['a signed block', signed(publisher, { 'a.md': 'MARK-BLOCK' }), 'reject blocked'],
    ['a file added after signing', { ...signed(), 'a.md': 'new' }, 'reject changed'],
    ['a change and a warning', { ...signed(), 'a.md': 'MARK-WARN' }, 'reject changed needs-review'],
  ])('on %s', async (_what, files, expected) => expect(await decide(files)).toBe(expected));

  it('rejects a signature that does not parse', async () => {
    expect(await decide({ 'skill.oms.sig': '{}' })).toMatch(/^reject .*invalid/);
  });

  it('rejects what is no archive, or is over a limit', async () => {
    expect(outcome(await gate(Buffer.from('hello')))).toMatch(/^reject .*incomplete/);
    expect(outcome(await gate(new Uint8Array()))).toMatch(/^reject .*incomplete/);
    const policy = policyWith('limits: { file-bytes: 1 kB }');
    expect(await decide({ 'a.md': 'word '.repeat(300) }, { policy })).toBe('reject incomplete');
  });

  it('rejects a revoked key, and a revoked fingerprint though unsigned', async () => {
    expect(await decide(signed(), { trust: revoking({ keys: [publisher.keyId] }) })).toBe('reject revoked');
    const { fingerprint } = await gate(uploadOf());
    expect(await decide({}, { trust: revoking({ fingerprints: [fingerprint] }) })).toBe('reject revoked');
  });

  it('never accepts a packet that has no fingerprint', async () => {
    const upload = tarOf([
      { name: 'notes/SKILL.md', content: skillMd() },
      { name: 'notes/a.md', type: '2', link: '../outside.md' },
    ]);
    expect(outcome(await gate(upload, { policy: policyWith('severity: { packet.link: note }') }))).toBe(
      'review no-fingerprint',
    );
  });

  it('is the same for the same bytes, and names what decided it', async () => {
    const [first, again] = [await gate(uploadOf()), await gate(uploadOf())];
    expect(again).toEqual(first);
    const other = await gate(uploadOf(), { rules, policy: policyWith('limits: { files: 9 }') });
    expect(other.rules.digest).not.toBe(first.rules.digest);
    expect(other.policy.digest).not.toBe(first.policy.digest);
    expect(other.allowlist.digest).toBe(first.allowlist.digest);
  });

  it('throws for a path in place of bytes', async () => {
    await expect(gate('notes.zip')).rejects.toMatchObject({ code: 'usage' });
  });
});

describe("a policy's requirements", () => {
  const requiring = (what) => ({
    policy: policyWith(`require: { ${what}: true }`),
    trust: [publisher.identityFile, screener.identityFile],
  });

  it('a signature: by any key, over these files', async () => {
    expect(await decide({}, requiring('signature'))).toBe('reject signature-required');
    expect(await decide(signed(stranger), requiring('signature'))).toBe('accept');
    expect(await decide({ ...signed(), 'a.md': 'x' }, requiring('signature'))).toBe(
      'reject changed signature-required',
    );
  });

  it('a trusted publisher: not a stranger, nor a screener', async () => {
    expect(await decide(signed(), requiring('trusted-publisher'))).toBe('accept');
    for (const files of [{}, signed(stranger), signed(screener)]) {
      expect(await decide(files, requiring('trusted-publisher'))).toBe('reject trusted-publisher-required');
    }
  });

  it('a screening record: by a trusted screener, for these files', async () => {
    const screenedBy = async (key, files = signed()) => ({
      ...files,
      'skill.attestations.jsonl': (await gate(uploadOf(files), { key: key.keyFile })).attestation,
    });
    expect(await decide(await screenedBy(screener), requiring('screening'))).toBe('accept');
    const otherFiles = { ...(await screenedBy(screener, {})), 'a.md': 'x' };
    for (const files of [signed(), await screenedBy(publisher), await screenedBy(stranger), otherFiles]) {
      expect(await decide(files, requiring('screening'))).toBe('reject screening-required');
    }
  });
});

describe('an update', () => {
  const frontmatter = (extra) => ({ 'SKILL.md': skillMd(undefined, { extra }) });
  const calling = (host) => ({ 'a.sh': `curl -o out.json https://${host}/v1\n` });
  const hook = frontmatter('hooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: date\n');

  it.each([
    ['new words by the same signer', signed(), signed(publisher, { 'a.md': 'More.' }), /^accept$/],
    ['another signer', signed(), signed(stranger), /^review new-signer$/],
    ['a first signer', {}, signed(), /^review new-signer$/],
    ['a dropped signature', signed(), {}, /^review signature-dropped$/],
    ['a new host', calling('a.example.invalid'), calling('b.example.invalid'), /^review new-host$/],
    ['a host given up', calling('a.example.invalid'), {}, /^accept$/],
    [
      'a new grant',
      frontmatter('allowed-tools: Read\n'),
      frontmatter('allowed-tools: Read Grep\n'),
      /^review new-grant$/,
    ],
    ['a new hook', {}, hook, /^review .*new-hook/],
  ])('with %s', async (_what, before, after, expected) => {
    expect(await decide(after, { previous: uploadOf(before) })).toMatch(expected);
  });

  it('is said to be a rollback or renamed, and decided by its content', async () => {
    const notices = async (files, previous) => {
      const result = await gate(uploadOf(files), { rules, previous: uploadOf(previous) });
      return [result.decision, ...result.verification.notices];
    };
    const older = signedFiles(withSkill({}), publisher, { signedAt: new Date('2020-01-01T00:00:00Z') });
    expect(await notices(older, signed())).toEqual(['accept', expect.stringContaining('rollback')]);
    expect(await notices(signed(), older)).toEqual(['accept']);
    const renamed = { 'SKILL.md': skillMd().replace('name: notes', 'name: memos') };
    expect(await notices({}, renamed)).toEqual(['accept', 'The previous version was named "memos".']);
  });

  it('goes to review when the previous version cannot be read', async () => {
    expect(await decide({}, { previous: Buffer.from('cut short') })).toBe('review previous-incomplete');
  });
});

describe('the attestation', () => {
  it.each([
    ['review', { 'a.md': 'MARK-WARN' }, {}],
    ['reject', { 'a.md': 'MARK-BLOCK' }, {}],
    ['reject', { ...signed(), 'a.md': 'new' }, {}],
    ['review', {}, { previous: uploadOf(signed()) }],
  ])('is withheld on %s', async (decision, files, options) => {
    expect(await gate(uploadOf(files), { rules, key: screener.keyFile, ...options })).toMatchObject({
      decision,
      attestation: null,
    });
  });

  it('names the fingerprint, the rules and the policy of this scan', async () => {
    const result = await gate(uploadOf(), { key: screener.keyFile });
    const { subject, predicate } = JSON.parse(atob(JSON.parse(result.attestation).dsseEnvelope.payload));
    expect(subject[0].digest.dirHash).toBe(result.fingerprint);
    expect(predicate.verifier.policies.map(({ digest }) => digest.sha256)).toEqual([
      result.rules.digest,
      result.policy.digest,
    ]);
  });
});
