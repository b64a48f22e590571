import { generateKeyPairSync } from 'node:crypto';
import { closeSync, existsSync, fsyncSync, lstatSync, mkdirSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { SkillwaxError } from '../../model.ts';
import { PLUGIN_MANIFEST, SKILL_FILE } from '../../packet/layout.ts';
import type { PublicKey } from '../../signing/keys.ts';
import { NO_TRUST, type Role } from '../../signing/trust.ts';
import { serialiseTrustFile } from '../../signing/trust-file.ts';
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

export interface NewKey {
  name: string;
  roles: Role[];
  type: 'ed25519' | 'p256';
  passphrase: string | null;
}

export function keyPaths(prefix: string): KeyPaths {
  return { privateKey: `${prefix}.key`, publicKey: `${prefix}.pub`, identity: `${prefix}.identity.json` };
}

/** Runs before a passphrase is asked for, so that no one types it twice for nothing. */
export function requirePlaceForKey(paths: KeyPaths): void {
  const taken = Object.values(paths).find(isPresent);
  if (taken)
    throw new SkillwaxError('usage', `${taken} already exists, and is never overwritten. Choose another --out`);
  const packet = enclosingPacket(paths.privateKey);
  if (packet) {
    throw new SkillwaxError('usage', `the key would ship with the skill in ${packet}. Choose an --out outside it`);
  }
}

function isPresent(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    throw fileError('write', path, error);
  }
}

/** A stray SKILL.md in the home or temporary folder does not make a skill of everything under it. */
function enclosingPacket(path: string): string | null {
  const outermost = [userHome(), tmpdir()].map((folder) => realPlace(folder));
  for (let folder = realPlace(dirname(path)); folder !== dirname(folder); folder = dirname(folder)) {
    if (outermost.includes(folder)) break;
    if ([SKILL_FILE, PLUGIN_MANIFEST].some((marker) => existsSync(join(folder, marker)))) return folder;
  }
  return null;
}

/** Writes all three files or none. */
export async function generateKeyFiles(paths: KeyPaths, { name, roles, type, passphrase }: NewKey): Promise<PublicKey> {
  const { privateKey } =
    type === 'p256' ? generateKeyPairSync('ec', { namedCurve: 'P-256' }) : generateKeyPairSync('ed25519');
  const { publicKey } = await signerOf(privateKey, 'the new key');
  const identity = serialiseTrustFile({ ...NO_TRUST, identities: [{ name, roles, keys: [publicKey], roots: [] }] });
  createAll([
    { path: paths.privateKey, text: privateKeyPem(privateKey, passphrase), mode: 0o600 },
    { path: paths.publicKey, text: publicKey.pem, mode: 0o644 },
    { path: paths.identity, text: identity, mode: 0o644 },
  ]);
  return publicKey;
}

function createAll(files: readonly { path: string; text: string; mode: number }[]): void {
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
