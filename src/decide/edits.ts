import type { Packet, PacketFile } from '../model.ts';
import { assemblePacket } from '../packet/assemble.ts';
import type { Entry } from '../packet/listing.ts';
import { contentFiles, fingerprintOf } from '../packet/manifest.ts';
import type { ScanSetup } from '../scan.ts';
import { isBytecodeCache } from '../signing/likely-causes.ts';
import type { Changes, Verification } from '../signing/verification.ts';
import type { Locked } from './locked.ts';
import { driftFrom, filesAsInstalled, isIntactlySigned, type LockEntry } from './record.ts';

/** What an install would replace. */
export interface Destination {
  location: string;
  /** It outlives a deleted folder, so that deleting a skill does not reset who may sign it. */
  entry: LockEntry | null;
  /** In the project's lock, when one is named. */
  locked: Locked | null;
  occupant: 'nothing' | 'folder' | 'link' | 'file';
  linkTarget: string | null;
  /** The folder that is there, or that a link there leads to. */
  copy: Packet | null;
}

/** What the user has at a place that no download could bring back. */
export type Loss = { location: string } & (
  | { kind: 'link'; target: string }
  | { kind: 'file' | 'checkout' | 'unknown-origin' }
  | { kind: 'edits'; changes: Changes }
);

/**
 * What replacing the destination would cost the user. `installed` is the verification of its copy, and `incoming` the
 * fingerprint that would take its place, or null in a removal.
 */
export function lossAt(destination: Destination, installed: Verification | null, incoming: string | null): Loss | null {
  const { location, occupant, linkTarget, entry, locked, copy } = destination;
  if (occupant === 'nothing') return null;
  if (linkTarget !== null) return { location, kind: 'link', target: linkTarget };
  if (!copy || !installed) return { location, kind: 'file' };
  if (copy.hasGit) return { location, kind: 'checkout' };
  if (
    isReproducible(copy, [
      incoming,
      entry?.origin?.fingerprint,
      locked?.how === 'installed' ? locked.fingerprint : null,
    ])
  )
    return null;
  // Where the lock knows what was installed, a later signature may be the user's own, over their own edits.
  if (!entry?.origin && isAsSigned(installed)) return null;
  const files = filesAsInstalled(entry);
  const changes = files ? driftFrom({ files }, copy).changes : installed.changes;
  const isEdited = entry?.origin || locked?.how === 'installed' || hasAny(changes);
  return isEdited ? { location, kind: 'edits', changes } : { location, kind: 'unknown-origin' };
}

function hasAny(changes: Changes): boolean {
  return Object.values(changes).some((paths) => paths.length > 0);
}

/** Carries the files that the user added over into a new release. One whose name the release has taken is still a loss. */
export function withAddedKept(
  release: Packet,
  copy: Packet,
  loss: Loss | null,
  { limits, platform }: Pick<ScanSetup, 'limits' | 'platform'>,
): { packet: Packet; kept: PacketFile[]; loss: Loss | null } {
  const untouched = { packet: release, kept: [], loss };
  if (loss?.kind !== 'edits' || release.fingerprint === null || copy.gaps.length > 0) return untouched;
  const released = new Map(release.files.map(({ path, sha256 }) => [path, sha256]));
  const added = new Set(loss.changes.added.filter((path) => !isBytecodeCache(path)));
  if (added.size === 0) return untouched;
  const own = contentFiles(copy).filter(
    ({ path, sha256 }) => added.has(path) && (released.get(path) ?? sha256) === sha256,
  );
  const kept = own.filter(({ path }) => !released.has(path));
  const entries = [...release.files, ...kept].map((file): Entry => ({ kind: 'file', ...file }));
  const { files, fingerprint } = assemblePacket(
    { entries, flaws: [], gaps: [] },
    { form: 'folder' },
    limits,
    platform.sha256,
  );
  if (fingerprint === null) return untouched;
  for (const { path } of own) added.delete(path);
  const changes = { ...loss.changes, added: [...added] };
  return { packet: { ...release, files, fingerprint }, kept, loss: hasAny(changes) ? { ...loss, changes } : null };
}

/** Python writes its caches again, so they are no loss. Nor is an empty folder. */
function isReproducible(copy: Packet, known: readonly (string | null | undefined)[]): boolean {
  if (copy.fingerprint === null) return false;
  const own = contentFiles(copy).filter(({ path }) => !isBytecodeCache(path));
  return own.length === 0 || known.includes(copy.fingerprint) || known.includes(fingerprintOf(own));
}

/** A key that the user does not know may be their own, signing their own edits: only a known signer's copy is spare. */
function isAsSigned(installed: Verification): boolean {
  return isIntactlySigned(installed) && Boolean(installed.signer?.trusted);
}
