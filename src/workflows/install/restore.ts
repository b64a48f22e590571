import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { lockStateOf } from '../../decide/locked.ts';
import type { Provenance } from '../../decide/provenance.ts';
import type { Standing } from '../../decide/standing.ts';
import { SkillwaxError } from '../../model.ts';
import type { ProjectLock } from '../../node/stores/lock/project.ts';
import { withLock } from '../../node/stores/lock/transaction.ts';
import { type InstallResult, sourceFields } from '../../report/install-json.ts';
import { CONFLICT_MENDED } from '../../report/install-notices.ts';
import { problemRefusal, unrestorableRefusal } from '../../report/reasons/problems.ts';
import { verifiedTarget } from '../../signing/verification.ts';
import { checkInstalled, readCopyAt } from '../audit/check.ts';
import { orError } from './failures.ts';
import { foldersNarrowedTo, type PlaceOptions } from './install-targets.ts';
import type { Installer, InstallOptions } from './installer.ts';
import { Refetcher } from './refetch.ts';
import { failed, installResult, untouched } from './results.ts';
import { inFolders, requirePlaceForSkills, type Tracked, trackedSkills } from './tracked.ts';

/** Makes each skill in a project's lock be exactly as locked. Each is verified and scanned, and the lock clears nothing. */
export async function* restore(
  project: ProjectLock,
  options: InstallOptions & PlaceOptions,
  installer: Installer,
): AsyncGenerator<InstallResult> {
  const notices = !installer.dryRun && (await withLock(() => project.mendConflict())) ? [CONFLICT_MENDED] : [];
  const folders = foldersNarrowedTo(options);
  const skills = inFolders(await trackedSkills(project), folders);
  if (skills.length === 0 && folders.length > 0)
    throw new SkillwaxError('usage', 'the lock lists no skill in that folder, and each is restored where it is listed');
  const sources = new Map(skills.flatMap((skill) => (skill.provenance ? [[skill, atCommit(skill.provenance)]] : [])));
  const refetcher = new Refetcher([...sources.values()], options, installer.setup.limits);
  for (const skill of skills) {
    const target = project.pathOf(skill.location);
    const restored = await orError(() =>
      restoreOne(target, skill, sources.get(skill), refetcher, { ...installer, folders }),
    );
    const result = restored instanceof SkillwaxError ? failed(target, restored) : restored;
    const known = { location: skill.location, ...sourceFields(skill.provenance) };
    yield { ...result, ...known, notices: [...notices.splice(0), ...result.notices] };
  }
}

function atCommit(provenance: Provenance): Provenance {
  return { ...provenance, ref: provenance.commit ?? provenance.ref };
}

async function restoreOne(
  target: string,
  skill: Tracked,
  source: Provenance | undefined,
  from: Refetcher,
  { folders, ...installer }: Installer & { folders: readonly string[] },
): Promise<InstallResult> {
  const { location, fingerprint, entry, locked, provenance } = skill;
  const copy = existsSync(location) ? await readCopyAt({ location, fingerprint }, installer.setup.limits) : null;
  const standing =
    copy && copy.fingerprint === fingerprint && (await checkInstalled(copy, location, entry, installer, locked));
  const isThere = standing && lockStateOf(locked, standing.verification) === 'as-locked';
  // A copy that a pull brought differs from the user's own record, and is installed to pass the guards of an update.
  if (isThere && !(source && entry && standing.problems.includes('drift'))) return alreadyThere(target, standing);
  if (!source) return { ...untouched(target, 'refused'), refusals: [unrestorableRefusal(copy !== null)] };
  requirePlaceForSkills(skill, installer.project, folders);
  const sourced = { ...(await from.take(source)), ref: provenance?.ref };
  const place = { skillsFolder: dirname(location), folderName: basename(location) };
  return installResult(target, { ...installer, ...sourced, ...place, restores: locked });
}

function alreadyThere(target: string, standing: Standing): InstallResult {
  const refusals = standing.problems.map((problem) => problemRefusal(problem, standing));
  return {
    ...untouched(target, refusals.length > 0 ? 'refused' : 'up-to-date'),
    refusals,
    verification: verifiedTarget(target, standing.verification),
    scan: standing.report,
  };
}
