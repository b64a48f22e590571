import { existsSync } from 'node:fs';
import { holdsKey, type Trust } from '../../signing/trust.ts';
import { readTrustFile } from '../stores/trust/load-trust.ts';

/** The identity file that `keygen` wrote with a key, if it is still there and holds that key. */
export function identityFileBeside(keyPath: string, keyId: string): Trust | null {
  const path = `${keyPath.replace(/\.(?:key|pub)$/, '')}.identity.json`;
  const file = existsSync(path) ? readTrustFile(path) : null;
  return file?.identities.some((identity) => holdsKey(identity, keyId)) ? file : null;
}
