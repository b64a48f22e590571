import type { Packet } from '../model.ts';
import { contentFiles, fingerprintOf } from '../packet/manifest.ts';
import { isBytecodeCache } from '../signing/likely-causes.ts';
import type { Changes, Verification } from '../signing/verification.ts';
import { driftFrom, isIntactlySigned, type LockEntry } from './record.ts';

/** What an install would replace. */
export interface Destination {
  location: string;
  /** It outlives a deleted folder, so that deleting a skill does not reset who may sign it. */
  entry: LockEntry | null;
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

/** What replacing the destination would cost the user. `installed` is the verification of its copy. */
export function lossAt(destination: Destination, installed: Verification | null, incoming: string | null): Loss | null {
  const { location, occupant, linkTarget, entry, copy } = destination;
  if (occupant === 'nothing') return null;
  if (linkTarget !== null) return { location, kind: 'link', target: linkTarget };
  if (!copy || !installed) return { location, kind: 'file' };
  if (copy.hasGit) return { location, kind: 'checkout' };
  if (isReproducible(copy, [incoming, entry?.origin?.fingerprint])) return null;
  // Where the lock knows what was installed, a later signature may be the user's own, over their own edits.
  if (!entry?.origin && isAsSigned(installed)) return null;
  const changes = entry?.how === 'installed' ? driftFrom(entry, copy).changes : installed.changes;
  const isEdited = entry?.origin || Object.values(changes).some((paths) => paths.length > 0);
  return isEdited ? { location, kind: 'edits', changes } : { location, kind: 'unknown-origin' };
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
