import type { Packet } from '../model.ts';
import { contentFiles, fingerprintOf } from '../packet/manifest.ts';
import { SIGNATURE_FILE } from '../packet/names.ts';
import type { State, Verification } from './verification.ts';

const SOUND: readonly State[] = ['verified', 'pinned', 'unknown-signer'];
const NOTICE =
  "Its folder's signature holds, but does not cover what its marketplace entry adds, so it counts as unsigned.";

/**
 * A signed folder with its marketplace entry is not what the publisher signed, and has not been tampered with either.
 * Gives the packet without its signature, or null when there is none to set aside. One that is broken or revoked stays.
 */
export function withoutFolderSignature(
  packet: Packet,
  verify: (folder: Packet) => Verification,
): { packet: Packet; notice: string } | null {
  const { entryPath, files, fingerprint } = packet;
  if (entryPath === undefined || fingerprint === null || !files.some(({ path }) => path === SIGNATURE_FILE))
    return null;
  const own = files.filter(({ path }) => path !== entryPath);
  const folder = { ...packet, files: own, fingerprint: fingerprintOf(contentFiles({ files: own })) };
  if (!SOUND.includes(verify(folder).state)) return null;
  return { packet: { ...packet, files: files.filter(({ path }) => path !== SIGNATURE_FILE) }, notice: NOTICE };
}
