import { createPublicKey, hash, verify as nodeVerify } from 'node:crypto';
import { bundleFromJSON } from '@sigstore/bundle';
import { toSignedEntity, Verifier } from '@sigstore/verify';
import { describe, expect, it } from 'vitest';
import { attestScan } from '../../src/signing/attestation.ts';
import { jsonOf, signedBytesOf, statementIn } from '../support/bundles.ts';
import { newKey, signedFiles } from '../support/keys.ts';
import { packetOf } from '../support/packets.ts';
import { FILES, NOW, verify } from './verifying.ts';

const VECTOR = {
  'SKILL.md': '---\nname: demo\ndescription: Demo.\n---\nSay hello.\n',
  'scripts.md': 'notes\n',
  'scripts/run.sh': { executable: 'echo hello\n' },
};

function sigstoreVerify(bundle, key) {
  const trust = { publicKey: () => ({ publicKey: createPublicKey(key.signer.publicKey.pem), validFor: () => true }) };
  const verifier = new Verifier(trust, { tlogThreshold: 0, ctlogThreshold: 0, timestampThreshold: 0 });
  return verifier.verify(toSignedEntity(bundleFromJSON(jsonOf(bundle))));
}

describe.each(['ed25519', 'p256'])('a signature by a %s key', async (type) => {
  const key = await newKey('Example Studio', { type });
  const other = await newKey('Other', { type });
  const bundle = signedFiles(VECTOR, key, { version: '1.2.0' })['skill.oms.sig'];

  it('holds the digests of the test vector, the signer and the modes', () => {
    const { subject, predicate } = statementIn(bundle);
    expect(subject).toEqual([
      {
        name: 'demo',
        digest: {
          sha256: '8d4f918ca73b4fd8d88c929fc56a2f245ba0a9d4b380f0a0a3a0d095f05e99aa',
          dirHash: 'd7d0eaae86a7e1596789d80ab11725b33c2f504321cc1b42cec1d605d9930117',
        },
        annotations: {
          skill_signing: {
            profile: 1,
            publisher: 'Example Studio',
            publicKey: Buffer.from(key.signer.publicKey.der).toString('base64'),
            signedAt: '2025-03-01T12:00:00Z',
            version: '1.2.0',
          },
        },
      },
    ]);
    expect(predicate.resources.map(({ name, annotations }) => [name, annotations])).toEqual([
      ['SKILL.md', undefined],
      ['scripts.md', undefined],
      ['scripts/run.sh', { executable: true }],
    ]);
  });

  it("is named by the hash of the key's PEM text, as OpenSSL writes it", () => {
    const pem = createPublicKey(key.signer.publicKey.pem).export({ type: 'spki', format: 'pem' });
    expect(jsonOf(bundle).verificationMaterial.publicKey.hint).toBe(hash('sha256', pem));
  });

  it('is accepted by @sigstore/verify, under its own key only', () => {
    expect(sigstoreVerify(bundle, key).key.type).toBe('public');
    expect(() => sigstoreVerify(bundle, other)).toThrow();
  });

  it('has screening records that @sigstore/verify accepts', () => {
    const packet = packetOf(FILES);
    const report = { fingerprint: packet.fingerprint, verdict: 'nothing-known-found', findings: [] };
    const line = attestScan(key.signer, { report, rules: { version: '1', digest: 'a'.repeat(64) }, now: NOW });
    expect(sigstoreVerify(line, key).key.type).toBe('public');
    expect(() => sigstoreVerify(line, other)).toThrow();
  });

  it('is accepted by node:crypto', () => {
    const { payload, signatures } = jsonOf(bundle).dsseEnvelope;
    const bytes = signedBytesOf(Buffer.from(payload, 'base64'));
    const signature = Buffer.from(signatures[0].sig, 'base64');
    expect(nodeVerify(type === 'p256' ? 'sha256' : null, bytes, key.signer.publicKey.pem, signature)).toBe(true);
  });

  it('is the same bytes for the same files and time', () => {
    expect(signedFiles(VECTOR, key, { version: '1.2.0' })['skill.oms.sig']).toEqual(bundle);
  });

  it('verifies', () => {
    expect(verify({ ...VECTOR, 'skill.oms.sig': bundle }, { trust: key.trust }).state).toBe('verified');
  });
});

it('refuses to sign a packet that holds a link', async () => {
  const key = await newKey();
  expect(() => signedFiles({ ...FILES, out: { link: '../x' } }, key)).toThrow('out: a link to ../x');
});
