import { createDecipheriv, type DecipherGCM } from 'node:crypto';
import { SkillwaxError } from '../../model.ts';
import { ed25519Signer } from '../../signing/ed25519.ts';
import type { Signer } from '../../signing/keys.ts';
import { SshReader } from '../../signing/ssh-wire.ts';

const MAGIC = 'openssh-key-v1\0';
const CIPHER = /^aes(128|192|256)-(ctr|cbc|gcm)(?:@openssh\.com)?$/;
const MAX_ROUNDS = 10_000;

interface Container {
  cipher: string;
  derivation: Uint8Array;
  publicBlob: SshReader;
  secret: Uint8Array;
  /** Where GCM keeps its tag. */
  rest: SshReader;
}

/** Reads OpenSSH's own key file. Null means a wrong passphrase; a file cut short throws a RangeError. */
export async function openSshSigner(
  bytes: Uint8Array,
  path: string,
  passphrase: () => Promise<string>,
): Promise<Signer | null> {
  const container = containerOf(bytes);
  const type = container.publicBlob.text();
  if (type !== 'ssh-ed25519') {
    throw new SkillwaxError('bad-key', `${path} is an OpenSSH key of type ${type}; only ssh-ed25519 is supported`);
  }
  const isPlain = container.cipher === 'none';
  const plain = isPlain ? container.secret : await decrypt(container, path, passphrase);
  if (!plain) return null;
  const secret = new SshReader(plain);
  const [check, checkAgain] = [secret.number(), secret.number()];
  if (check !== checkAgain && !isPlain) return null;
  const [, , pair] = [secret.text(), secret.bytes(), secret.bytes()];
  if (pair.length !== 64) throw new RangeError('the secret has the wrong length');
  const signer = ed25519Signer(pair.subarray(0, 32));
  if (Buffer.compare(signer.publicKey.der.subarray(-32), container.publicBlob.bytes()) === 0) return signer;
  throw new RangeError('its two halves do not belong together');
}

function containerOf(bytes: Uint8Array): Container {
  const file = new SshReader(bytes);
  if (Buffer.from(file.take(MAGIC.length)).toString() !== MAGIC) throw new RangeError('it has no OpenSSH header');
  const [cipher, , derivation, keys] = [file.text(), file.text(), file.bytes(), file.number()];
  if (keys !== 1) throw new RangeError('it does not hold exactly one key');
  return { cipher, derivation, publicBlob: new SshReader(file.bytes()), secret: file.bytes(), rest: file };
}

async function decrypt(
  { cipher, derivation, secret, rest }: Container,
  path: string,
  passphrase: () => Promise<string>,
): Promise<Uint8Array | null> {
  const [, bits, mode] = CIPHER.exec(cipher) ?? [];
  if (!mode) {
    const remedy = `ssh-keygen -p -Z aes256-ctr -f ${path}`;
    throw new SkillwaxError('bad-key', `${path} is encrypted with ${cipher}, which is not supported. Run: ${remedy}`);
  }
  const options = new SshReader(derivation);
  const [salt, rounds] = [options.bytes(), options.number()];
  if (rounds > MAX_ROUNDS) throw new RangeError(`it asks for ${rounds} rounds of bcrypt`);
  const keyBytes = Number(bits) / 8;
  const derived = Buffer.alloc(keyBytes + (mode === 'gcm' ? 12 : 16));
  const typed = Buffer.from(await passphrase());
  const { default: bcrypt } = await import('bcrypt-pbkdf');
  if (bcrypt.pbkdf(typed, typed.length, salt, salt.length, derived, derived.length, rounds) !== 0) return null;
  const decipher = createDecipheriv(`aes-${bits}-${mode}`, derived.subarray(0, keyBytes), derived.subarray(keyBytes));
  if (mode === 'gcm') (decipher as DecipherGCM).setAuthTag(rest.take(16));
  try {
    return Buffer.concat([decipher.setAutoPadding(false).update(secret), decipher.final()]);
  } catch {
    return null;
  }
}
