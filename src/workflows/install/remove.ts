import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { type Destination, lossAt } from '../../decide/edits.ts';
import { SkillwaxError } from '../../model.ts';
import type { Lock } from '../../node/stores/lock/format.ts';
import { type ProjectLock, projectLockAt } from '../../node/stores/lock/project.ts';
import { takeOut } from '../../node/stores/lock/swap.ts';
import { dropTexts } from '../../node/stores/lock/texts.ts';
import { withLock } from '../../node/stores/lock/transaction.ts';
import { loadVerifyOptions } from '../../node/stores/trust/load-trust.ts';
import { DEFAULT_LIMITS } from '../../packet/limits.ts';
import type { RemoveResult } from '../../report/install-json.ts';
import { removalQuestion, removalRefusal } from '../../report/reasons/losses.ts';
import { isSameDestination, lookAt } from './destination.ts';
import { orError } from './failures.ts';
import { foldersNarrowedTo, type PlaceOptions } from './install-targets.ts';
import type { Dialogue } from './installer.ts';
import { verifyInstalled } from './review.ts';
import { called, inFolders, trackedSkills } from './tracked.ts';

export interface RemoveOptions extends PlaceOptions, Pick<Dialogue<never>, 'ask'> {
  lock?: string | undefined;
  /** Delete edits without asking. */
  yes?: boolean | undefined;
}

/** Deletes each skill and its record. What no download could bring back is deleted only on a yes. */
export async function* remove(names: readonly string[], options: RemoveOptions): AsyncGenerator<RemoveResult> {
  const project = projectLockAt(options.lock);
  for (const target of new Set(names)) {
    const places = await orError(() => placesOf(target, project, options));
    if (places instanceof SkillwaxError) yield failed(target, null, places);
    else {
      for (const location of places) {
        const result = await orError(() => removeAt(location, project, options));
        yield result instanceof SkillwaxError
          ? failed(target, location, result)
          : { target, location, error: null, ...result };
      }
    }
  }
}

function failed(target: string, location: string | null, error: SkillwaxError): RemoveResult {
  return { target, outcome: 'failed', location, refusals: [], error };
}

/** The user's lock spans all their projects, so a bare name must not reach into several. */
async function placesOf(name: string, project: ProjectLock | null, options: PlaceOptions): Promise<string[]> {
  const folders = foldersNarrowedTo(options);
  const found = called(name, inFolders(await trackedSkills(project), folders));
  if (found.length > 1 && !project && folders.length === 0) {
    const question = `"${name}" is in ${found.length} places. Give its path, or say which with --agent or --to:`;
    throw new SkillwaxError('usage', [question, ...found.map(({ location }) => location)]);
  }
  const places = found.flatMap(({ location, links }) => [location, ...links]);
  return places.filter((place) => folders.length === 0 || folders.includes(dirname(place)));
}

async function removeAt(
  location: string,
  project: ProjectLock | null,
  { yes, ask }: RemoveOptions,
): Promise<Pick<RemoveResult, 'outcome' | 'refusals'>> {
  const look = (lock: Lock): Promise<Destination> =>
    lookAt(dirname(location), basename(location), lock, { project, setup: { limits: DEFAULT_LIMITS } });
  const destination = await withLock(look);
  // A link whose target has just been removed holds nothing.
  const loss = existsSync(location) && lossAt(destination, verifyInstalled(destination, loadVerifyOptions()), null);
  if (loss && !yes && !(await ask?.(removalQuestion(loss))))
    return { outcome: 'refused', refusals: [removalRefusal(loss)] };
  await withLock(async (lock) => {
    if (!isSameDestination(destination, await look(lock)))
      throw new SkillwaxError('io', `${location} changed just now, and was not removed`);
    takeOut(lock, location);
    project?.record(location, null);
    dropTexts(location);
  });
  return { outcome: destination.occupant === 'nothing' ? 'forgotten' : 'removed', refusals: [] };
}
