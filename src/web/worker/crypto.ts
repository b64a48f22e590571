import { p256, p384, p521 } from '@noble/curves/nist.js';
import type { SigningCrypto } from '../../signing/crypto.ts';
import { Unusable } from '../../signing/strict-json.ts';

const CURVES = { p256, p384, p521 };

/** Not WebCrypto, which is asynchronous and is missing on a page served over plain HTTP. */
export const browserCrypto: SigningCrypto = {
  verifyEcdsa({ type, der }, bytes, signature) {
    if (type === 'ed25519') return false;
    const curve = CURVES[type];
    const point = der.subarray(-(1 + 2 * curve.Point.Fp.BYTES));
    try {
      // OpenSSL makes and accepts both forms of S.
      return curve.verify(signature, bytes, point, { format: 'der', lowS: false });
    } catch {
      return false;
    }
  },
  readCertificate() {
    throw new Unusable('unsupported', 'certificate chains need the skillwax command');
  },
};
