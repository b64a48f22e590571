import type { PublicKey } from './keys.ts';

export interface Certificate {
  /** The common name, or failing that the whole subject. Text that its maker chose. */
  name: string;
  /** Null for a kind of key that cannot sign a bundle, such as RSA. It may still issue certificates. */
  key: PublicKey | null;
  notBefore: Date;
  notAfter: Date;
  isAuthority: boolean;
  /** How many authorities may stand between this one and a leaf. */
  pathLength: number;
  maySignCode: boolean;
  /** It has a critical extension that is not checked here, such as name constraints. */
  hasUncheckedLimit: boolean;
  /** The names agree and the signature holds. */
  isIssuedBy(issuer: Certificate): boolean;
}

/** What verifying needs beyond Ed25519. Without it, ECDSA and certificate signatures are `unsupported`. */
export interface SigningCrypto {
  /** The hash goes by the curve: SHA-256, SHA-384 or SHA-512. */
  verifyEcdsa(key: PublicKey, bytes: Uint8Array, signature: Uint8Array): boolean;
  /** Takes base64 DER. Null when that is not a certificate. */
  readCertificate(base64: string): Certificate | null;
}
