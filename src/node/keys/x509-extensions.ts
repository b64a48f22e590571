import { AsnConvert } from '@peculiar/asn1-schema';
import {
  BasicConstraints,
  Certificate,
  id_ce_basicConstraints,
  id_ce_extKeyUsage,
  id_ce_keyUsage,
  id_ce_subjectAltName,
  KeyUsage,
  KeyUsageFlags,
} from '@peculiar/asn1-x509';

const UNDERSTOOD = [id_ce_keyUsage, id_ce_subjectAltName, id_ce_basicConstraints, id_ce_extKeyUsage];

/** What Node's own X509Certificate does not show. */
export interface Extensions {
  pathLength: number;
  /** Null when the certificate states no key usage. */
  hasSigningUsage: boolean | null;
  hasUncheckedLimit: boolean;
}

export function extensionsOf(der: Uint8Array): Extensions {
  const extensions = [...(AsnConvert.parse(der, Certificate).tbsCertificate.extensions ?? [])];
  const read = <Value>(id: string, type: new () => Value): Value | undefined => {
    const extension = extensions.find(({ extnID }) => extnID === id);
    return extension && AsnConvert.parse(extension.extnValue, type);
  };
  const usage = read(id_ce_keyUsage, KeyUsage);
  return {
    pathLength: Number(read(id_ce_basicConstraints, BasicConstraints)?.pathLenConstraint ?? Number.POSITIVE_INFINITY),
    hasSigningUsage: usage ? (usage.toNumber() & KeyUsageFlags.digitalSignature) !== 0 : null,
    hasUncheckedLimit: extensions.some(({ extnID, critical }) => critical && !UNDERSTOOD.includes(extnID)),
  };
}
