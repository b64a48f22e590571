import { spawnSync } from 'node:child_process';
import { createPrivateKey, generateKeyPairSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { privateKeyPem } from '../../../src/node/keys/pkcs8.ts';
import { parseSigner, readSigner } from '../../../src/node/keys/private-key.ts';
import { readPublicKeys } from '../../../src/node/stores/trust/load-trust.ts';
import { verifyEd25519 } from '../../../src/signing/ed25519.ts';
import { parsePublicKeys } from '../../../src/signing/keys.ts';
import { pemBlocks, toPem } from '../../../src/signing/pem.ts';
import { scratch } from '../../support/packets.ts';

const never = () => Promise.reject(new Error('asked for a passphrase'));
const typing = (passphrase) => async () => passphrase;
const { privateKey, publicKey } = generateKeyPairSync('ed25519');
const pem = publicKey.export({ type: 'spki', format: 'pem' });
const plain = privateKeyPem(privateKey, null);

describe('a PEM private key', () => {
  it('is encrypted with 600,000 rounds, in a form that Node opens', async () => {
    const encrypted = privateKeyPem(privateKey, 'pass phrase \u00e9');
    expect(Buffer.from(pemBlocks(encrypted)[0].der).includes(Buffer.from('02030927c0', 'hex'))).toBe(true);
    expect(createPrivateKey({ key: encrypted, passphrase: 'pass phrase \u00e9' }).equals(privateKey)).toBe(true);
    await expect(parseSigner(encrypted, 'k', typing('other'))).rejects.toThrow('wrong passphrase for k');
  });

  it('opens without a question when it is not encrypted, whatever its line ends', async () => {
    expect((await parseSigner(`a note\n${plain}`.replaceAll('\n', '\r\n'), 'k', never)).publicKey.pem).toBe(pem);
  });

  it('may be a P-256 key in SEC1 form', async () => {
    const sec1 = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ type: 'sec1', format: 'pem' });
    expect((await parseSigner(sec1, 'k', never)).publicKey.type).toBe('p256');
  });

  it.each([
    ['is a public key', pem],
    ['is not a PEM or OpenSSH private key', 'hello'],
    ['is a damaged private key', plain.slice(0, 60)],
    ['is not an Ed25519 or P-256 key', privateKeyPem(generateKeyPairSync('ed448').privateKey, null)],
  ])('is refused when it %s', async (cause, text) => {
    await expect(parseSigner(text, 'k', never)).rejects.toThrow(`k ${cause}`);
  });
});

describe('a public key', () => {
  it('has one id however its PEM is laid out', () => {
    const ids = [pem, pem.replaceAll('\n', '\r\n  '), pem.replaceAll('\n', ' ')].map(
      (text) => readPublicKeys(text)[0].id,
    );
    expect(new Set(ids).size).toBe(1);
  });

  it('is never taken from a private key', () => {
    expect(() => parsePublicKeys(plain, 'k')).toThrow('is a private key');
  });
});

describe('an OpenSSH key', () => {
  const field = (bytes) => Buffer.concat([Buffer.from([0, 0, 0, bytes.length]), Buffer.from(bytes)]);
  const { d, x } = privateKey.export({ format: 'jwk' });
  const [seed, point] = [d, x].map((part) => Buffer.from(part, 'base64url'));
  const blob = Buffer.concat([field('ssh-ed25519'), field(point)]);
  const fileOf = (secretSeed) => {
    const secret = Buffer.concat([Buffer.alloc(8), blob, field(Buffer.concat([secretSeed, point])), field('')]);
    const head = [Buffer.from('openssh-key-v1\0'), field('none'), field('none'), field(''), Buffer.from([0, 0, 0, 1])];
    return Buffer.concat([...head, field(blob), field(secret)]);
  };
  const open = (bytes) => parseSigner(toPem('OPENSSH PRIVATE KEY', bytes), 'k', never);

  it('is the same key as its PEM form, in both halves', async () => {
    expect((await open(fileOf(seed))).publicKey.pem).toBe(pem);
    expect(readPublicKeys(`ssh-ed25519 ${blob.toString('base64')} me@example.invalid`)[0].pem).toBe(pem);
  });

  it('is refused when cut short, or when its halves disagree', async () => {
    await expect(open(fileOf(seed).subarray(0, 120))).rejects.toThrow('cut short');
    await expect(open(fileOf(Buffer.alloc(32, 1)))).rejects.toThrow('do not belong together');
  });
});

describe.skipIf(spawnSync('ssh-keygen', ['-?']).error)('a key from ssh-keygen', () => {
  function generate(...args) {
    const path = join(scratch(), 'id');
    expect(spawnSync('ssh-keygen', ['-q', '-a', '2', '-C', 'me@example.invalid', '-f', path, ...args]).status).toBe(0);
    return path;
  }

  it.each([
    ['', 'aes256-ctr'],
    ['open sesame', 'aes256-ctr'],
    ['open sesame', 'aes256-cbc'],
    ['open sesame', 'aes256-gcm@openssh.com'],
  ])('with passphrase %j and %s signs for its .pub file', async (passphrase, cipher) => {
    const path = generate('-t', 'ed25519', '-N', passphrase, '-Z', cipher);
    const signer = await readSigner(path, passphrase ? typing(passphrase) : never);
    const message = readFileSync(`${path}.pub`);
    expect(verifyEd25519(readPublicKeys(`${path}.pub`)[0], message, signer.sign(message))).toBe(true);
    if (passphrase) await expect(readSigner(path, typing('other'))).rejects.toThrow('wrong passphrase');
  });

  it('of another type is refused by name, before any question', async () => {
    const path = generate('-t', 'ecdsa', '-N', 'open sesame');
    await expect(readSigner(path, never)).rejects.toThrow('ecdsa-sha2-nistp256');
    expect(() => readPublicKeys(`${path}.pub`)).toThrow('only ssh-ed25519');
  });
});
