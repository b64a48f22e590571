import { existsSync } from 'node:fs';
import { projectLockAt } from '../../node/stores/lock/project.ts';
import { DEFAULT_LIMITS } from '../../packet/limits.ts';
import { type ListedSkill, sourceFields } from '../../report/install-json.ts';
import { readCopyAt } from '../audit/check.ts';
import { foldersNarrowedTo, type PlaceOptions } from './install-targets.ts';
import { inFolders, type Tracked, trackedSkills } from './tracked.ts';

export interface ListOptions extends PlaceOptions {
  lock?: string | undefined;
}

/** What a lock records, and whether the files are still those. Nothing is scanned or fetched. */
export async function list(options: ListOptions): Promise<ListedSkill[]> {
  const listed: ListedSkill[] = [];
  for (const skill of inFolders(await trackedSkills(projectLockAt(options.lock)), foldersNarrowedTo(options))) {
    const { name, location, fingerprint, provenance, entry, locked } = skill;
    listed.push({
      name,
      location,
      ...sourceFields(provenance),
      fingerprint,
      signer: (locked ? locked.signer?.keyId : entry?.pin.keyId) ?? null,
      release: (locked ? locked.signer?.release : entry?.pin.version) ?? null,
      how: locked?.how ?? entry?.how ?? 'approved',
      state: await stateOf(skill),
    });
  }
  return listed;
}

async function stateOf({ location, fingerprint }: Tracked): Promise<ListedSkill['state']> {
  if (!existsSync(location)) return 'missing';
  return (await readCopyAt({ location, fingerprint }, DEFAULT_LIMITS)).fingerprint === fingerprint
    ? 'unchanged'
    : 'changed';
}
