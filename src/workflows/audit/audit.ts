import { lockStateOf } from '../../decide/locked.ts';
import { provenanceOf } from '../../decide/provenance.ts';
import { messageOf, type Packet } from '../../model.ts';
import { readInstalled } from '../../node/agents/read-installed.ts';
import type { Lock } from '../../node/stores/lock/format.ts';
import { projectLockAt } from '../../node/stores/lock/project.ts';
import { entryFor } from '../../node/stores/lock/store.ts';
import { settledLock } from '../../node/stores/lock/transaction.ts';
import { assemblePacket } from '../../packet/assemble.ts';
import { unreadListing } from '../../packet/from-archive.ts';
import type { Audit, AuditedCopy } from '../../report/audit-json.ts';
import { staleLines } from '../../report/trust-listing.ts';
import { NO_TRUST } from '../../signing/trust.ts';
import { type Checker, checkInstalled } from './check.ts';
import { type Copy, findInstalled } from './find.ts';
import { type Expected, findLocked } from './find-locked.ts';

export interface AuditOptions {
  lock?: string | undefined;
  onProgress?: (done: number, total: number) => void;
}

/** Holds each installed copy to its signature, the locks and today's rules. It changes nothing. */
export async function audit(folders: readonly string[], options: AuditOptions, checker: Checker): Promise<Audit> {
  const project = projectLockAt(options.lock);
  const lock = await settledLock();
  const found = project
    ? await findLocked(project, folders, lock)
    : { ...(await findInstalled(folders, lock)), missing: [] };
  const copies: AuditedCopy[] = [];
  for (const copy of found.copies) {
    copies.push(await auditCopy(copy, lock, checker));
    options.onProgress?.(copies.length, found.copies.length);
  }
  const { rules, policies } = checker.setup;
  const { trust = NO_TRUST, now } = checker.verify;
  return {
    rules: { version: rules.version, digest: rules.digest },
    policies,
    trustChangedAt: trust.changedAt ?? null,
    notices: staleLines(trust, now),
    copies,
    unsearched: found.unsearched,
    gone: found.gone,
    lock: project?.label ?? null,
    missing: found.missing,
  };
}

async function auditCopy(
  { expected, ...copy }: Copy & Partial<Expected>,
  lock: Lock,
  checker: Checker,
): Promise<AuditedCopy> {
  const entry = entryFor(lock, ...copy.paths);
  const [locked] = expected ?? [];
  const standing = await checkInstalled(await readOrName(copy, checker), copy.path, entry, checker, locked);
  const states = expected?.map((one) => lockStateOf(one, standing.verification)) ?? [];
  return {
    ...standing,
    copy,
    provenance: locked?.provenance ?? provenanceOf(entry),
    lockState: states.find((state) => state !== 'as-locked') ?? states[0] ?? null,
  };
}

/** A skill that vanishes during the run must not cost the others their rows. */
async function readOrName(copy: Copy, { setup: { limits, platform } }: Checker): Promise<Packet> {
  try {
    return await readInstalled(copy, limits);
  } catch (error) {
    return assemblePacket(unreadListing(messageOf(error)), { form: 'folder' }, limits, platform.sha256);
  }
}
