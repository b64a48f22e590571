import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { utf8 } from '../formats/text.ts';
import type { Packet, PacketFile } from '../model.ts';
import { comparePaths } from './names.ts';

export interface ManifestEntry {
  path: string;
  sha256: string;
}

export function sha256Hex(data: Uint8Array | string): string {
  return bytesToHex(sha256(typeof data === 'string' ? utf8(data) : data));
}

/** The files that are fingerprinted, signed, packed and installed. */
export function contentFiles(packet: Pick<Packet, 'files'>): PacketFile[] {
  return packet.files.filter((file) => file.role === 'content');
}

/** One line a file, as `sha256sum` prints it. */
export function manifestText(entries: readonly ManifestEntry[]): string {
  return entries
    .toSorted((left, right) => comparePaths(left.path, right.path))
    .map((entry) => `${entry.sha256}  ${entry.path}\n`)
    .join('');
}

/** in-toto's `dirHash`. */
export function fingerprintOf(entries: readonly ManifestEntry[]): string {
  return sha256Hex(manifestText(entries));
}

/** Each reason why a packet has no fingerprint. The text comes from the packet: escape it before printing. */
export function fingerprintObstacles({ flaws, gaps }: Pick<Packet, 'flaws' | 'gaps'>): string[] {
  return [
    ...flaws
      .filter((flaw) => flaw.kind !== 'git-in-archive')
      .map(({ kind, path, detail }) => `${path}: ${kind === 'link' ? `a link to ${detail}` : detail}`),
    ...gaps.map(({ path, reason }) => `${path}: ${reason}`),
  ];
}
