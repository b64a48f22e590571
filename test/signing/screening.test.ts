import { describe, expect, it } from 'vitest';
import { attestScan } from '../../src/signing/attestation.ts';
import { appendAttestation } from '../../src/signing/screening.ts';
import { verifiedCopy } from '../../src/signing/verify.ts';
import { bundleOf, omsStatement, statementIn } from '../support/bundles.ts';
import { newKey, signedFiles, trustOf } from '../support/keys.ts';
import { packetOf } from '../support/packets.ts';
import { FILES, NOW, revoking, verify, wording } from './verifying.ts';

const studio = await newKey('Example Studio', { roles: ['publisher', 'screener'] });
const market = await newKey('Example Market', { roles: ['screener'] });
const stranger = await newKey('Stranger');
const trust = trustOf(studio, market, stranger);
const signed = signedFiles(FILES, studio);
const rules = { version: '7', digest: 'c'.repeat(64) };

function record(key, { files = FILES, now = NOW, ...scan } = {}) {
  const packet = packetOf(files);
  const report = { fingerprint: packet.fingerprint, verdict: 'nothing-known-found', findings: [], ...scan };
  return Buffer.from(attestScan(key.signer, { report, rules, now })).toString();
}

const carrying = (...lines) => ({ ...signed, 'skill.attestations.jsonl': lines.join('') });
const elsewhere = record(market, { files: { ...FILES, 'notes.md': '' } });

describe('screening', () => {
  it.each([
    ['screened', [record(market)], 'Screened by Example Market on 2025-06-01 with rules 7: nothing known found.'],
    ['self-screened', [record(studio)], 'Self-screened on 2025-06-01'],
    ['untrusted', [record(stranger)], 'Screening claimed by a key you have not trusted.'],
    ['other-files', [elsewhere], 'The screening record is for different files.'],
    ['none', [], 'No screening record.'],
  ])('%s has its wording, and leaves the signature standing', (state, lines, words) => {
    const verification = verify(carrying(...lines), { trust });
    expect(verification).toMatchObject({ state: 'verified', screening: { state } });
    expect(wording(verification)).toContain(words);
  });

  it('counts the warnings that remained and the findings accepted', () => {
    const findings = [
      { severity: 'warn', allowed: null },
      { severity: 'warn', allowed: null },
      { severity: 'note', allowed: null },
      { rule: 'a.b', path: 'notes.md', sha256: null, severity: 'block', allowed: { reason: 'a sample' } },
    ];
    const words = wording(verify(carrying(record(market, { verdict: 'needs-review', findings })), { trust }));
    expect(words).toContain('2 warnings, with 1 finding accepted');
    expect(words).not.toContain('nothing known found');
  });

  it('is self-screened under another key of the same identity', () => {
    const keys = [studio.signer.publicKey, market.signer.publicKey];
    const oneIdentity = trustOf({ identity: { ...studio.identity, keys } });
    expect(verify(carrying(record(market)), { trust: oneIdentity }).screening.state).toBe('self-screened');
  });

  it('is self-screened when two trust files give one name a key each', () => {
    const split = trustOf(studio, { identity: { ...market.identity, name: studio.name } });
    expect(verify(carrying(record(market)), { trust: split }).screening.state).toBe('self-screened');
  });

  it('does not count under a revoked key', () => {
    const revoked = revoking(trust, { keys: [market.keyId] });
    expect(verify(carrying(record(market)), { trust: revoked }).screening.state).toBe('untrusted');
  });

  it('does not count when forged, dated ahead, or short of a pass', () => {
    const statement = statementIn(record(market));
    const partial = { ...statement, predicate: { ...statement.predicate, properties: ['SKILL_SCAN_COMPLETE'] } };
    for (const line of [
      bundleOf(statement, stranger, { hint: market.keyId }),
      record(market, { now: new Date('2026-01-01') }),
      bundleOf(partial, market),
      Buffer.from(signed['skill.oms.sig']).toString(),
    ]) {
      const { screening, notices } = verify(carrying(line), { trust });
      expect([screening.state, notices[0]]).toEqual(['none', expect.stringContaining('record 1 was ignored')]);
    }
  });

  it('finds the newest good record among bad ones, with any line ends', () => {
    const older = record(market, { now: new Date('2025-04-01') });
    const lines = ['junk\n\n', elsewhere, older, record(market).replace('\n', '\r\n'), record(studio)];
    expect(verify(carrying(...lines), { trust }).screening.screenedAt).toBe('2025-06-01T00:00:00Z');
  });

  it('ignores a file of too many records, and says so', () => {
    expect(verify(carrying(record(market).repeat(101)), { trust }).notices).toEqual([expect.stringContaining('100')]);
  });

  it('may come from outside an unsigned packet, under a key given for the call', () => {
    const given = { ...trustOf(), screenerKeys: [market.signer.publicKey] };
    expect(verify(FILES, { trust: given, attestations: [Buffer.from(record(market))] })).toMatchObject({
      state: 'unsigned',
      screening: { state: 'screened', keyId: market.keyId },
    });
  });

  it.each([{ verdict: 'blocked' }, { verdict: 'incomplete' }, { fingerprint: null }])(
    'is never recorded for a scan with %j',
    (scan) => {
      expect(() => record(market, scan)).toThrow(expect.objectContaining({ code: 'refused' }));
    },
  );
});

describe('the attestations file', () => {
  const installed = (files, options = {}) =>
    verifiedCopy(packetOf(files), { now: NOW, trust, ...options }).files.find(({ path }) => path.endsWith('.jsonl'));

  it('is installed with its verified lines only', () => {
    const { bytes } = installed(carrying('junk\n', record(stranger), record(market), elsewhere));
    expect(Buffer.from(bytes).toString()).toBe(record(market));
  });

  it("is not added beside another tool's signature", () => {
    const attestations = [Buffer.from(record(market))];
    const foreign = { ...FILES, 'skill.oms.sig': bundleOf(omsStatement(Object.entries(FILES)), studio) };
    expect(installed(foreign, { attestations })).toBeUndefined();
    expect(installed(signed, { attestations })).toBeDefined();
  });

  it("keeps other screeners' current records when one is appended", () => {
    const existing = ['junk\n', elsewhere, record(market, { now: new Date('2025-04-01') }), record(stranger).trim()];
    const file = appendAttestation(Buffer.from(existing.join('')), Buffer.from(record(market)));
    expect(Buffer.from(file).toString()).toBe(record(stranger) + record(market));
  });
});
