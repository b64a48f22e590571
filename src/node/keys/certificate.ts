import { X509Certificate } from 'node:crypto';
import type { Certificate } from '../../signing/crypto.ts';
import { publicKeyFromDer } from '../../signing/keys.ts';
import { derMembers, derValues, TAG } from './der.ts';

const EXTENSIONS_TAG = 0xa3;
const KEY_USAGE = '551d0f';
const ALT_NAME = '551d11';
const BASIC_CONSTRAINTS = '551d13';
const EXTENDED_KEY_USAGE = '551d25';
const UNDERSTOOD = [KEY_USAGE, ALT_NAME, BASIC_CONSTRAINTS, EXTENDED_KEY_USAGE];
const DIGITAL_SIGNATURE = 0x80;
const CODE_SIGNING = ['1.3.6.1.5.5.7.3.3', '2.5.29.37.0'];

interface Extension {
  id: string;
  critical: boolean;
  value: Buffer | undefined;
}

const parsed = new WeakMap<Certificate, X509Certificate>();

/** Throws when the bytes are not exactly one certificate. */
export function parseCertificate(bytes: Buffer): Certificate {
  const x509 = new X509Certificate(bytes);
  if (!x509.raw.equals(bytes)) throw new RangeError('there is more than a certificate');
  const extensions = extensionsOf(bytes);
  const extension = (wanted: string): Buffer | undefined => extensions.find(({ id }) => id === wanted)?.value;
  const pathLength = derMembers(extension(BASIC_CONSTRAINTS)).find(({ tag }) => tag === TAG.integer)?.body;
  // A tree of one publisher's skills repeats one chain, and each link costs a signature check.
  const issuers = new WeakMap<Certificate, boolean>();
  const certificate: Certificate = {
    name: /^CN=(.*)$/m.exec(x509.subject ?? '')?.[1] ?? (x509.subject ?? '').replaceAll('\n', ', '),
    key: publicKeyFromDer(x509.publicKey.export({ type: 'spki', format: 'der' })),
    notBefore: timeOf(x509.validFrom),
    notAfter: timeOf(x509.validTo),
    isAuthority: x509.ca,
    pathLength: pathLength ? pathLength.readUIntBE(0, pathLength.length) : Number.POSITIVE_INFINITY,
    maySignCode: maySignCode(derValues(extension(KEY_USAGE))[0]?.body, x509.keyUsage),
    hasUncheckedLimit: extensions.some(({ id, critical }) => critical && !UNDERSTOOD.includes(id)),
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

/** Node shows neither key usage bits, path lengths nor which extensions are critical. */
function extensionsOf(certificate: Buffer): Extension[] {
  const fields = derValues(derMembers(certificate)[0]?.body);
  return derMembers(fields.find(({ tag }) => tag === EXTENSIONS_TAG)?.body).map(({ body }) => {
    const parts = derValues(body);
    return {
      id: parts[0]?.body.toString('hex') ?? '',
      critical: parts.some((part) => part.tag === TAG.boolean && part.body[0] !== 0),
      value: parts.at(-1)?.body,
    };
  });
}

/** It must state a use, and no use that it states may rule signing out. */
function maySignCode(usageBits: Buffer | undefined, purposes: readonly string[] | undefined): boolean {
  if (usageBits && ((usageBits[1] ?? 0) & DIGITAL_SIGNATURE) === 0) return false;
  return purposes ? purposes.some((purpose) => CODE_SIGNING.includes(purpose)) : usageBits !== undefined;
}
