import { generateKeyPairSync } from 'node:crypto';
import { closeSync, existsSync, fsyncSync, lstatSync, mkdirSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { PLUGIN_MANIFEST, SKILL_FILE } from '../../packet/layout.ts';
import type { PublicKey } from '../../signing/keys.ts';
import { fileError } from '../fs/files.ts';
import { userHome } from '../fs/home.ts';
import { realPlace } from '../stores/lock/places.ts';
import { privateKeyPem } from './pkcs8.ts';
import { signerOf } from './private-key.ts';

export interface KeyPaths {
  privateKey: string;
  publicKey: string;
  identity: string;
}

export function keyPaths(prefix: string): KeyPaths {
  return { privateKey: `${prefix}.key`, publicKey: `${prefix}.pub`, identity: `${prefix}.identity.json` };
}

/** A link that leads nowhere is present too. */
export function isPresent(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    throw fileError('write', path, error);
  }
}

/** A stray SKILL.md in the home or temporary folder does not make a skill of everything under it. */
export function enclosingPacket(path: string): string | null {
  const outermost = [userHome(), tmpdir()].map((folder) => realPlace(folder));
  for (let folder = realPlace(dirname(path)); folder !== dirname(folder); folder = dirname(folder)) {
    if (outermost.includes(folder)) break;
    if ([SKILL_FILE, PLUGIN_MANIFEST].some((marker) => existsSync(join(folder, marker)))) return folder;
  }
  return null;
}

export async function newKeyPair(
  type: 'ed25519' | 'p256',
  passphrase: string | null,
): Promise<{ publicKey: PublicKey; privatePem: string }> {
  const { privateKey } =
    type === 'p256' ? generateKeyPairSync('ec', { namedCurve: 'P-256' }) : generateKeyPairSync('ed25519');
  const { publicKey } = await signerOf(privateKey, 'the new key');
  return { publicKey, privatePem: privateKeyPem(privateKey, passphrase) };
}

/** Writes all three files or none. */
export function createKeyFiles(paths: KeyPaths, texts: Record<keyof KeyPaths, string>): void {
  const files = [
    { path: paths.privateKey, text: texts.privateKey, mode: 0o600 },
    { path: paths.publicKey, text: texts.publicKey, mode: 0o644 },
    { path: paths.identity, text: texts.identity, mode: 0o644 },
  ];
  const created: string[] = [];
  for (const { path, text, mode } of files) {
    try {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      const descriptor = openSync(path, 'wx', mode);
      created.push(path);
      try {
        writeFileSync(descriptor, text);
        fsyncSync(descriptor);
      } finally {
        closeSync(descriptor);
      }
    } catch (error) {
      for (const own of created) rmSync(own, { force: true });
      throw fileError('write', path, error);
    }
  }
}
