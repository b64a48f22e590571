import { SkillwaxError } from '../../../model.ts';
import { parsePublicKeys } from '../../../signing/keys.ts';
import { NO_TRUST, type Trust } from '../../../signing/trust.ts';
import { readNamedFile } from '../../fs/files.ts';
import { textOf } from '../../keys/read-text.ts';
import { requireProtected, shownUrl } from '../../sources/address.ts';
import { isDerCertificate, isMeantAsTrustFile, rootsIn, trustIn } from './load-trust.ts';

/** Room for a marketplace's list of tens of thousands of sellers. */
const MAX_BYTES = 16 * 1024 * 1024;

/** The address in what the user typed, in one spelling, or null for a path. */
export function addressIn(typed: string): string | null {
  if (!/^https?:\/\//i.test(typed)) return null;
  if (!URL.canParse(typed)) throw new SkillwaxError('usage', `${shownUrl(typed)} is not a valid address`);
  const url = new URL(typed);
  requireProtected(url);
  url.hash = '';
  return url.href;
}

/** A trust file, or a bare public key or root certificate with the user's name for it. */
export function readOfferedTrust(path: string, name: string | undefined): Trust {
  return offeredIn(readNamedFile(path, 'the file'), path, name);
}

export async function fetchOfferedTrust(address: string, name: string | undefined, seconds: number): Promise<Trust> {
  const { download } = await import('../../sources/download.ts');
  return offeredIn(await download(new URL(address), { bytes: MAX_BYTES, seconds }), shownUrl(address), name);
}

function offeredIn(bytes: Uint8Array, origin: string, name: string | undefined): Trust {
  const text = isDerCertificate(bytes) ? '' : textOf(bytes, origin);
  if (/^\s*</.test(text)) throw new SkillwaxError('bad-config', `${origin} is a web page. Use the raw file behind it`);
  if (text.trim() === '' ? !isDerCertificate(bytes) : isMeantAsTrustFile(text)) return trustIn(bytes, origin);
  const isRoot = isDerCertificate(bytes) || text.includes('-----BEGIN CERTIFICATE-----');
  const held = isRoot
    ? { keys: [], roots: rootsIn(bytes, origin) }
    : { keys: parsePublicKeys(text, origin), roots: [] };
  if (name === undefined) throw new SkillwaxError('usage', `${origin} does not say whose it is: add --name NAME`);
  return { ...NO_TRUST, identities: [{ name, roles: ['publisher'], ...held }] };
}
