import { basename, dirname } from 'node:path';
import { isUpToDate } from '../../decide/outdated.ts';
import { provenanceFrom } from '../../decide/provenance.ts';
import { SkillwaxError } from '../../model.ts';
import type { Sourced } from '../../node/sources/source.ts';
import { exists, withLock } from '../../node/stores/lock/transaction.ts';
import { type InstallResult, sourceFields } from '../../report/install-json.ts';
import { NOT_UPDATED, pinnedNotices } from '../../report/install-notices.ts';
import { revokedRefusal } from '../../report/reasons/person.ts';
import { verifyPacket } from '../../signing/verify.ts';
import { orError } from './failures.ts';
import { foldersNarrowedTo, type PlaceOptions } from './install-targets.ts';
import type { Installer, InstallOptions } from './installer.ts';
import { Refetcher } from './refetch.ts';
import { failed, installResult, untouched } from './results.ts';
import { called, inFolders, requirePlaceForSkills, type Tracked, trackedSkills } from './tracked.ts';

/** Installs again from each skill's recorded source, where that now gives something else. With no names, for all. */
export async function* update(
  names: readonly string[],
  options: InstallOptions & PlaceOptions,
  installer: Installer,
): AsyncGenerator<InstallResult> {
  const folders = foldersNarrowedTo(options);
  const tracked = inFolders(await trackedSkills(installer.project), folders);
  const chosen = new Set(names.length === 0 ? tracked : []);
  for (const name of names) {
    const found = await orError(() => called(name, tracked));
    if (found instanceof SkillwaxError) yield failed(name, found);
    else for (const skill of found) chosen.add(skill);
  }
  const sources = [...chosen].flatMap((skill) => (skill.provenance && !whySkipped(skill) ? [skill.provenance] : []));
  const refetcher = new Refetcher(sources, options, installer.setup.limits);
  for (const skill of chosen) {
    const result = await orError(() => {
      if (skill.provenance) requirePlaceForSkills(skill, installer.project, folders);
      return updateOne(skill, refetcher, installer, names.length > 0);
    });
    const known = { location: skill.location, ...sourceFields(skill.provenance) };
    if (result instanceof SkillwaxError) yield { ...failed(skill.name, result), ...known };
    else yield result.location === null ? { ...result, ...known } : result;
  }
}

/** A skill that its user deleted stays deleted, unless their project lists it. */
function whySkipped({ provenance, location, locked }: Tracked): string | null {
  if (!provenance) return NOT_UPDATED.noSource;
  return locked || exists(location) ? null : NOT_UPDATED.gone;
}

async function updateOne(
  skill: Tracked,
  from: Refetcher,
  installer: Installer,
  isNamed: boolean,
): Promise<InstallResult> {
  const { name, location, provenance, entry } = skill;
  const why = whySkipped(skill) ?? '';
  if (why && isNamed) throw new SkillwaxError('usage', [`cannot update ${location}.`, why]);
  if (why || !provenance) return { ...untouched(name, 'skipped'), notices: [why] };

  const sourced = await from.take(provenance);
  const verification = verifyPacket(sourced.packet, { ...installer.verify, pin: entry?.pin });
  if (isUpToDate(skill, verification, provenanceFrom(sourced).commit)) {
    await recordCommit(skill, sourced, installer);
    const notices = [...pinnedNotices(provenance), ...(exists(location) ? [] : [NOT_UPDATED.notRestored])];
    // With nothing newer to take, the user still holds a release that must not be used.
    const refusals = verification.states.includes('revoked') ? [revokedRefusal(verification)] : [];
    return { ...untouched(name, refusals.length > 0 ? 'refused' : 'up-to-date'), notices, refusals };
  }
  const place = { skillsFolder: dirname(location), folderName: basename(location) };
  const result = await installResult(name, {
    ...installer,
    ...sourced,
    ...place,
    knownNames: [name, basename(location), entry?.name ?? name],
  });
  const isOutdated = installer.dryRun && !result.error && result.refusals.every(({ flag }) => flag !== null);
  return isOutdated ? { ...result, outcome: 'outdated' } : result;
}

/** Another installer may have recorded no commit. Once one is known to hold the files, a restore can rely on it. */
async function recordCommit(
  { location, locked }: Tracked,
  sourced: Sourced,
  { project, dryRun }: Installer,
): Promise<void> {
  if (dryRun || locked?.how !== 'approved' || locked.fingerprint !== sourced.packet.fingerprint) return;
  await withLock(() => project?.record(location, { ...locked, provenance: provenanceFrom(sourced), how: 'installed' }));
}
