import { generateKeyPairSync } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPacket } from '../../src/node/fs/read-packet.ts';
import { privateKeyPem } from '../../src/node/keys/pkcs8.ts';
import { signerOf } from '../../src/node/keys/private-key.ts';
import { signPacket } from '../../src/signing/statement.ts';
import { serialiseTrustFile } from '../../src/signing/trust-file.ts';
import { type Files, packetOf, scratch } from './packets.ts';

export const SIGNED_AT = new Date('2025-03-01T12:00:00Z');

/** A fresh key, as a signer, as trust, and as the three files that `keygen` writes (with no passphrase). */
export async function newKey(name = 'Example Studio', { type = 'ed25519', roles = ['publisher'] } = {}) {
  const { privateKey } =
    type === 'p256' ? generateKeyPairSync('ec', { namedCurve: 'P-256' }) : generateKeyPairSync('ed25519');
  const signer = await signerOf(privateKey, name);
  const identity = { name, roles, keys: [signer.publicKey], roots: [] };
  const trust = { identities: [identity], revoked: { keys: [], fingerprints: [] } };
  const prefix = join(scratch(), 'key');
  const [keyFile, pubFile, identityFile] = [`${prefix}.key`, `${prefix}.pub`, `${prefix}.identity.json`];
  writeFileSync(keyFile, privateKeyPem(privateKey, null), { mode: 0o600 });
  writeFileSync(pubFile, signer.publicKey.pem);
  writeFileSync(identityFile, serialiseTrustFile(trust));
  return { name, signer, keyId: signer.publicKey.id, identity, trust, keyFile, pubFile, identityFile };
}

/** Trust in all of these keys' identities. */
export function trustOf(...keys) {
  return { identities: keys.map(({ identity }) => identity), revoked: { keys: [], fingerprints: [] } };
}

/** The same files with a `skill.oms.sig`, for `packetOf` or `writeFiles`. Nothing is scanned. */
export function signedFiles(files: Files, key, options = {}): Files {
  const signature = signPacket(packetOf(files), key.signer, { publisher: key.name, signedAt: SIGNED_AT, ...options });
  return { ...files, 'skill.oms.sig': signature };
}

/** Signs a folder in place without scanning it, and returns its path. */
export async function signFolder(folder: string, key, options = {}) {
  const packet = await readPacket(folder);
  const signature = signPacket(packet, key.signer, { publisher: key.name, signedAt: SIGNED_AT, ...options });
  writeFileSync(join(folder, 'skill.oms.sig'), signature);
  return folder;
}
