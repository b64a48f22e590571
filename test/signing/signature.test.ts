import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ed25519PublicKey } from '../../src/signing/keys.ts';
import { bundleOf, jsonOf, omsStatement, statementIn } from '../support/bundles.ts';
import { newKey, signedFiles } from '../support/keys.ts';
import { FILES, NOW, requiring, verify } from './verifying.ts';

const key = await newKey();
const other = await newKey('Other');
const good = signedFiles(FILES, key)['skill.oms.sig'];
const text = Buffer.from(good).toString();
const check = (bundle, options = {}) => verify({ ...FILES, 'skill.oms.sig': bundle }, { trust: key.trust, ...options });

function edited(edit) {
  const bundle = jsonOf(good);
  edit(bundle);
  return JSON.stringify(bundle);
}

function resigned(edit) {
  const statement = statementIn(good);
  edit(statement, statement.subject[0], statement.predicate);
  return bundleOf(statement, key);
}

const listing = (...paths) => bundleOf(omsStatement(paths.map((path) => [path, path])), key);
const profileOf = (subject) => subject.annotations.skill_signing;
const set = Object.assign;

it('accepts the edits below when they change nothing', () => {
  expect([check(edited(() => {})).state, check(resigned(() => {})).state]).toEqual(['verified', 'verified']);
});

describe('an invalid signature', () => {
  it.each([
    ['cut short', text.slice(0, 200), 'not JSON'],
    ['with text after it', `${text}more`, 'not JSON'],
    ['that is a list', '[]', 'lacks "mediaType"'],
    ['nested without end', `${'['.repeat(200_000)}${']'.repeat(200_000)}`, 'lacks "mediaType"'],
    ['too large', text + ' '.repeat(17 * 1024 * 1024), 'larger than 16 MiB'],
    ['with a repeated key', text.replace('{', '{"mediaType":"x",'), 'repeated'],
    ['with an inherited name as a key', text.replace('{', '{"toString":"x",'), 'reserved'],
    ['with an unknown field', edited((b) => set(b, { note: 'x' })), 'unknown field "note"'],
    ['with prose for a keyid', edited((b) => set(b.dsseEnvelope.signatures[0], { keyid: 'a b' })), 'keyid'],
    ['with two signatures', edited((b) => b.dsseEnvelope.signatures.push({ sig: 'AA==' })), 'signatures'],
    ['with no signature', edited((b) => b.dsseEnvelope.signatures.pop()), 'signatures'],
    ['with a short signature', edited((b) => set(b.dsseEnvelope.signatures[0], { sig: 'AA==' })), 'not made over'],
    ['of another payload type', edited((b) => set(b.dsseEnvelope, { payloadType: 'text/plain' })), 'payloadType'],
    [
      'whose hint is another key',
      edited((b) => set(b.verificationMaterial.publicKey, { hint: other.keyId })),
      'different keys',
    ],
    ['made by another key', bundleOf(statementIn(good), other, { hint: key.keyId }), 'not made over'],
    ['of another predicate', resigned((s) => set(s, { predicateType: 'https://example.invalid' })), 'another type'],
    ['with two subjects', resigned((s, subject) => s.subject.push(subject)), 'subject'],
    ['with a wrong root digest', resigned((_, s) => set(s.digest, { sha256: 'a'.repeat(64) })), 'signed digest'],
    ['with a wrong fingerprint', resigned((_, s) => set(s.digest, { dirHash: 'a'.repeat(64) })), 'signed digest'],
    ['with no fingerprint', resigned((_, s) => set(s.digest, { dirHash: undefined })), 'signed digest'],
    ['dated two days ahead', resigned((_, s) => set(profileOf(s), { signedAt: '2025-06-03T00:00:00Z' })), 'ahead'],
    ['with no real date', resigned((_, s) => set(profileOf(s), { signedAt: '2025-13-40T00:00:00Z' })), 'signedAt'],
    ['that lists a file twice', listing('SKILL.md', 'SKILL.md'), 'twice'],
    ['that lists a path outside', listing('../outside'), '".." part'],
    ['that lists an absolute path', listing('/outside'), 'absolute'],
    ['that is a link', { link: 'elsewhere' }, 'could not be read'],
  ])('%s', (_, bundle, reason) => {
    expect(check(bundle)).toMatchObject({ state: 'invalid', signer: null, reason: expect.stringContaining(reason) });
  });

  it('is not one dated a few hours ahead', () => {
    const soon = signedFiles(FILES, key, { signedAt: new Date(NOW.getTime() + 20 * 3600 * 1000) });
    expect(verify(soon, { trust: key.trust }).state).toBe('verified');
  });

  it.each([
    ['the identity point', `01${'00'.repeat(31)}`],
    ['the identity point, encoded past the field', `ee${'ff'.repeat(30)}7f`],
  ])('is one that needs no secret, under %s', (_, point) => {
    const publicKey = ed25519PublicKey(Buffer.from(point, 'hex'));
    const signer = { publicKey, sign: () => Buffer.from(`01${'00'.repeat(63)}`, 'hex') };
    const forged = signedFiles(FILES, { name: 'Anyone', signer });
    expect(verify(forged, { trust: requiring({ keys: [publicKey] }) }).state).toBe('invalid');
  });

  it('results from any one altered byte of the statement or the signature', () => {
    const alteration = fc.record({ inPayload: fc.boolean(), at: fc.nat(), mask: fc.integer({ min: 1, max: 255 }) });
    const neverVerifies = fc.property(alteration, ({ inPayload, at, mask }) => {
      const bundle = edited(({ dsseEnvelope }) => {
        const [holder, field] = inPayload ? [dsseEnvelope, 'payload'] : [dsseEnvelope.signatures[0], 'sig'];
        const bytes = Buffer.from(holder[field], 'base64');
        bytes[at % bytes.length] ^= mask;
        holder[field] = bytes.toString('base64');
      });
      expect(['invalid', 'unsupported']).toContain(check(bundle).state);
    });
    fc.assert(neverVerifies, { seed: 1, numRuns: 150 });
  });
});

describe('an unsupported signature', () => {
  it.each([
    ['keyless', edited((b) => set(b, { verificationMaterial: { certificate: { rawBytes: 'AA==' } } }))],
    ['transparency log', edited((b) => b.verificationMaterial.tlogEntries.push({}))],
    ['shards', resigned((_, __, p) => set(p.serialization, { method: 'shards' }))],
    ['other than SHA-256', resigned((_, __, p) => set(p.serialization, { hash_type: 'blake3' }))],
    ['allows links', resigned((_, __, p) => set(p.serialization, { allow_symlinks: true }))],
    ['newer skillwax', resigned((_, s) => set(profileOf(s), { profile: 2 }))],
  ])('says why: %s', (reason, bundle) => {
    expect(check(bundle)).toMatchObject({
      state: 'unsupported',
      signer: null,
      reason: expect.stringContaining(reason),
    });
  });

  it('is any ECDSA one where the platform has no ECDSA, while Ed25519 still verifies', async () => {
    const p256 = await newKey('P', { type: 'p256' });
    expect(verify(signedFiles(FILES, p256), { trust: p256.trust, crypto: undefined }).state).toBe('unsupported');
    expect(check(good, { crypto: undefined }).state).toBe('verified');
  });
});
