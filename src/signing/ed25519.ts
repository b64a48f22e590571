import { getPublicKey, hashes, sign, verify } from '@noble/ed25519';
import { sha512 } from '@noble/hashes/sha2.js';
import { ed25519PublicKey, type PublicKey, type Signer } from './keys.ts';

hashes.sha512 = sha512;

export function ed25519Signer(seed: Uint8Array): Signer {
  return { publicKey: ed25519PublicKey(getPublicKey(seed)), sign: (bytes) => sign(bytes, seed) };
}

export function verifyEd25519(key: PublicKey, bytes: Uint8Array, signature: Uint8Array): boolean {
  // The default rules, and Node's own, accept a small-order key, under which anyone can sign anything.
  return signature.length === 64 && verify(signature, bytes, key.der.subarray(-32), { zip215: false });
}
