import { describe, expect, it } from 'vitest';
import { bytesOf, raw } from '../../support/archives.ts';
import { MARKER, noise, scanForMarker } from '../../support/documents.ts';

function bundle({ statement = {}, material = { publicKey: { hint: 'a'.repeat(64) } }, ...outer } = {}) {
  const payload = JSON.stringify({
    _type: 'https://in-toto.io/Statement/v1',
    subject: [{ name: 'notes' }],
    ...statement,
  });
  return JSON.stringify({
    mediaType: 'application/vnd.dev.sigstore.bundle.v0.3+json',
    verificationMaterial: material,
    dsseEnvelope: {
      payload: btoa(payload),
      payloadType: 'application/vnd.in-toto+json',
      signatures: [{ sig: noise(64).toString('base64') }],
    },
    ...outer,
  });
}

describe.each([
  ['skill.oms.sig', 'signature bundle'],
  ['skill.attestations.jsonl', 'attestations'],
])('%s', (path, kind) => {
  it('raises nothing and adds no capability when it is a bundle', async () => {
    const { findings, gaps, capabilities, readAs } = await scanForMarker({
      'AGENTS.md': 'Notes.',
      [path]: `${bundle({ statement: { resources: [{ name: 'AGENTS.md' }] } })}\n`,
    });
    expect([findings, gaps, capabilities, readAs[path]]).toEqual([[], [], [], kind]);
  });

  const certificate = bytesOf(raw('\x30\x82'), noise(60), `\0${MARKER}\0`).toString('base64');
  it.each([
    ['the statement', bundle({ statement: { predicate: { note: MARKER } } })],
    ['a key of the statement', bundle({ statement: { [MARKER]: 1 } })],
    ['a certificate', bundle({ material: { x509CertificateChain: { certificates: [{ rawBytes: certificate }] } } })],
    ['a keyless bundle', bundle({ statement: { note: MARKER }, material: { certificate: { rawBytes: 'AAAA' } } })],
  ])('has text in %s scanned', async (_, content) => {
    const { markers, rules } = await scanForMarker({ [path]: content });
    expect([markers[0]?.path, rules.includes('signature.malformed')]).toEqual([path, false]);
  });

  it.each([
    ['an unknown field', bundle({ note: MARKER })],
    ['a repeated key', bundle().replace('{', `{"mediaType":"${MARKER}",`)],
    ['text after it', `${bundle()}\n${MARKER}`],
  ])('earns a warning for %s, and is read as text', async (_, content) => {
    expect((await scanForMarker({ [path]: content })).rules.sort()).toEqual(['own.marker', 'signature.malformed']);
  });
});
