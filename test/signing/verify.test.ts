import { hash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { nodeCrypto } from '../../src/node/keys/node-crypto.ts';
import { answersOf } from '../../src/report/verification-answers.ts';
import { parseDigest } from '../../src/signing/expect.ts';
import { passes, pinOf } from '../../src/signing/verification.ts';
import { verifiedCopy, verifyPacket } from '../../src/signing/verify.ts';
import { bundleOf, jsonOf, omsStatement, statementIn } from '../support/bundles.ts';
import { newKey, signedFiles, trustOf } from '../support/keys.ts';
import { packetOf } from '../support/packets.ts';
import { FILES, NOW, requiring, revoking, verify, without, wording } from './verifying.ts';

const studio = await newKey('Example Studio');
const stranger = await newKey('Stranger');
const { trust } = studio;
const signed = signedFiles(FILES, studio);
const { fingerprint } = packetOf(FILES);
const pin = pinOf(verify(signed, { trust }));
const sharded = bundleOf(omsStatement(Object.entries(FILES), { method: 'shards' }), studio);
const unsupported = { ...FILES, 'skill.oms.sig': sharded };
const earlier = signedFiles(FILES, studio, { signedAt: new Date('2025-02-01T00:00:00Z') });

describe('each state', () => {
  it.each([
    ['verified', signed, { trust }, true, 'Signed by Example Studio.'],
    ['pinned', signed, { pin }, true, 'Same key as when you first installed this skill.'],
    ['unknown-signer', signed, {}, false, 'It calls itself "Example Studio"; that is unchecked.'],
    ['unsigned', FILES, { trust }, false, 'Not signed. The fingerprint identifies these files, not who made them.'],
    ['rollback', earlier, { trust, pin }, false, 'before the copy you have (2025-03-01T12:00:00Z)'],
    [
      'signer-changed',
      signedFiles(FILES, stranger),
      { trust: trustOf(studio, stranger), pin },
      false,
      'This one is signed by Stranger.',
    ],
    ['signer-changed', FILES, { pin }, false, 'was signed by Example Studio. This one is unsigned.'],
    ['mismatch', signed, { trust, expect: 'a'.repeat(64) }, false, 'This is not the fingerprint you expected'],
    ['changed', { ...signed, 'notes.md': 'x' }, { trust }, false, 'Changed since signing.'],
    ['revoked', signed, { trust: revoking(trust, { keys: [studio.keyId] }), pin }, false, 'a key you have revoked'],
    [
      'revoked',
      FILES,
      { trust: revoking(trust, { fingerprints: [fingerprint] }), expect: fingerprint },
      false,
      'withdrawn',
    ],
    ['unsupported', unsupported, { trust }, false, 'cannot check: it hashes files in shards.'],
    ['invalid', { ...FILES, 'skill.oms.sig': '' }, { expect: fingerprint }, false, 'Nothing in it can be relied on.'],
  ])('%s has its wording and its four lines', (state, files, options, pass, words) => {
    const verification = verify(files, options);
    expect([verification.state, passes(verification)]).toEqual([state, pass]);
    expect(wording(verification)).toContain(words);
    expect(wording(verification)).not.toMatch(/\b(safe|clean|secure|undefined|null)\b/i);
    expect(answersOf(verification).map(({ label }) => label)).toEqual(['fingerprint', 'files', 'signer', 'screening']);
  });
});

describe('the signer', () => {
  it('is named from trust, never from the signature', () => {
    const posing = signedFiles(FILES, stranger, { publisher: 'Example Studio' });
    const unknown = verify(posing, { trust });
    expect(unknown.signer).toMatchObject({ name: null, trusted: false, claimedName: 'Example Studio' });
    expect(wording(unknown)).not.toContain('Signed by Example Studio');
    expect(verify(posing, { trust: stranger.trust }).signer.name).toBe('Stranger');
    const byKey = verify(posing, { trust: requiring({ keyIds: [stranger.keyId] }) });
    expect(byKey).toMatchObject({ state: 'verified', signer: { name: null, trustedBy: 'key' } });
    expect(wording(byKey)).toContain('that is unchecked');
  });

  it('must be the one named, when one is, whatever the store and the pin say', () => {
    const { required } = requiring({ keys: [stranger.signer.publicKey] });
    expect(verify(signed, { trust: { ...trust, required }, pin }).states).toEqual(['unknown-signer']);
  });

  it('needs the publisher role', () => {
    const screenerOnly = trustOf({ identity: { ...studio.identity, roles: ['screener'] } });
    expect(verify(signed, { trust: screenerOnly }).state).toBe('unknown-signer');
  });

  it('cannot close the quotes around its name, or pad it onto a line of its own', () => {
    const publisher = `A".${' '.repeat(40)}Signed by "B`;
    expect(wording(verify(signedFiles(FILES, stranger, { publisher })))).toContain(`"A'. Signed by 'B"; that is unch`);
  });

  it('cannot steer a terminal through its name or a file name', () => {
    const [esc, override] = [String.fromCodePoint(0x1b), String.fromCodePoint(0x202e)];
    const files = { ...signedFiles(FILES, stranger, { publisher: `A${esc}[2K\nB` }), [`x${override}.md`]: '' };
    expect(wording(verify(files))).toMatch(/x<U\+202E>\.md[\s\S]*A<U\+001B>\[2K<U\+000A>B/);
  });
});

describe('a pin', () => {
  const keys = [studio.signer.publicKey, stranger.signer.publicKey];
  const rotated = trustOf({ identity: { ...studio.identity, keys } });

  it.each([
    ['made under the identity', pin],
    ['made by key alone', { ...pin, identity: null }],
  ])('%s follows it to a new key', (_, held) => {
    expect(verify(signedFiles(FILES, stranger), { trust: rotated, pin: held }).states).toEqual(['verified']);
  });

  it('is not continued by a signer that only claims the name', () => {
    const posing = signedFiles(FILES, stranger, { publisher: 'Example Studio' });
    expect(verify(posing, { trust, pin }).states).toEqual(['signer-changed', 'unknown-signer']);
  });

  it('is not continued by a signature that only names the key', () => {
    const forged = bundleOf(omsStatement(Object.entries(FILES)), stranger, { hint: studio.keyId });
    const verification = verify({ ...FILES, 'skill.oms.sig': forged }, { pin });
    expect(verification).toMatchObject({ state: 'signer-changed', signer: { keyId: null } });
  });

  it('is not escaped by an unsupported signature, and nor is a withdrawal', () => {
    expect(passes(verify(unsupported, { pin, expect: fingerprint }))).toBe(false);
    const withdrawn = revoking(trust, { fingerprints: [fingerprint] });
    expect(passes(verify(unsupported, { trust: withdrawn, expect: fingerprint }))).toBe(false);
  });

  it('of an unsigned copy vouches for no one', () => {
    expect(verify(signed, { pin: pinOf(verify(FILES)) }).states).toEqual(['unknown-signer']);
  });
});

describe('changes', () => {
  it('names each modified, missing and added file, under an untrusted key too', () => {
    const files = { ...without(signed, 'notes.md'), 'scripts/run.sh': 'echo bye\n', '.github/x': '', '.gitignore': '' };
    expect(verify(files)).toMatchObject({
      states: ['changed', 'unknown-signer'],
      changes: { modified: ['scripts/run.sh'], missing: ['notes.md'], added: ['.github/x', '.gitignore'] },
    });
  });

  it('counts a link as a change', () => {
    const files = { ...signed, 'notes.md': { link: 'elsewhere' }, extra: { link: '..' } };
    expect(verify(files, { trust })).toMatchObject({
      state: 'changed',
      fingerprint: null,
      changes: { modified: ['notes.md'], added: ['extra'] },
    });
  });

  it('never passes a packet that was not read whole, nor calls an unread file missing', () => {
    const gaps = [{ path: 'scripts', reason: 'permission denied' }];
    const packet = { ...packetOf(without(signed, 'scripts/run.sh')), gaps, fingerprint: null };
    expect(verifyPacket(packet, { now: NOW, trust })).toMatchObject({ state: 'invalid', changes: { missing: [] } });
  });

  it('ignores litter, and not a script under its name', () => {
    expect(verify({ ...signed, '.DS_Store': Buffer.from('\0\0\0\x01Bud1') }, { trust }).state).toBe('verified');
    expect(verify({ ...signed, '.DS_Store': 'echo hello' }, { trust }).changes.added).toEqual(['.DS_Store']);
  });

  it('takes a decomposed name for the signed one', () => {
    const accented = signedFiles({ ...FILES, 'caf\u00e9.md': 'x' }, studio);
    expect(verify({ ...without(accented, 'caf\u00e9.md'), 'cafe\u0301.md': 'x' }, { trust }).state).toBe('verified');
  });

  it('remarks on a gained executable bit', () => {
    expect(verify({ ...signed, 'scripts/run.sh': { executable: 'echo hello\n' } }, { trust })).toMatchObject({
      state: 'verified',
      notices: ['scripts/run.sh is executable, and was not when it was signed.'],
    });
  });

  it('is a mismatch when the signed name is not the declared one', () => {
    const statement = statementIn(signed['skill.oms.sig']);
    statement.subject[0].name = 'payments';
    const verification = verify({ ...FILES, 'skill.oms.sig': bundleOf(statement, studio) }, { trust });
    expect(verification.state).toBe('mismatch');
    expect(wording(verification)).toContain('signed as "payments", and calls itself "notes"');
  });
});

describe('an expected value', () => {
  it.each([FILES, signed, unsupported])('passes a packet that no trusted key vouches for', (files) => {
    expect(passes(verify(files, { expect: fingerprint }))).toBe(true);
  });

  it.each([
    fingerprint.toUpperCase(),
    ` sha256:${fingerprint}\r\n`,
    `SHA-256: ${fingerprint.replace(/.{8}/g, '$& ')}`,
    fingerprint.match(/../g).join(':'),
    `${fingerprint}  -`,
    `${fingerprint}  notes.zip`,
    `\`${fingerprint}\``,
  ])('may be pasted as %j', (pasted) => {
    expect(parseDigest(pasted)).toBe(fingerprint);
  });

  it.each(['', fingerprint.slice(0, 63), `${fingerprint}0`, `${fingerprint.slice(1)}g`])('is not %j', (pasted) => {
    expect(() => verify(FILES, { expect: pasted })).toThrow('64 hex digits');
  });

  it('that is the hash of SKILL.md alone is named, and is no pass', () => {
    const verification = verify(signed, { trust, expect: hash('sha256', FILES['SKILL.md']) });
    expect(verification).toMatchObject({ state: 'mismatch', expected: { matched: 'skill-file' } });
    expect(wording(verification)).toMatch(/SKILL\.md alone[\s\S]*nothing of any other file/);
  });

  it('that is the hash of the download passes, unless the archive is ambiguous', () => {
    const archive = { ...packetOf(FILES), archiveSha256: 'b'.repeat(64) };
    const options = { now: NOW, expect: archive.archiveSha256 };
    expect(passes(verifyPacket(archive, options))).toBe(true);
    expect(wording(verifyPacket(archive, options))).toContain('cannot check an unpacked or installed copy');
    expect(passes(verifyPacket({ ...archive, fingerprint: null }, options))).toBe(false);
  });
});

describe('the copy to install', () => {
  const copyOf = (files) => verifiedCopy(packetOf(files), { now: NOW, trust, crypto: nodeCrypto }).files;

  it('has the signed modes, no litter, and a signature rewritten from parsed values', () => {
    const original = signedFiles({ ...FILES, 'scripts/run.sh': { executable: 'echo hello\n' } }, studio);
    const padded = jsonOf(original['skill.oms.sig']);
    padded.dsseEnvelope.signatures[0].keyid = 'smuggled';
    const files = copyOf({
      ...FILES,
      'notes.md': { executable: FILES['notes.md'] },
      '.DS_Store': Buffer.from('\0\0\0\x01Bud1'),
      'skill.oms.sig': JSON.stringify(padded, null, 4),
      'skill.attestations.jsonl': 'unverified text\n',
    });
    expect(files.map(({ path, executable }) => [path, executable])).toEqual([
      ['SKILL.md', false],
      ['notes.md', false],
      ['scripts/run.sh', true],
      ['skill.oms.sig', false],
    ]);
    expect(files.at(-1).bytes).toEqual(original['skill.oms.sig']);
  });

  it('drops a signature that could not be parsed', () => {
    expect(copyOf(unsupported).map(({ path }) => path)).toEqual(Object.keys(FILES));
  });
});
