import { expect, it } from 'vitest';
import { attestScan } from '../../src/signing/attestation.ts';
import { newKey } from '../support/keys.ts';
import { packetOf } from '../support/packets.ts';
import { FILES, NOW, verify, wording } from './verifying.ts';

const market = await newKey('Market', { roles: ['screener'] });
const sha256 = 'a'.repeat(64);
const accepted = (path, severity, reason = 'a sample') => ({
  rule: 'a.b',
  path,
  sha256,
  severity,
  allowed: { reason },
});

function screened(scan) {
  const report = { fingerprint: packetOf(FILES).fingerprint, verdict: 'nothing-known-found', findings: [], ...scan };
  const line = attestScan(market.signer, { report, rules: { version: '7', digest: sha256 }, now: NOW });
  return verify(FILES, { trust: market.trust, attestations: [line] });
}

it('says which model also read the packet, and what it was not given', () => {
  const read = { reader: 'anthropic', models: ['model-a'], promptVersion: 3 };
  const verification = screened({ secondRead: { ...read, complete: true, leftOut: ['notes.md'] } });
  expect(verification.screening.secondRead).toEqual({ ...read, filesLeftOut: 1 });
  expect(wording(verification)).toContain(
    'Second read by "model-a" (reader "anthropic", prompt version 3). It was not given 1 file.',
  );
  expect(screened({}).screening).toMatchObject({ secondRead: null, acceptedFindings: [] });
});

it('lists each accepted rule once a file, at its gravest', () => {
  const verification = screened({ findings: [accepted('notes.md', 'warn'), accepted('notes.md', 'block')] });
  expect(verification.screening).toMatchObject({
    accepted: 2,
    acceptedFindings: [{ rule: 'a.b', path: 'notes.md', sha256, severity: 'block', reason: 'a sample' }],
  });
  expect(wording(verification)).toContain('Accepted: block a.b in notes.md: "a sample"');
});

it('stays readable, and counts them all, however many were accepted', () => {
  const findings = Array.from({ length: 3000 }, (_, index) => accepted(`${index}.md`, 'warn', 'long '.repeat(200)));
  const { screening } = screened({ findings });
  expect([screening.state, screening.accepted, screening.acceptedFindings.length]).toEqual(['screened', 3000, 100]);
});
