import * as v from 'valibot';
import { utf8 } from '../formats/text.ts';
import { fromBase64, toBase64 } from './base64.ts';
import { isSignedBy, parseBundle, STATEMENT_TYPE, sealStatement } from './bundle.ts';
import type { SigningCrypto } from './crypto.ts';
import { Label, Timestamp, timestampOf } from './fields.ts';
import { publicKeyFromDer, type Signer } from './keys.ts';
import { parseStrictJson, shaped, Unusable } from './strict-json.ts';
import type { Revoked } from './trust.ts';

const PREDICATE_TYPE = 'urn:skillwax:key-revocation:v1';
const WHAT = 'its statement';

const Statement = v.object({
  _type: v.literal(STATEMENT_TYPE),
  subject: v.strictTuple([v.object({ digest: v.object({ sha256: v.string() }) })]),
  predicateType: v.literal(PREDICATE_TYPE),
  predicate: v.object({ publicKey: v.string(), revokedAt: Timestamp, reason: v.optional(Label) }),
});

/** A key's own word that it must no longer be believed. Even from a thief that is true, and it names no successor. */
export function signRevocation(signer: Signer, now: Date, reason?: string): Revoked {
  const { id, der } = signer.publicKey;
  const statement = {
    _type: STATEMENT_TYPE,
    subject: [{ digest: { sha256: id } }],
    predicateType: PREDICATE_TYPE,
    predicate: { publicKey: toBase64(der), revokedAt: timestampOf(now), reason },
  };
  const proof = new TextDecoder().decode(sealStatement(statement, signer)).trim();
  return { keys: [id], fingerprints: [], reasons: reason ? { [id]: reason } : {}, proofs: { [id]: proof } };
}

/** The reason that the key gave. Throws `Unusable` unless this very key signed the proof. */
export function openProof(keyId: string, proof: string, crypto: SigningCrypto): { reason: string | undefined } {
  const bundle = parseBundle(utf8(proof));
  const { subject, predicate } = shaped(Statement, parseStrictJson(bundle.payload, WHAT), WHAT);
  const key = publicKeyFromDer(fromBase64(predicate.publicKey) ?? new Uint8Array());
  if (key?.id !== keyId || subject[0].digest.sha256 !== keyId) throw new Unusable('invalid', 'it is about another key');
  if (!isSignedBy(bundle, key, crypto)) throw new Unusable('invalid', 'that key did not sign it');
  return { reason: predicate.reason };
}
