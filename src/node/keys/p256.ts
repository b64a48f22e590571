import { p256 } from '@noble/curves/nist.js';
import type { PublicKey, Signer } from '../../signing/keys.ts';

/** Node's ECDSA draws a random nonce. This one follows RFC 6979, so that a signed archive can be reproduced. */
export function p256Signer(secret: Uint8Array, publicKey: PublicKey): Signer {
  return { publicKey, sign: (bytes) => p256.sign(bytes, secret, { format: 'der', extraEntropy: false }) };
}
