import { createPublicKey, type KeyObject, verify } from 'node:crypto';
import type { Certificate, SigningCrypto } from '../../signing/crypto.ts';
import type { KeyType } from '../../signing/keys.ts';
import { parseCertificate } from './certificate.ts';

const HASHES: Partial<Record<KeyType, string>> = { p256: 'sha256', p384: 'sha384', p521: 'sha512' };
/** A service meets any number of strangers' certificates. */
const MAX_REMEMBERED = 256;

/** Parses each input once. Null stands for input that does not parse. */
function remembering<Value>(parse: (input: string) => Value): (input: string) => Value | null {
  const known = new Map<string, Value>();
  return (input) => {
    try {
      const value = known.get(input) ?? parse(input);
      if (known.size >= MAX_REMEMBERED) known.clear();
      known.set(input, value);
      return value;
    } catch {
      return null;
    }
  };
}

const keyObjectOf = remembering<KeyObject>((pem) => createPublicKey(pem));

export const nodeCrypto: SigningCrypto = {
  verifyEcdsa(key, bytes, signature) {
    const keyObject = keyObjectOf(key.pem);
    const hash = HASHES[key.type];
    return Boolean(keyObject && hash && verify(hash, bytes, keyObject, signature));
  },
  readCertificate: remembering<Certificate>((base64) => parseCertificate(Buffer.from(base64, 'base64'))),
};
