import type { Packet } from '../model.ts';
import { DEFAULT_LIMITS } from '../packet/limits.ts';
import { contentFiles, type ManifestEntry } from '../packet/manifest.ts';
import { comparePaths } from '../packet/names.ts';
import { likelyCauses } from './likely-causes.ts';
import type { Changes, LikelyCause } from './verification.ts';

export interface Comparison {
  changed: boolean;
  changes: Changes;
  likelyCauses: LikelyCause[];
}

/**
 * Compares a signed or pinned manifest with the packet as read. Recorded paths are only looked up, never opened.
 * A link or special file counts as a change. A file that could not be read is in no list: check `packet.gaps`.
 */
export function compareManifest(recorded: readonly ManifestEntry[], packet: Packet): Comparison {
  const before = new Map(recorded.map(({ path, sha256 }) => [path, sha256]));
  const now = new Map<string, string | null>(contentFiles(packet).map(({ path, sha256 }) => [path, sha256]));
  // Another tool may have signed a file that is litter here.
  for (const { path, sha256, role } of packet.files) if (role === 'litter' && before.has(path)) now.set(path, sha256);
  for (const { kind, path } of packet.flaws) if (kind === 'link' || kind === 'special-file') now.set(path, null);
  const unread = new Set(packet.gaps.map(({ path }) => path));

  const changes: Changes = {
    modified: [...now.keys()].filter((path) => before.has(path) && before.get(path) !== now.get(path)),
    missing: [...before.keys()].filter((path) => !now.has(path) && !isUnder(unread, path)),
    added: [...now.keys()].filter((path) => !before.has(path)),
  };
  for (const paths of Object.values(changes)) paths.sort(comparePaths);
  const changed = Object.values(changes).some((paths) => paths.length > 0);
  return { changed, changes, likelyCauses: changed ? likelyCauses(changes, before, packet.files) : [] };
}

function isUnder(places: ReadonlySet<string>, path: string): boolean {
  if (places.size === 0) return false;
  const parts = path.split('/', DEFAULT_LIMITS.pathDepth);
  return places.has('.') || places.has(path) || parts.some((_, last) => places.has(parts.slice(0, last + 1).join('/')));
}
