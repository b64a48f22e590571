import { existsSync, statSync } from 'node:fs';
import { counted } from '../../formats/words.ts';
import { type Packet, SkillwaxError } from '../../model.ts';
import { readNamedFile } from '../../node/fs/files.ts';
import { nodePlatform } from '../../node/platform.ts';
import { readTrustFile } from '../../node/stores/trust/load-trust.ts';
import { contentFiles } from '../../packet/manifest.ts';
import { baseName } from '../../packet/names.ts';
import { isInFuture, timestampOf } from '../../signing/fields.ts';
import type { Signer } from '../../signing/keys.ts';
import { isBytecodeCache } from '../../signing/likely-causes.ts';
import { requireFingerprint, type SignOptions } from '../../signing/statement.ts';
import { holdsKey } from '../../signing/trust.ts';
import { identityNameFault } from '../../signing/trust-file.ts';

const MAX_LISTED = 10;

/** The refusals that no flag lifts. Call it before asking for a passphrase. */
export function requireSignable(packet: Packet, keyPath: string): void {
  requireFingerprint(packet);
  const copy = copyOfKey(packet, keyPath);
  if (copy) throw new SkillwaxError('refused', `${copy} is your private key. Move it out of the packet`);
  const caches = contentFiles(packet).filter(({ path }) => isBytecodeCache(path));
  if (caches.length === 0) return;
  const lines = [
    `the packet holds ${counted(caches.length, 'bytecode cache file')}, which Python rewrites and installers drop:`,
    ...caches.slice(0, MAX_LISTED).map(({ path }) => path),
    'Delete each __pycache__ folder, and sign again.',
  ];
  throw new SkillwaxError('refused', lines.join('\n'));
}

function copyOfKey(packet: Packet, keyPath: string): string | undefined {
  // A pipe can be read only once, and that read belongs to opening the key.
  if (existsSync(keyPath) && !statSync(keyPath).isFile()) return undefined;
  const digest = nodePlatform.sha256(readNamedFile(keyPath, 'the key'));
  return packet.files.find(({ sha256 }) => sha256 === digest)?.path;
}

/** Signed files that will make an honest copy show as changed. */
export function signingWarnings(packet: Packet): string[] {
  return contentFiles(packet)
    .filter(({ path }) => baseName(path) === 'metadata.json' || /(?:^|\/)__pypackages__\//.test(path))
    .slice(0, MAX_LISTED)
    .map(({ path }) => `\`npx skills add\` leaves out ${path}, so copies installed that way will show as changed`);
}

export interface Claims {
  /** By default, the name in the identity file beside the key. */
  publisher?: string | undefined;
  release?: string | undefined;
}

/** What `signPacket` needs beside the packet and the key. */
export function signOptionsFor(keyPath: string, signer: Signer, { publisher, release }: Claims = {}): SignOptions {
  const fault = [publisher, release].map((claim) => claim && identityNameFault(claim)).find(Boolean);
  if (fault) throw new SkillwaxError('usage', fault);
  return { publisher: publisher ?? nameBeside(keyPath, signer), signedAt: signingTime(), version: release };
}

function nameBeside(keyPath: string, { publicKey }: Signer): string {
  const path = `${keyPath.replace(/\.key$/, '')}.identity.json`;
  if (!existsSync(path)) return '';
  return readTrustFile(path).identities.find((identity) => holdsKey(identity, publicKey.id))?.name ?? '';
}

/** Now, or `SOURCE_DATE_EPOCH` for a build that must be reproducible. */
function signingTime(): Date {
  const epoch = process.env.SOURCE_DATE_EPOCH;
  if (!epoch) return new Date();
  if (!/^\d{1,11}$/.test(epoch)) {
    throw new SkillwaxError('usage', `SOURCE_DATE_EPOCH must be whole seconds since 1970, and is "${epoch}"`);
  }
  const time = new Date(Number(epoch) * 1000);
  if (isInFuture(timestampOf(time), new Date())) {
    throw new SkillwaxError('usage', `SOURCE_DATE_EPOCH is ${timestampOf(time)}: a future signature does not verify`);
  }
  return time;
}
