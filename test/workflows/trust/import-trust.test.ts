import { spawnSync } from 'node:child_process';
import fs, { readFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { readTrustStore } from '../../../src/node/stores/trust/store.ts';
import { staleLines } from '../../../src/report/trust-listing.ts';
import { signRevocation } from '../../../src/signing/revocation.ts';
import { NO_TRUST } from '../../../src/signing/trust.ts';
import { parseTrustFile, serialiseTrustFile } from '../../../src/signing/trust-file.ts';
import { removeTrust, revokeTrust } from '../../../src/workflows/trust/edit-trust.ts';
import { exportTrust } from '../../../src/workflows/trust/export-trust.ts';
import { importTrust } from '../../../src/workflows/trust/import-trust.ts';
import { FILES, NOW, revoking, verify } from '../../signing/verifying.ts';
import { CLI } from '../../support/cli.ts';
import { newKey, signedFiles, trustOf } from '../../support/keys.ts';
import { packetOf, scratch, writeFiles } from '../../support/packets.ts';

const [studio, other, p256] = await Promise.all([newKey('Studio'), newKey('Other'), newKey('P', { type: 'p256' })]);
const ADDRESS = 'https://example.invalid/trust.json';
const { fingerprint } = packetOf(FILES);
const stateUnder = (key) => verify(signedFiles(FILES, key), { trust: readTrustStore() }).state;
const leakOf = (key) => ({ ...NO_TRUST, revoked: signRevocation(key.signer, NOW, 'Stolen') });

function deliver(trust, { address = null, yes = false, anyCopy = false } = {}) {
  const file = parseTrustFile(Buffer.from(serialiseTrustFile(trust)), 'file');
  return importTrust({ file, address, at: NOW }, { toTrust: async () => yes, toWithdrawAnyCopy: async () => anyCopy });
}

beforeEach(() => {
  vi.stubEnv('SKILLWAX_HOME', scratch());
});

describe('a signed revocation', () => {
  it.each([studio, p256])('is believed from anyone, unasked (%#)', async (key) => {
    expect(await deliver(leakOf(key))).toMatchObject({ status: 'changed', skipped: [] });
    expect(verify(signedFiles(FILES, key), { trust: readTrustStore() }).revoked).toMatchObject({
      key: true,
      reasons: ['Stolen'],
    });
  });

  it.each([
    ["another key's", signRevocation(other.signer, NOW).proofs[other.keyId]],
    [
      'signed by another key',
      signRevocation({ ...other.signer, publicKey: studio.signer.publicKey }, NOW).proofs[studio.keyId],
    ],
    ["a release's signature", Buffer.from(signedFiles(FILES, studio)['skill.oms.sig']).toString()],
    ['no bundle', '7'],
  ])('that is %s revokes nothing, and is reported', async (_, proof) => {
    const { skipped } = await deliver(revoking(NO_TRUST, { keys: [studio.keyId], proofs: { [studio.keyId]: proof } }), {
      yes: true,
    });
    expect([skipped[0], readTrustStore().revoked.keys]).toEqual([expect.stringContaining('does not hold'), []]);
  });
});

describe('a followed address', () => {
  const update = (file, options) => deliver(file, { address: ADDRESS, ...options });
  beforeEach(async () => {
    await deliver(other.trust, { yes: true });
    await update(studio.trust, { yes: true });
  });

  it("revokes its own identities' keys at once, and no one else's, even by naming them", async () => {
    const { status } = await update(revoking(trustOf(studio, other), { keys: [studio.keyId, other.keyId] }));
    expect([status, stateUnder(studio), stateUnder(other)]).toEqual(['needs-consent', 'revoked', 'verified']);
  });

  it("withdraws its own identities' copies at once, and others only with consent", async () => {
    const file = revoking(studio.trust, { fingerprints: [fingerprint] });
    await update(file);
    expect([stateUnder(studio), stateUnder(other)]).toEqual(['revoked', 'verified']);
    expect(verify(FILES, { trust: readTrustStore() }).notices.join()).toContain('withdrew this fingerprint');
    expect(exportTrust([]).file.revoked.fingerprints).toEqual([]);
    await update(file, { anyCopy: true });
    expect(stateUnder(other)).toBe('revoked');
  });

  it('is not made stale for good by a date far ahead', async () => {
    await update({ ...studio.trust, changedAt: '2999-01-01T00:00:00Z' });
    expect((await update({ ...studio.trust, changedAt: '2025-05-01T00:00:00Z' })).status).toBe('unchanged');
    expect((await update(studio.trust)).status).toBe('stale');
  });

  it('earns a reminder after a month unheard', () => {
    expect(['2025-06-20', '2025-07-20'].map((day) => staleLines(readTrustStore(), new Date(day)).length)).toEqual([
      0, 1,
    ]);
  });

  it('goes with the identity that it spoke for', async () => {
    await removeTrust('Studio');
    expect(readTrustStore().subscriptions).toBeUndefined();
  });
});

describe('an export', () => {
  it("holds the named identity's revocations alone", async () => {
    await deliver(trustOf(studio, other), { yes: true });
    await revokeTrust({ keys: [studio.keyId, other.keyId], fingerprints: [fingerprint], reason: 'Why' });
    const { identities, revoked } = JSON.parse(exportTrust(['Studio']).text);
    expect([identities.length, revoked]).toEqual([
      1,
      { keys: [studio.keyId], fingerprints: [fingerprint], reasons: { [studio.keyId]: 'Why', [fingerprint]: 'Why' } },
    ]);
  });

  it('replaces no key, and no file that revokes more', async () => {
    await deliver(studio.trust, { yes: true });
    const published = join(writeFiles(scratch(), { file: serialiseTrustFile(leakOf(other)) }), 'file');
    expect(() => exportTrust([], published)).toThrow('would not');
    expect(() => exportTrust([], studio.keyFile)).toThrow('not written');
  });
});

it('keeps a version-1 store whole after a kill at any step, and saves a revocation before a key', () => {
  const original = readFileSync(new URL('../../fixtures/v1/signing/trust.json', import.meta.url));
  const before = parseTrustFile(original, 'store');
  const file = join(
    writeFiles(scratch(), { file: serialiseTrustFile({ ...leakOf(studio), identities: [other.identity] }) }),
    'file',
  );
  const faults = new URL('../../support/disk-faults.js', import.meta.url).href;
  const seen = new Set();
  for (let step = 1, signal = 'SIGKILL'; signal; step++) {
    vi.stubEnv('SKILLWAX_HOME', writeFiles(scratch(), { 'trust.json': original }));
    const env = { ...process.env, KILL_AT: String(step) };
    ({ signal } = spawnSync(process.execPath, ['--import', faults, CLI, 'trust', 'add', file, '--yes'], { env }));
    const { identities, revoked } = readTrustStore();
    expect(identities.slice(0, before.identities.length)).toEqual(before.identities);
    expect(revoked.keys).toEqual(expect.arrayContaining(before.revoked.keys));
    seen.add(`revoked ${revoked.keys.includes(studio.keyId)}, added ${identities.length > before.identities.length}`);
  }
  expect([...seen]).toEqual(['revoked false, added false', 'revoked true, added false', 'revoked true, added true']);
}, 60_000);

it('says so, and keeps the store, when the disk is full', async () => {
  await deliver(studio.trust, { yes: true });
  const before = readTrustStore();
  const full = vi.spyOn(fs, 'fsyncSync').mockImplementation(() => {
    throw Object.assign(new Error('full'), { code: 'ENOSPC' });
  });
  syncBuiltinESMExports();
  try {
    await expect(deliver(leakOf(studio))).rejects.toThrow('the disk is full');
  } finally {
    full.mockRestore();
    syncBuiltinESMExports();
  }
  expect(readTrustStore()).toEqual(before);
});
