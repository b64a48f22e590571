import { basename, dirname, resolve, sep } from 'node:path';
import { isPlaceForSkills, type Locked } from '../../decide/locked.ts';
import { type Provenance, provenanceOf } from '../../decide/provenance.ts';
import type { LockEntry } from '../../decide/record.ts';
import { SkillwaxError } from '../../model.ts';
import { withHome } from '../../node/fs/home.ts';
import { ownPlace, realPlace } from '../../node/stores/lock/places.ts';
import type { ProjectLock } from '../../node/stores/lock/project.ts';
import { entryFor } from '../../node/stores/lock/store.ts';
import { settledLock } from '../../node/stores/lock/transaction.ts';

/** A skill that a lock records. */
export interface Tracked {
  name: string;
  location: string;
  /** Recorded links that lead to it. */
  links: string[];
  fingerprint: string;
  provenance: Provenance | null;
  entry: LockEntry | null;
  locked: Locked | null;
}

/** Those in the project's lock when one is named, and else those in the user's own. */
export async function trackedSkills(project: ProjectLock | null | undefined): Promise<Tracked[]> {
  const lock = await settledLock();
  const reals = new Map(lock.skills.map(({ location }) => [location, realPlace(location)]));
  const linksTo = (real: string): string[] =>
    [...reals.keys()].filter((link) => link !== real && reals.get(link) === real);
  if (project) {
    return Array.from(project.skills(), ([path, locked]) => {
      const location = project.locationOf(path);
      const { fingerprint, provenance } = locked;
      const entry = entryFor(lock, location);
      const links = linksTo(location).filter((link) => link.startsWith(project.root + sep));
      return { name: basename(location), location, links, fingerprint, provenance, entry, locked };
    });
  }
  return lock.skills
    .filter(({ location }) => reals.get(location) === location || !reals.has(reals.get(location) ?? ''))
    .map((entry) => ({
      name: entry.name ?? basename(entry.location),
      location: entry.location,
      links: linksTo(entry.location),
      fingerprint: entry.fingerprint,
      provenance: provenanceOf(entry),
      entry,
      locked: null,
    }));
}

/** All of them when no folder is given. */
export function inFolders(skills: readonly Tracked[], skillsFolders: readonly string[]): Tracked[] {
  const isThere = (place: string): boolean => skillsFolders.includes(dirname(place));
  return skills.filter(({ location, links }) => skillsFolders.length === 0 || [location, ...links].some(isThere));
}

/** By the skill's name, its folder's name or its path. */
export function called(wanted: string, skills: readonly Tracked[]): Tracked[] {
  const isPath = wanted.includes('/') || wanted.includes(sep) || /^\.\.?$/.test(wanted);
  const asPath = isPath ? [resolve(withHome(wanted)), ownPlace(withHome(wanted))] : [];
  const found = skills.filter(({ name, location, links }) =>
    isPath
      ? [location, ...links].some((place) => asPath.includes(place))
      : [name, ...[location, ...links].map((place) => basename(place))].includes(wanted.normalize('NFC')),
  );
  if (found.length > 0) return found;
  throw new SkillwaxError('not-found', `"${wanted}" is not in the lock. \`skillwax list\` shows what is`);
}

/** An odd place needs more than the word of a project's lock: the user has installed there before, or names it now. */
export function requirePlaceForSkills(
  { location, entry }: Tracked,
  project: ProjectLock | null | undefined,
  skillsFolders: readonly string[],
): void {
  if (!project || entry || skillsFolders.includes(dirname(location))) return;
  if (isPlaceForSkills(project.pathOf(location))) return;
  throw new SkillwaxError('refused', [
    `the lock lists ${project.pathOf(location)}, where other tools may run what they find. Nothing was written there.`,
    `If your agent reads its skills there, add: --to ${dirname(location)}`,
  ]);
}
