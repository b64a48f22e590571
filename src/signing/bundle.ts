import { concatBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { utf8 } from '../formats/text.ts';
import { toJson } from '../formats/visible.ts';
import { fromBase64, toBase64 } from './base64.ts';
import type { SigningCrypto } from './crypto.ts';
import { verifyEd25519 } from './ed25519.ts';
import type { PublicKey, Signer } from './keys.ts';
import { parseStrictJson, shaped, Unusable } from './strict-json.ts';

const MEDIA_TYPE = 'application/vnd.dev.sigstore.bundle.v0.3+json';
const MEDIA_TYPES = /^application\/vnd\.dev\.sigstore\.bundle(?:\.v\d\.\d\+json|\+json;version=\d\.\d)$/;
const PAYLOAD_TYPE = 'application/vnd.in-toto+json';
export const STATEMENT_TYPE = 'https://in-toto.io/Statement/v1';
const MAX_CERTIFICATES = 8;

/** A Sigstore bundle holding one DSSE envelope, reduced to what verifying uses. */
export interface Bundle {
  /** The key that it claims to be signed with. */
  hint: string | null;
  /** Base64 DER, the signer's own first. */
  certificates: string[];
  payload: Uint8Array;
  signature: Uint8Array;
}

// These fields are outside the signature and the fingerprint, so they get no room for prose.
const Hint = v.nullish(v.pipe(v.string(), v.regex(/^[\w+/=:-]{0,128}$/)));
const Base64 = v.pipe(v.string(), v.maxLength(16_384), v.regex(/^[\w+/=-]*$/));

const Outer = v.strictObject({
  mediaType: v.pipe(v.string(), v.regex(MEDIA_TYPES)),
  verificationMaterial: v.strictObject({
    publicKey: v.optional(v.strictObject({ hint: Hint, rawBytes: v.optional(Base64), keyDetails: Hint })),
    x509CertificateChain: v.optional(
      v.strictObject({
        certificates: v.pipe(
          v.array(v.strictObject({ rawBytes: Base64 })),
          v.minLength(1),
          v.maxLength(MAX_CERTIFICATES),
        ),
      }),
    ),
    certificate: v.optional(v.unknown()),
    tlogEntries: v.optional(v.array(v.unknown()), []),
    timestampVerificationData: v.nullish(v.strictObject({ rfc3161Timestamps: v.optional(v.array(v.unknown())) })),
  }),
  dsseEnvelope: v.optional(v.unknown()),
  messageSignature: v.optional(v.unknown()),
});

const Envelope = v.strictObject({
  payload: v.string(),
  payloadType: v.literal(PAYLOAD_TYPE),
  signatures: v.strictTuple([v.strictObject({ sig: Base64, keyid: Hint })]),
});

export function parseBundle(bytes: Uint8Array): Bundle {
  const outer = shaped(Outer, parseStrictJson(bytes, 'the bundle'), 'the bundle');
  const { publicKey, x509CertificateChain, certificate, tlogEntries, timestampVerificationData } =
    outer.verificationMaterial;
  if ([publicKey, x509CertificateChain, certificate].filter(Boolean).length !== 1) {
    throw new Unusable('invalid', 'the bundle must name one key or one certificate chain');
  }
  if (outer.messageSignature && !outer.dsseEnvelope) throw new Unusable('unsupported', 'it signs a single blob');
  if (outer.messageSignature !== undefined) throw new Unusable('invalid', 'the bundle holds two kinds of signature');
  const envelope = shaped(Envelope, outer.dsseEnvelope, "the bundle's envelope");
  if (certificate) throw new Unusable('unsupported', 'it is a keyless signature');
  if (tlogEntries.length > 0 || timestampVerificationData?.rfc3161Timestamps?.length) {
    throw new Unusable('unsupported', 'it relies on a transparency log or a timestamp service');
  }
  const payload = fromBase64(envelope.payload);
  const signature = fromBase64(envelope.signatures[0].sig);
  if (!payload || !signature) throw new Unusable('invalid', "the bundle's envelope is not base64");
  const certificates = x509CertificateChain?.certificates.map(({ rawBytes }) => rawBytes) ?? [];
  return { hint: publicKey?.hint || null, certificates, payload, signature };
}

/** One line, written from parsed values alone. */
export function serialiseBundle({ hint, certificates, payload, signature }: Bundle): Uint8Array {
  const material =
    certificates.length > 0
      ? { x509CertificateChain: { certificates: certificates.map((rawBytes) => ({ rawBytes })) } }
      : { publicKey: { hint: hint ?? '' } };
  const json = JSON.stringify({
    mediaType: MEDIA_TYPE,
    verificationMaterial: { ...material, tlogEntries: [] },
    dsseEnvelope: {
      payload: toBase64(payload),
      payloadType: PAYLOAD_TYPE,
      // cosign refuses a bundle whose keyid is not empty.
      signatures: [{ sig: toBase64(signature), keyid: '' }],
    },
  });
  return utf8(`${json}\n`);
}

export function sealStatement(statement: object, signer: Signer): Uint8Array {
  const payload = utf8(toJson(statement));
  const signature = signer.sign(signedBytes(payload));
  return serialiseBundle({ hint: signer.publicKey.id, certificates: [], payload, signature });
}

/** The algorithm comes from the key, never from the bundle. */
export function isSignedBy(bundle: Bundle, key: PublicKey, crypto: SigningCrypto | undefined): boolean {
  const bytes = signedBytes(bundle.payload);
  if (key.type === 'ed25519') return verifyEd25519(key, bytes, bundle.signature);
  if (!crypto) throw new Unusable('unsupported', 'ECDSA signatures need the skillwax command');
  return crypto.verifyEcdsa(key, bytes, bundle.signature);
}

/** DSSE's pre-authentication encoding. */
function signedBytes(payload: Uint8Array): Uint8Array {
  return concatBytes(utf8(`DSSEv1 ${PAYLOAD_TYPE.length} ${PAYLOAD_TYPE} ${payload.length} `), payload);
}
