// The samples are frozen: a change that fails here would break files that users already hold.
import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { readPacket } from '../../src/node/fs/read-packet.ts';
import { nodeCrypto } from '../../src/node/keys/node-crypto.ts';
import { parseSigner } from '../../src/node/keys/private-key.ts';
import { loadTrust, readPublicKeys, readTrustFile } from '../../src/node/stores/trust/load-trust.ts';
import { trustStorePath } from '../../src/node/stores/trust/store.ts';
import { toPem } from '../../src/signing/pem.ts';
import { verifyPacket } from '../../src/signing/verify.ts';
import { NOW } from './verifying.ts';

const sample = (name) => join(fileURLToPath(new URL('../fixtures/v1/signing', import.meta.url)), name);

it.each(['studio', 'market'])('opens the version-1 key files of %s', async (prefix) => {
  const pem = toPem('ENCRYPTED PRIVATE KEY', readFileSync(sample(`${prefix}.key.der`)));
  const { publicKey } = await parseSigner(pem, prefix, async () => 'sample only');
  expect(readPublicKeys(sample(`${prefix}.pub`))[0].id).toBe(publicKey.id);
  expect(readTrustFile(sample(`${prefix}.identity.json`)).identities[0].keys[0].id).toBe(publicKey.id);
});

it('verifies a version-1 signature and screening record against a version-1 store', async () => {
  mkdirSync(dirname(trustStorePath()), { recursive: true });
  copyFileSync(sample('trust.json'), trustStorePath());
  const trust = loadTrust();
  expect(trust).toMatchObject({
    changedAt: '2025-03-03T12:00:00Z',
    revoked: { keys: ['a'.repeat(64)], fingerprints: ['b'.repeat(64)] },
  });
  expect(nodeCrypto.readCertificate(trust.identities[2].roots[0]).name).toBe('Example Root');
  expect(verifyPacket(await readPacket(sample('demo')), { trust, now: NOW, crypto: nodeCrypto })).toMatchObject({
    state: 'verified',
    fingerprint: 'd7d0eaae86a7e1596789d80ab11725b33c2f504321cc1b42cec1d605d9930117',
    signer: { name: 'Example Studio' },
    signedAt: '2025-03-01T12:00:00Z',
    signedVersion: '1.0.0',
    screening: { state: 'screened', name: 'Example Market', nothingKnownFound: true, rules: { version: '1.0.0' } },
  });
});
