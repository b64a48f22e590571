import { sizeInWords } from '../formats/words.ts';
import { type Bundle, isSignedBy, parseBundle } from './bundle.ts';
import type { Certificate, SigningCrypto } from './crypto.ts';
import { isInFuture } from './fields.ts';
import type { PublicKey } from './keys.ts';
import { parseStatement, type Statement } from './statement.ts';
import { Unusable } from './strict-json.ts';
import { knownKeys, type Trust } from './trust.ts';

/** Room for the most files that a packet may hold, with long paths. */
const MAX_SIGNATURE_BYTES = 16 * 1024 * 1024;

export interface Context {
  trust: Trust;
  now: Date;
  crypto?: SigningCrypto | undefined;
  /** Keys that can check a signature, and give it no trust. */
  pinnedKeys: PublicKey[];
}

export interface Signature {
  bundle: Bundle;
  statement: Statement;
  /** The key under which it holds. Null for another tool's signature whose key is not at hand. */
  key: PublicKey | null;
  /** The signer's own first. */
  certificates: Certificate[];
}

/** Parses `skill.oms.sig` and checks it against its own key. Says nothing yet of trust, or of the files. */
export function openSignature(bytes: Uint8Array, context: Context): Signature {
  if (bytes.length > MAX_SIGNATURE_BYTES) {
    throw new Unusable('invalid', `the bundle is larger than ${sizeInWords(MAX_SIGNATURE_BYTES)}`);
  }
  const bundle = parseBundle(bytes);
  const statement = parseStatement(bundle.payload);
  const certificates = readCertificates(bundle, context);
  const named = namedKey(bundle, statement, certificates, context);
  if (named && !isSignedBy(bundle, named, context.crypto)) {
    throw new Unusable('invalid', 'the signature was not made over this statement by the key that it names');
  }
  const signedAt = statement.profile?.signedAt;
  if (signedAt && isInFuture(signedAt, context.now)) {
    throw new Unusable('invalid', `it is dated ${signedAt}, over a day ahead of this computer's clock`);
  }
  return { bundle, statement, certificates, key: named ?? keyByTrial(bundle, context) };
}

function readCertificates({ certificates }: Bundle, { crypto }: Context): Certificate[] {
  return certificates.map((base64) => {
    if (!crypto) throw new Unusable('unsupported', 'certificate chains need the skillwax command');
    const certificate = crypto.readCertificate(base64);
    if (!certificate) throw new Unusable('invalid', 'the bundle holds a damaged certificate');
    return certificate;
  });
}

function namedKey(bundle: Bundle, { profile }: Statement, [leaf]: Certificate[], context: Context): PublicKey | null {
  if (profile) {
    if (profile.key.id === bundle.hint) return profile.key;
    throw new Unusable('invalid', 'the bundle and its statement name different keys');
  }
  if (leaf && !leaf.key) throw new Unusable('unsupported', 'its certificate is not for an ECDSA or Ed25519 key');
  return leaf?.key ?? [...context.pinnedKeys, ...knownKeys(context.trust)].find(({ id }) => id === bundle.hint) ?? null;
}

/** Other tools leave the hint out, or derive it in another way. A whole store would be too many keys to try. */
function keyByTrial(bundle: Bundle, { trust, pinnedKeys, crypto }: Context): PublicKey | null {
  return [...(trust.required?.keys ?? []), ...pinnedKeys].find((key) => isSignedBy(bundle, key, crypto)) ?? null;
}
