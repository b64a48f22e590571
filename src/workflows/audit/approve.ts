import { approvalObstacles } from '../../decide/approve.ts';
import type { Consents } from '../../decide/install.ts';
import { type Locked, lockedFrom } from '../../decide/locked.ts';
import { type Approval, approvedEntry } from '../../decide/new-entry.ts';
import { type Provenance, provenanceOf } from '../../decide/provenance.ts';
import { type LockEntry, vouchedOnlyIfAccepted } from '../../decide/record.ts';
import type { Standing } from '../../decide/standing.ts';
import type { Screened } from '../../decide/takeover.ts';
import type { FileChange } from '../../judge/changed-words.ts';
import { SkillwaxError } from '../../model.ts';
import { readInstalled } from '../../node/agents/read-installed.ts';
import type { Installed } from '../../node/agents/search.ts';
import { recordedByNpxSkills } from '../../node/sources/other-installers.ts';
import type { Lock } from '../../node/stores/lock/format.ts';
import { ownPlace, realPlace } from '../../node/stores/lock/places.ts';
import { type ProjectLock, projectLockAt } from '../../node/stores/lock/project.ts';
import { entryFor, withEntry, writeLock } from '../../node/stores/lock/store.ts';
import { keepTexts } from '../../node/stores/lock/texts.ts';
import { settledLock, withLock } from '../../node/stores/lock/transaction.ts';
import { readTrustStore } from '../../node/stores/trust/store.ts';
import { type ApproveResult, sourceFields, UNREVIEWED } from '../../report/install-json.ts';
import { APPROVAL_QUESTION, approvalRefusal, unconfirmedRefusal } from '../../report/reasons/person.ts';
import { type Verification, verifiedTarget } from '../../signing/verification.ts';
import { verifyPacket } from '../../signing/verify.ts';
import { orError } from '../install/failures.ts';
import type { Dialogue } from '../install/installer.ts';
import { changesSince } from './changes.ts';
import { asCompared, type Checker, scanInstalled, standingAfterScan } from './check.ts';
import { findInstalled, namedByUser } from './find.ts';
import { screenedAs } from './screened.ts';

export interface ApproveOptions extends Pick<Consents, 'acceptScreened'>, Dialogue<Approvable> {
  lock?: string | undefined;
  yes?: boolean | undefined;
}

/** What the user is shown before they approve a copy. */
export interface Approvable extends Approval, Standing, Screened {
  /** Of its signature alone, against the recorded signer. */
  shown: Verification;
  changes: FileChange[];
  locked: Locked | null;
}

/** Pins each copy as it is now, so that a later change shows. */
export async function* approve(
  targets: readonly string[],
  options: ApproveOptions,
  checker: Checker,
): AsyncGenerator<ApproveResult> {
  const project = projectLockAt(options.lock);
  for (const target of new Set(targets)) {
    const result = await orError(() => approveOne(target, project, options, checker));
    yield result instanceof SkillwaxError
      ? { target, outcome: 'failed', approved: false, ...UNREVIEWED, changes: [], error: result }
      : result;
  }
}

async function approveOne(
  target: string,
  project: ProjectLock | null,
  options: ApproveOptions,
  checker: Checker,
): Promise<ApproveResult> {
  const lock = await settledLock();
  const skill = await oneSkillAt(target, lock);
  const examined = await examine(skill, entryFor(lock, skill.path), project, options, checker);
  options.show?.(examined);
  const refusals = approvalObstacles(examined).map((code) => approvalRefusal(code, examined));
  if (refusals.length === 0 && !options.yes && !(await options.ask?.(APPROVAL_QUESTION)))
    refusals.push(unconfirmedRefusal(!options.ask));
  const approved = refusals.length === 0;
  const provenance = approved ? await record(skill.path, examined, project) : null;
  return {
    target,
    outcome: approved ? 'approved' : 'refused',
    approved,
    ...UNREVIEWED,
    location: examined.location,
    ...sourceFields(provenance),
    refusals,
    verification: verifiedTarget(skill.path, examined.verification),
    scan: examined.report,
    changes: examined.changes,
  };
}

/** Pinning a whole skills folder would record a place that no check looks up. */
async function oneSkillAt(typed: string, lock: Lock): Promise<Installed> {
  const named = namedByUser(typed);
  const { path } = named;
  const real = realPlace(path);
  for (const folders of [[path], []]) {
    const { copies } = await findInstalled(folders, lock);
    if (copies.some((copy) => realPlace(copy.path) === real)) return named;
  }
  throw new SkillwaxError('usage', `${path} is not a skill or plugin. Name each skill's own folder, as in FOLDER/*`);
}

async function examine(
  skill: Installed,
  entry: LockEntry | null,
  project: ProjectLock | null,
  consents: Consents,
  checker: Checker,
): Promise<Approvable> {
  const { setup, verify } = checker;
  const location = realPlace(skill.path);
  const locked = project?.lockedAt(location) ?? null;
  const packet = asCompared(await readInstalled(skill, setup.limits), [entry, locked], verify);
  const signed = verifyPacket(packet, verify);
  const screened = screenedAs(await scanInstalled(packet, skill.path, setup), signed, entry, { ...checker, consents });
  return {
    ...screened,
    ...standingAfterScan(packet, screened.report, entry, checker),
    location,
    packet,
    signed,
    shown: vouchedOnlyIfAccepted(entry ? verifyPacket(packet, { ...verify, pin: entry.pin }) : signed, entry),
    adoptedFrom: recordedByNpxSkills(location) ?? entry?.adoptedFrom ?? null,
    changes: entry ? changesSince(entry, packet, setup.rules) : [],
    locked,
  };
}

function record(path: string, approval: Approvable, project: ProjectLock | null): Promise<Provenance | null> {
  return withLock((lock) => {
    const earlier = entryFor(lock, path);
    const entry = approvedEntry(approval, earlier, { store: readTrustStore(), now: new Date() });
    const locked = lockedFrom(entry, approval.signed, approval.locked);
    writeLock(withEntry(lock, entry, [ownPlace(path), ...(earlier ? [earlier.location] : [])]));
    project?.record(entry.location, locked);
    keepTexts(entry.location, approval.packet.files);
    return project ? locked.provenance : provenanceOf(entry);
  });
}
