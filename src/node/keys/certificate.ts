import { X509Certificate } from 'node:crypto';
import { createRequire } from 'node:module';
import type { Certificate } from '../../signing/crypto.ts';
import { publicKeyFromDer } from '../../signing/keys.ts';
import { packageFile } from '../fs/package-root.ts';
import type { Extensions } from './x509-extensions.ts';

const CODE_SIGNING = ['1.3.6.1.5.5.7.3.3', '2.5.29.37.0'];

type Reader = typeof import('./x509-extensions.ts');
let reader: Reader | undefined;

const parsed = new WeakMap<Certificate, X509Certificate>();

/** Throws when the bytes are not exactly one certificate. */
export function parseCertificate(bytes: Buffer): Certificate {
  const x509 = new X509Certificate(bytes);
  if (!x509.raw.equals(bytes)) throw new RangeError('there is more than a certificate');
  const { pathLength, hasSigningUsage, hasUncheckedLimit } = extensionsOf(bytes);
  // A tree of one publisher's skills repeats one chain, and each link costs a signature check.
  const issuers = new WeakMap<Certificate, boolean>();
  const certificate: Certificate = {
    name: /^CN=(.*)$/m.exec(x509.subject ?? '')?.[1] ?? (x509.subject ?? '').replaceAll('\n', ', '),
    key: publicKeyFromDer(x509.publicKey.export({ type: 'spki', format: 'der' })),
    notBefore: timeOf(x509.validFrom),
    notAfter: timeOf(x509.validTo),
    isAuthority: x509.ca,
    pathLength,
    maySignCode: maySignCode(hasSigningUsage, x509.keyUsage),
    hasUncheckedLimit,
    isIssuedBy(issuer) {
      const other = parsed.get(issuer);
      const holds = issuers.get(issuer) ?? Boolean(other && x509.checkIssued(other) && x509.verify(other.publicKey));
      issuers.set(issuer, holds);
      return holds;
    },
  };
  parsed.set(certificate, x509);
  return certificate;
}

/** An unreadable date would compare as neither early nor late. */
function timeOf(text: string): Date {
  const time = new Date(text);
  if (Number.isNaN(time.getTime())) throw new RangeError('a validity date cannot be read');
  return time;
}

/** The ASN.1 library is a file of its own, loaded by the first certificate. Verifying cannot await an import. */
function extensionsOf(certificate: Buffer): Extensions {
  reader ??= createRequire(import.meta.url)(packageFile('dist', 'x509.js')) as Reader;
  return reader.extensionsOf(certificate);
}

/** It must state a use, and no use that it states may rule signing out. */
function maySignCode(hasSigningUsage: boolean | null, purposes: readonly string[] | undefined): boolean {
  if (hasSigningUsage === false) return false;
  return purposes ? purposes.some((purpose) => CODE_SIGNING.includes(purpose)) : hasSigningUsage !== null;
}
