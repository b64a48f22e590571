// Bundles made as another tool makes them, with node:crypto and none of the code under test.
import { hash, sign } from 'node:crypto';

const HASHES = { p256: 'sha256', p384: 'sha384', p521: 'sha512' };
const PAYLOAD_TYPE = 'application/vnd.in-toto+json';

export const signedBytesOf = (payload: Buffer) =>
  Buffer.concat([Buffer.from(`DSSEv1 28 ${PAYLOAD_TYPE} ${payload.length} `), payload]);

export const jsonOf = (bytes) => JSON.parse(Buffer.from(bytes).toString());
export const statementIn = (bundle) => jsonOf(Buffer.from(jsonOf(bundle).dsseEnvelope.payload, 'base64'));

/** A Model Signing statement over `[path, content]` pairs, in the order given. */
export function omsStatement(entries, { name = 'notes', ...serialization } = {}) {
  const resources = entries.map(([path, content]) => ({
    name: path,
    algorithm: 'sha256',
    digest: hash('sha256', content),
  }));
  const root = hash('sha256', Buffer.from(resources.map(({ digest }) => digest).join(''), 'hex'));
  return {
    _type: 'https://in-toto.io/Statement/v1',
    subject: [{ name, digest: { sha256: root } }],
    predicateType: 'https://model_signing/signature/v1.0',
    predicate: {
      resources,
      serialization: { method: 'files', hash_type: 'sha256', allow_symlinks: false, ...serialization },
    },
  };
}

/** Signs a statement (an object, or JSON text) with an `ecKey`, a certificate, or a key from `newKey`. */
export function bundleOf(statement, key, { chain, hint = (key.signer ?? key).publicKey.id } = {}) {
  const payload = Buffer.from(typeof statement === 'string' ? statement : JSON.stringify(statement, null, 2));
  const bytes = signedBytesOf(payload);
  const sig = key.signer ? key.signer.sign(bytes) : sign(HASHES[key.publicKey.type], bytes, key.privateKey);
  const material = chain
    ? { x509CertificateChain: { certificates: chain.map(({ base64 }) => ({ rawBytes: base64 })) } }
    : { publicKey: { hint } };
  return JSON.stringify({
    mediaType: 'application/vnd.dev.sigstore.bundle.v0.3+json',
    verificationMaterial: { ...material, tlogEntries: [] },
    dsseEnvelope: {
      payload: payload.toString('base64'),
      payloadType: PAYLOAD_TYPE,
      signatures: [{ sig: Buffer.from(sig).toString('base64'), keyid: '' }],
    },
  });
}
