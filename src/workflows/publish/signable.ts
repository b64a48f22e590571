import { existsSync, statSync } from 'node:fs';
import { counted } from '../../formats/words.ts';
import { type Packet, SkillwaxError } from '../../model.ts';
import { readNamedFile } from '../../node/fs/files.ts';
import { nodePlatform } from '../../node/platform.ts';
import { readTrustStore } from '../../node/stores/trust/store.ts';
import { contentFiles } from '../../packet/manifest.ts';
import { baseName } from '../../packet/names.ts';
import { isBytecodeCache } from '../../signing/likely-causes.ts';
import { requireFingerprint } from '../../signing/statement.ts';

const MAX_LISTED = 10;

/** The refusals that no flag lifts. Call it before asking for a passphrase. Gives the fingerprint. */
export function requireSignable(packet: Packet, keyPath: string): string {
  const fingerprint = requireFingerprint(packet);
  const copy = copyOfKey(packet, keyPath);
  if (copy) throw new SkillwaxError('refused', `${copy} is your private key. Move it out of the packet`);
  const caches = contentFiles(packet).filter(({ path }) => isBytecodeCache(path));
  if (caches.length === 0) return fingerprint;
  const lines = [
    `the packet holds ${counted(caches.length, 'bytecode cache file')}, which Python rewrites and installers drop:`,
    ...caches.slice(0, MAX_LISTED).map(({ path }) => path),
    'Delete each __pycache__ folder, and sign again.',
  ];
  throw new SkillwaxError('refused', lines);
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

export function withdrawnWarnings(fingerprint: string): string[] {
  const isWithdrawn = readTrustStore().revoked.fingerprints.includes(fingerprint);
  return isWithdrawn ? ['you have withdrawn these exact files, and a new signature does not bring them back'] : [];
}
