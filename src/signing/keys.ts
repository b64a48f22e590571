import { bytesToHex, concatBytes, hexToBytes } from '@noble/hashes/utils.js';
import { SkillwaxError } from '../model.ts';
import { sha256Hex } from '../packet/manifest.ts';
import { fromBase64 } from './base64.ts';
import { pemBlocks, toPem } from './pem.ts';
import { SshReader } from './ssh-wire.ts';

export type KeyType = 'ed25519' | 'p256' | 'p384' | 'p521';

export interface PublicKey {
  type: KeyType;
  /** SubjectPublicKeyInfo. */
  der: Uint8Array;
  pem: string;
  /** SHA-256 of `pem`. */
  id: string;
}

/** Whatever holds a private key. ECDSA signatures are DER. */
export interface Signer {
  publicKey: PublicKey;
  sign(bytes: Uint8Array): Uint8Array;
}

/** Each type has one accepted encoding, so that one key can never have two ids and slip past a revocation. */
const ENCODINGS: Record<KeyType, { prefix: string; keyBytes: number }> = {
  ed25519: { prefix: '302a300506032b6570032100', keyBytes: 32 },
  p256: { prefix: '3059301306072a8648ce3d020106082a8648ce3d03010703420004', keyBytes: 64 },
  p384: { prefix: '3076301006072a8648ce3d020106052b8104002203620004', keyBytes: 96 },
  p521: { prefix: '30819b301006072a8648ce3d020106052b810400230381860004', keyBytes: 132 },
};
const SSH_LINE = /(?:^|\s)((?:ssh|ecdsa|sk)-[\w@.-]{1,60})[ \t]+(AAAA[\w+/=]+)/g;

/** Null for a kind of key that signatures here cannot use. */
export function publicKeyFromDer(der: Uint8Array): PublicKey | null {
  const type = (Object.keys(ENCODINGS) as KeyType[]).find((candidate) => {
    const { prefix, keyBytes } = ENCODINGS[candidate];
    return der.length === prefix.length / 2 + keyBytes && bytesToHex(der).startsWith(prefix);
  });
  if (!type) return null;
  const pem = toPem('PUBLIC KEY', der);
  return { type, der, pem, id: sha256Hex(pem) };
}

export function ed25519PublicKey(point: Uint8Array): PublicKey {
  const key = publicKeyFromDer(concatBytes(hexToBytes(ENCODINGS.ed25519.prefix), point));
  if (!key) throw new RangeError('an Ed25519 key is 32 bytes');
  return key;
}

export function holdsPrivateKey(text: string): boolean {
  return pemBlocks(text).some(({ label }) => label.includes('PRIVATE KEY'));
}

/** Reads every SPKI PEM block, or every OpenSSH `.pub` line, in a text. `origin` names it in errors. */
export function parsePublicKeys(text: string, origin: string): PublicKey[] {
  const bad = (why: string): SkillwaxError => new SkillwaxError('bad-key', `${origin} ${why}`);
  const blocks = pemBlocks(text);
  if (holdsPrivateKey(text)) {
    throw bad('is a private key. Keep it secret, and use the .pub file beside it');
  }
  const pemKeys = blocks.map(({ label, der }) => {
    if (label === 'CERTIFICATE') throw bad('is a certificate, not a public key. A root goes in --root-cert');
    if (label !== 'PUBLIC KEY' || !der) throw bad('is not a whole PEM public key');
    const key = publicKeyFromDer(der);
    if (!key) throw bad('is not an Ed25519, P-256, P-384 or P-521 key');
    return key;
  });
  const sshKeys = [...text.replace(/^[ \t]*#.*/gm, '').matchAll(SSH_LINE)].map(([, type, blob = '']) => {
    if (type !== 'ssh-ed25519') throw bad(`holds an OpenSSH key of type ${type}; only ssh-ed25519 is supported`);
    const key = sshPublicKey(blob);
    if (!key) throw bad('holds a damaged OpenSSH key');
    return key;
  });
  if (pemKeys.length + sshKeys.length === 0) throw bad('is not a public key: expected PEM or an ssh-ed25519 line');
  return [...pemKeys, ...sshKeys];
}

function sshPublicKey(blob: string): PublicKey | null {
  const reader = new SshReader(fromBase64(blob) ?? new Uint8Array());
  try {
    return reader.text() === 'ssh-ed25519' ? ed25519PublicKey(reader.bytes()) : null;
  } catch {
    return null;
  }
}
