import { SkillwaxError } from '../../../model.ts';
import { parsePublicKeys } from '../../../signing/keys.ts';
import { NO_TRUST, type Trust } from '../../../signing/trust.ts';
import { identityNameFault } from '../../../signing/trust-file.ts';
import { readNamedFile } from '../../fs/files.ts';
import { textOf } from '../../keys/read-text.ts';
import { isDerCertificate, isMeantAsTrustFile, rootsIn, trustIn } from './load-trust.ts';

/** What `trust add` is given: a trust file, or a bare public key or root certificate with the user's name for it. */
export function readOfferedTrust(path: string, name: string | undefined): Trust {
  const nameFault = name === undefined ? null : identityNameFault(name);
  if (nameFault) throw new SkillwaxError('usage', nameFault);
  const bytes = readNamedFile(path, 'the file');
  const text = isDerCertificate(bytes) ? '' : textOf(bytes, path);
  if (isMeantAsTrustFile(text)) return renamed(trustIn(bytes, path), name, path);
  const isRoot = isDerCertificate(bytes) || text.includes('-----BEGIN CERTIFICATE-----');
  const held = isRoot ? { keys: [], roots: rootsIn(bytes, path) } : { keys: parsePublicKeys(text, path), roots: [] };
  if (name === undefined) throw new SkillwaxError('usage', `${path} does not say whose it is: add --name NAME`);
  return { ...NO_TRUST, identities: [{ name, roles: ['publisher'], ...held }] };
}

function renamed(file: Trust, name: string | undefined, path: string): Trust {
  if (name === undefined) return file;
  if (file.identities.length !== 1)
    throw new SkillwaxError('usage', `--name needs one identity, and ${path} has ${file.identities.length}`);
  return { ...file, identities: file.identities.map((identity) => ({ ...identity, name })) };
}
