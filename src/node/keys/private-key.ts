import { createPrivateKey, createPublicKey, type KeyObject } from 'node:crypto';
import { SkillwaxError } from '../../model.ts';
import { ed25519Signer } from '../../signing/ed25519.ts';
import { publicKeyFromDer, type Signer } from '../../signing/keys.ts';
import { type PemBlock, pemBlocks, toPem } from '../../signing/pem.ts';
import { openSshSigner } from './openssh.ts';
import { readText } from './read-text.ts';

/** Called only when the key is encrypted. */
export type AskPassphrase = () => Promise<string>;

export function readSigner(path: string, passphrase: AskPassphrase): Promise<Signer> {
  return parseSigner(readText(path, 'the key'), path, passphrase);
}

/** Opens a PKCS#8, SEC1 or OpenSSH private key. `origin` names it in errors. */
export async function parseSigner(text: string, origin: string, passphrase: AskPassphrase): Promise<Signer> {
  const block = pemBlocks(text).find(({ label }) => label.endsWith('PRIVATE KEY'));
  if (!block) {
    const isPublic = /PUBLIC KEY|ssh-\S+ AAAA/.test(text);
    const fault = isPublic ? 'is a public key. Signing needs the private one' : 'is not a PEM or OpenSSH private key';
    throw new SkillwaxError('bad-key', `${origin} ${fault}`);
  }
  if (text.includes('Proc-Type: 4,ENCRYPTED')) {
    throw new SkillwaxError('bad-key', `${origin} has an old, weak encryption. Convert it with: openssl pkcs8 -topk8`);
  }
  let signer: Signer | null;
  try {
    signer = await open(block, origin, passphrase);
  } catch (error) {
    if (error instanceof SkillwaxError) throw error;
    const cause = error instanceof RangeError ? `: ${error.message}` : '';
    throw new SkillwaxError('bad-key', `${origin} is a damaged private key${cause}`, { cause: error });
  }
  if (!signer) throw new SkillwaxError('bad-key', `wrong passphrase for ${origin}`);
  return signer;
}

async function open({ label, der }: PemBlock, origin: string, ask: AskPassphrase): Promise<Signer | null> {
  if (!der) throw new RangeError('it is cut short, or is not base64');
  if (label === 'OPENSSH PRIVATE KEY') return openSshSigner(der, origin, ask);
  const key = toPem(label, der);
  if (label !== 'ENCRYPTED PRIVATE KEY') return signerOf(createPrivateKey(key), origin);
  const passphrase = await ask();
  let opened: KeyObject;
  try {
    opened = createPrivateKey({ key, passphrase });
  } catch {
    return null;
  }
  return signerOf(opened, origin);
}

export async function signerOf(key: KeyObject, origin: string): Promise<Signer> {
  const publicKey = publicKeyFromDer(createPublicKey(key).export({ type: 'spki', format: 'der' }));
  if (publicKey?.type !== 'ed25519' && publicKey?.type !== 'p256') {
    throw new SkillwaxError('bad-key', `${origin} is not an Ed25519 or P-256 key. Make one with: skillwax keygen`);
  }
  const secret = Buffer.from(key.export({ format: 'jwk' }).d ?? '', 'base64url');
  if (publicKey.type === 'ed25519') return ed25519Signer(secret);
  const { p256Signer } = await import('./p256.ts');
  return p256Signer(secret, publicKey);
}
