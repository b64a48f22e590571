import { join, resolve } from 'node:path';
import type { LockEntry } from '../../../decide/record.ts';
import { comparePaths } from '../../../packet/names.ts';
import { skillwaxHome } from '../../fs/home.ts';
import { readStored, type Stored, writeStored } from '../stored-file.ts';
import { type Lock, parseLock, serialiseLock } from './format.ts';
import { ownPlace, realPlace } from './places.ts';

export function lockPath(): string {
  return join(skillwaxHome(), 'lock.json');
}

function stored(): Stored<Lock> {
  return {
    path: lockPath(),
    what: 'the lock',
    empty: () => ({ version: 1, skills: [], pending: null }),
    parse: parseLock,
    serialise: serialiseLock,
  };
}

export function readLock(): Lock {
  return readStored(stored());
}

/** Only inside `withLock`. */
export function writeLock(lock: Lock): void {
  writeStored(stored(), lock);
}

/** A link's own place comes before its target's, or swapping a folder for a link would shed its record. */
export function entryFor({ skills }: Lock, ...paths: string[]): LockEntry | null {
  if (skills.length === 0) return null;
  const reals = paths.map((path) => realPlace(path));
  for (const place of [...paths.flatMap((path) => [resolve(path), ownPlace(path)]), ...reals]) {
    const entry = skills.find(({ location }) => location === place);
    if (entry) return entry;
  }
  return underOtherSpelling(skills, reals);
}

/** On Windows and macOS a folder renamed in case or Unicode form is still the recorded one. */
function underOtherSpelling(skills: readonly LockEntry[], reals: readonly string[]): LockEntry | null {
  const fold = (path: string): string => path.normalize('NFC').toLowerCase();
  const folded = reals.map(fold);
  return skills.find(({ location }) => folded.includes(fold(location)) && reals.includes(realPlace(location))) ?? null;
}

/** Records the entry at its location, at each of `aliases`, and at every recorded link that leads to the same folder. */
export function withEntry(lock: Lock, entry: LockEntry, aliases: readonly string[] = []): Lock {
  const linked = lock.skills.map(({ location }) => location).filter((place) => realPlace(place) === entry.location);
  const places = new Set([entry.location, ...aliases, ...linked]);
  const skills = lock.skills
    .filter(({ location }) => !places.has(location))
    .concat([...places].map((location) => ({ ...entry, location })));
  return { ...lock, skills: skills.sort((left, right) => comparePaths(left.location, right.location)) };
}

export function withoutEntry(lock: Lock, location: string): Lock {
  return { ...lock, skills: lock.skills.filter((entry) => entry.location !== location) };
}
