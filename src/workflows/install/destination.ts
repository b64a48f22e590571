import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Destination } from '../../decide/edits.ts';
import { isLoadable } from '../../decide/install.ts';
import { type Limits, SkillwaxError } from '../../model.ts';
import { readPacket } from '../../node/fs/read-packet.ts';
import type { Lock } from '../../node/stores/lock/format.ts';
import { linkTarget, realPlace } from '../../node/stores/lock/places.ts';
import type { ProjectLock } from '../../node/stores/lock/project.ts';
import { entryFor } from '../../node/stores/lock/store.ts';
import { exists } from '../../node/stores/lock/transaction.ts';

/** The real skills folder, which need not exist yet. */
export function resolveSkillsFolder(typed: string): string {
  const folder = realPlace(typed);
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new SkillwaxError('usage', `${typed} is not a folder`);
  return folder;
}

export async function lookAt(
  skillsFolder: string,
  name: string,
  lock: Lock,
  { project, setup: { limits } }: { project?: ProjectLock | null | undefined; setup: { limits: Limits } },
): Promise<Destination> {
  const location = join(skillsFolder, name);
  const isFolder = existsSync(location) && statSync(location).isDirectory();
  const occupant = !exists(location)
    ? 'nothing'
    : linkTarget(location) !== null
      ? 'link'
      : isFolder
        ? 'folder'
        : 'file';
  const copy = isFolder ? await readPacket(location, limits) : null;
  return {
    location,
    entry: entryFor(lock, location),
    locked: project?.lockedAt(location) ?? null,
    occupant,
    linkTarget: linkTarget(location),
    // A committed link can lead to any folder on this machine, whose text must not reach a report.
    copy: copy && (occupant !== 'link' || isLoadable(copy)) ? copy : null,
  };
}

/** Whether nothing that a review rested on has changed since. */
export function isSameDestination(left: Destination, right: Destination): boolean {
  const summary = ({ entry, locked, occupant, copy }: Destination): string =>
    JSON.stringify([
      entry,
      locked,
      occupant,
      copy?.files.map(({ path, sha256 }) => [path, sha256]),
      copy?.flaws,
      copy?.hasGit,
    ]);
  return summary(left) === summary(right);
}
