import { visible } from '../formats/visible.ts';
import type { Report } from '../model.ts';
import { ATTESTATIONS_FILE, SIGNATURE_FILE } from '../packet/names.ts';
import { plain } from './paint.ts';
import { verdictText } from './text.ts';

/** Computes a fingerprint with standard tools, from inside a skill's folder. */
const FINGERPRINT_COMMAND = `find . -path ./.git -prune -o -type f ! -name .DS_Store -print | cut -c3- | grep -vxF -e ${SIGNATURE_FILE} -e ${ATTESTATIONS_FILE} | LC_ALL=C sort | tr '\\n' '\\0' | xargs -0 sha256sum -- | sha256sum`;

export interface Listing {
  archiveName: string;
  archiveSha256: string | null;
  report: Report;
  keyId: string | null;
  rulesVersion: string;
}

/** Plain text for a seller to paste beside the download. */
export function listingText({ archiveName, archiveSha256, report, keyId, rulesVersion }: Listing): string {
  const findings = report.findings.filter(({ severity }) => severity !== 'note');
  const file = /^[\w.-]+$/.test(archiveName) ? archiveName : `'${visible(archiveName).replaceAll("'", "'\\''")}'`;
  return [
    `Fingerprint:       ${report.fingerprint}`,
    `Key id:            ${keyId ?? 'not signed'}`,
    `Download SHA-256:  ${archiveSha256}`,
    `Seller's own scan: ${verdictText({ ...report, findings }, plain)}, with skillwax rules ${rulesVersion}`,
    '',
    'To check your download, drop it on the skillwax check page and paste the fingerprint, or run:',
    `  skillwax verify ${file} --expect ${report.fingerprint}`,
    'Without skillwax, unpack it and run this in its folder. It must print the fingerprint.',
    '(On a Mac, write "shasum -a 256" for each "sha256sum".)',
    `  ${FINGERPRINT_COMMAND}`,
    'And this must print nothing:',
    '  find . ! -type f ! -type d',
  ].join('\n');
}
