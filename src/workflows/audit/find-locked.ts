import { existsSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import type { Locked } from '../../decide/locked.ts';
import type { Lock } from '../../node/stores/lock/format.ts';
import { ownPlace, realPlace } from '../../node/stores/lock/places.ts';
import type { ProjectLock } from '../../node/stores/lock/project.ts';
import { copyAt } from './check.ts';
import { type Copy, type Found, findInProject, findInstalled } from './find.ts';

export interface Expected {
  /** Each entry whose path leads to the copy. `[null]` when none does, and empty inside a listed plugin. */
  expected: (Locked | null)[];
}

export interface FoundLocked extends Found {
  copies: (Copy & Expected)[];
  /** Listed paths where nothing is. */
  missing: string[];
}

/** What a project's lock lists and what its agents would load, side by side. With `folders`, only what is in those. */
export async function findLocked(project: ProjectLock, folders: readonly string[], lock: Lock): Promise<FoundLocked> {
  const isAsked = (place: string): boolean =>
    folders.length === 0 ||
    folders.some((folder) => [ownPlace(folder), realPlace(folder)].some((asked) => isWithin(place, asked)));
  const listed = Array.from(project.skills(), ([path, locked]) => {
    const place = ownPlace(join(project.root, path));
    return { path, locked, place, real: realPlace(place) };
  });
  const beside = [...new Set(listed.map(({ place }) => dirname(place)))].filter((folder) =>
    isWithin(folder, project.root),
  );
  const found = await (folders.length > 0 ? findInstalled(folders, lock) : findInProject(project.root, beside));

  const copies = new Map(found.copies.map((copy) => [realPlace(copy.path), copy]));
  // A listed folder that has lost its SKILL.md is found by no search. Outside the project it could be anything private.
  const asked = listed.filter(({ place }) => isAsked(place));
  const present = asked.filter(({ real }) => copies.has(real) || (isWithin(real, project.root) && existsSync(real)));
  for (const { place, real } of present) {
    if (!copies.has(real)) copies.set(real, { ...copyAt(place), paths: [place], agents: [] });
  }
  const expectedAt = (place: string): Expected['expected'] => {
    const own = listed.filter(({ real }) => real === place).map(({ locked }) => locked);
    return own.length > 0 || present.some(({ real }) => isWithin(place, real)) ? own : [null];
  };
  return {
    copies: Array.from(copies, ([real, copy]) => ({ ...copy, expected: expectedAt(real) })),
    unsearched: found.unsearched,
    gone: [],
    missing: asked.filter((one) => !present.includes(one)).map(({ path }) => path),
  };
}

function isWithin(place: string, folder: string): boolean {
  return (place + sep).startsWith(join(folder, sep));
}
