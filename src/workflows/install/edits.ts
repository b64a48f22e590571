import type { Packet } from '../../model.ts';
import { driftFrom, isIntactlySigned } from '../../node/stores/lock/entries.ts';
import { linkTarget } from '../../node/stores/lock/places.ts';
import { contentFiles, fingerprintOf } from '../../packet/manifest.ts';
import { isBytecodeCache } from '../../signing/likely-causes.ts';
import type { Changes, Verification } from '../../signing/verification.ts';
import type { Destination } from './destination.ts';

/** What replacing the destination would cost the user, in words. Null when it holds nothing of their own. */
export function lossAt(destination: Destination, installed: Verification | null, incoming: Packet): string | null {
  const { location, occupant, entry, copy } = destination;
  if (occupant === 'nothing') return null;
  if (occupant === 'link') {
    return `${location} is a link to ${linkTarget(location)}. Installing here replaces the link, and leaves its target as it is.`;
  }
  if (!copy || !installed) return `${location} is a file, which would be deleted.`;
  if (copy.hasGit) return `${location} is a git checkout, whose history would be deleted.`;
  if (isReproducible(copy, [incoming.fingerprint, entry?.origin?.fingerprint])) return null;
  // Where the lock knows what was installed, a later signature may be the user's own, over their own edits.
  if (!entry?.origin && isAsSigned(installed)) return null;
  const changes = entry?.how === 'installed' ? driftFrom(entry, copy).changes : installed.changes;
  const listed = listedChanges(changes);
  if (listed || entry?.origin)
    return `The installed copy has local edits, which would be lost${listed && `: ${listed}`}.`;
  return `skillwax did not install ${location}, so it cannot tell whether that copy holds your edits.`;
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

const MOST_LISTED = 10;

function listedChanges(changes: Changes): string {
  const all = (['modified', 'missing', 'added'] as const).flatMap((kind) =>
    changes[kind].map((path) => `${path} (${kind})`),
  );
  return (
    all.slice(0, MOST_LISTED).join(', ') + (all.length > MOST_LISTED ? ` and ${all.length - MOST_LISTED} more` : '')
  );
}
