import { createCipheriv, type KeyObject, pbkdf2Sync, randomBytes } from 'node:crypto';
import { toPem } from '../../signing/pem.ts';
import { der, oid, TAG } from './der.ts';

const ROUNDS = 600_000;
const PBES2 = '2a864886f70d01050d';
const PBKDF2 = '2a864886f70d01050c';
const HMAC_SHA256 = '2a864886f70d0209';
const AES_256_CBC = '60864801650304012a';

/** Node's own encrypted export stretches a passphrase by only 2,048 rounds, so the PBES2 wrapper is written here. */
export function privateKeyPem(key: KeyObject, passphrase: string | null): string {
  const plain = key.export({ type: 'pkcs8', format: 'der' });
  if (passphrase === null) return toPem('PRIVATE KEY', plain);
  const salt = randomBytes(16);
  const iv = randomBytes(16);
  const cipher = createCipheriv('aes-256-cbc', pbkdf2Sync(passphrase, salt, ROUNDS, 32, 'sha256'), iv);
  const rounds = Buffer.alloc(3);
  rounds.writeUIntBE(ROUNDS, 0, 3);
  const prf = sequence(oid(HMAC_SHA256), der(TAG.null));
  const derivation = sequence(oid(PBKDF2), sequence(der(TAG.octets, salt), der(TAG.integer, rounds), prf));
  const scheme = sequence(oid(PBES2), sequence(derivation, sequence(oid(AES_256_CBC), der(TAG.octets, iv))));
  return toPem('ENCRYPTED PRIVATE KEY', sequence(scheme, der(TAG.octets, cipher.update(plain), cipher.final())));
}

function sequence(...parts: Uint8Array[]): Buffer {
  return der(TAG.sequence, ...parts);
}
