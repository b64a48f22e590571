import type { FileRole, Limits, Packet } from '../model.ts';
import { overLimit } from './limits.ts';
import type { Entry, Listing } from './listing.ts';
import { isLitter } from './litter.ts';
import { contentFiles, fingerprintObstacles, fingerprintOf } from './manifest.ts';
import { ATTESTATIONS_FILE, collisions, comparePaths, GIT_FOLDER, nameFlaw, SIGNATURE_FILE } from './names.ts';

export interface PacketOrigin {
  form: Packet['form'];
  /** Not needed for an archive, whose wrapping folder gives the name. */
  folderName?: string | null;
  archiveSha256?: string | undefined;
}

/** Turns what a reader listed into a packet: root, names, roles, hashes and fingerprint. */
export function assemblePacket(
  listing: Listing,
  origin: PacketOrigin,
  limits: Limits,
  hash: (bytes: Uint8Array) => string,
): Packet {
  const wrapper = origin.form === 'archive' ? wrappingFolder(listing.entries) : null;
  const entries = unwrap(listing.entries, wrapper).sort((left, right) => comparePaths(left.path, right.path));
  const packet: Packet = {
    form: origin.form,
    folderName: (wrapper ?? origin.folderName)?.normalize('NFC') ?? null,
    files: [],
    flaws: [...listing.flaws],
    gaps: [...listing.gaps],
    fingerprint: null,
    hasGit: entries.some((entry) => isGit(entry.path)),
    archiveSha256: origin.archiveSha256 ?? null,
  };
  if (origin.form === 'archive' && packet.hasGit && !entries.some(isGitFile)) {
    packet.flaws.push({ kind: 'git-in-archive', path: GIT_FOLDER, detail: 'the archive holds a .git folder' });
  }

  const named: Entry[] = [];
  for (const entry of entries) {
    if (origin.form !== 'archive' && isGit(entry.path) && !isGitFile(entry)) continue;
    const path = entry.path.normalize('NFC');
    const flaw = nameFlaw(path);
    if (flaw) packet.flaws.push(flaw);
    if (path.split('/').length > limits.pathDepth) packet.gaps.push({ path, reason: overLimit('pathDepth', limits) });
    else if (!flaw) named.push(entry);
    add(packet, entry, path, hash);
  }
  packet.flaws = packet.flaws.concat(collisions(named));
  packet.files.sort((left, right) => comparePaths(left.path, right.path));
  if (fingerprintObstacles(packet).length === 0) packet.fingerprint = fingerprintOf(contentFiles(packet));
  return packet;
}

function add(packet: Packet, entry: Entry, path: string, hash: (bytes: Uint8Array) => string): void {
  if (entry.kind === 'link') packet.flaws.push({ kind: 'link', path, detail: entry.target });
  if (entry.kind === 'special') packet.flaws.push({ kind: 'special-file', path, detail: entry.what });
  if (entry.kind === 'unread') packet.gaps.push({ path, reason: entry.reason });
  if (entry.kind === 'file') {
    const { bytes, executable } = entry;
    packet.files.push({ path, bytes, executable, sha256: hash(bytes), role: roleOf(path, bytes) });
  }
}

function isGit(path: string): boolean {
  return path === GIT_FOLDER || path.startsWith(`${GIT_FOLDER}/`);
}

/** A worktree or a submodule has a file there. It is no part of the packet, but a copy of the folder carries it. */
function isGitFile({ kind, path }: Entry): boolean {
  return path === GIT_FOLDER && (kind === 'file' || kind === 'unread');
}

function roleOf(path: string, bytes: Uint8Array): FileRole {
  if (path === SIGNATURE_FILE || path === ATTESTATIONS_FILE) return 'signature';
  if (isGit(path)) return 'git';
  return isLitter(path, bytes) ? 'litter' : 'content';
}

/** The one top-level folder that holds everything. Litter and empty folders beside it do not count. */
function wrappingFolder(entries: readonly Entry[]): string | null {
  let wrapper: string | null = null;
  for (const entry of entries) {
    if (entry.kind === 'folder' || (entry.kind === 'file' && isLitter(entry.path, entry.bytes))) continue;
    const slash = entry.path.indexOf('/');
    const top = entry.path.slice(0, slash);
    if (slash < 0 || (wrapper !== null && top !== wrapper)) return null;
    wrapper = top;
  }
  if (wrapper === null || wrapper === GIT_FOLDER || wrapper === '.claude-plugin') return null;
  return nameFlaw(`${wrapper}/x`) ? null : wrapper;
}

function unwrap(entries: readonly Entry[], wrapper: string | null): Entry[] {
  if (wrapper === null) return [...entries];
  const prefix = `${wrapper}/`;
  return entries.flatMap((entry) => {
    if (entry.path.startsWith(prefix)) return [{ ...entry, path: entry.path.slice(prefix.length) }];
    if (entry.kind === 'folder') return [];
    // Only litter stands outside. Finder's own folder keeps it from colliding with litter inside.
    return [{ ...entry, path: entry.path.startsWith('__MACOSX/') ? entry.path : `__MACOSX/${entry.path}` }];
  });
}
