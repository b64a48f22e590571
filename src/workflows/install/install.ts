import type { Destination } from '../../decide/edits.ts';
import { type Consents, type InstallCode, installObstacles, isAskable, isUsableName } from '../../decide/install.ts';
import { isKeyAccepted, recordedFiles } from '../../decide/record.ts';
import { type Packet, SkillwaxError } from '../../model.ts';
import type { Lock, LockEntry } from '../../node/stores/lock/format.ts';
import { withLock } from '../../node/stores/lock/transaction.ts';
import { readTrustStore } from '../../node/stores/trust/store.ts';
import { declaredName } from '../../packet/declared-name.ts';
import { installQuestion, installRefusal, type Refusal } from '../../report/reasons/person.ts';
import { scanPacket } from '../../scan.ts';
import { timestampOf } from '../../signing/fields.ts';
import { pinOf } from '../../signing/verification.ts';
import type { VerifyOptions } from '../../signing/verify.ts';
import type { LoadedSetup } from '../scan/scan-setup.ts';
import { isSameDestination, lookAt, resolveSkillsFolder } from './destination.ts';
import { type Review, review } from './review.ts';
import { swapIn } from './swap.ts';

export interface InstallRequest {
  packet: Packet;
  source: string;
  skillsFolder: string;
  verify: VerifyOptions;
  setup: LoadedSetup;
  consents: Consents;
  dryRun?: boolean | undefined;
  /** Called before any question, and before anything is written. */
  show?: (review: Review) => void;
  /** Absent when nobody can be asked. */
  ask?: ((question: string) => Promise<boolean>) | undefined;
}

export interface InstallOutcome {
  /** Null when nothing was installed. */
  entry: LockEntry | null;
  review: Review;
  /** The obstacles that no consent cleared. */
  refusals: Refusal[];
}

/** A round is lost only to another install at the same place, which then has finished. */
const MOST_ROUNDS = 20;

/** Verifies, scans and writes the same bytes. The lock is not held while the user reads and answers. */
export async function install(request: InstallRequest): Promise<InstallOutcome> {
  const { packet, source, verify, setup } = request;
  const skillsFolder = resolveSkillsFolder(request.skillsFolder);
  const name = (declaredName(packet) ?? packet.folderName)?.normalize('NFC') ?? null;
  const candidate = { packet, name, report: await scanPacket(packet, source, setup) };
  const look = async (lock: Lock): Promise<Destination | null> =>
    isUsableName(name) ? lookAt(skillsFolder, name, lock, setup.limits) : null;

  for (let round = 0; round < MOST_ROUNDS; round++) {
    const destination = await withLock(look);
    const reviewed = await review(candidate, destination, verify, setup);
    request.show?.(reviewed);
    const { refused, agreed } = await obtainConsent(reviewed, request);
    const refusals = refused.map((code) => installRefusal(code, reviewed));
    const { fingerprint } = packet;
    if (refusals.length > 0 || request.dryRun || !destination || fingerprint === null) {
      return { entry: null, review: reviewed, refusals };
    }
    const entry: LockEntry = {
      location: destination.location,
      name,
      fingerprint,
      how: 'installed',
      recordedAt: timestampOf(verify.now),
      pin: pinOf(reviewed.verification),
      keyAccepted:
        agreed.includes('unknown-signer') || isKeyAccepted(reviewed.verification, destination.entry, readTrustStore()),
      origin: { source, fingerprint },
      files: recordedFiles(reviewed.files),
    };
    const installed = await withLock(async (lock) => {
      const current = await look(lock);
      if (!current || !isSameDestination(destination, current)) return false;
      swapIn(lock, entry, reviewed.files);
      return true;
    });
    if (installed) return { entry, review: reviewed, refusals };
  }
  throw new SkillwaxError('io', `the installed copy in ${skillsFolder} keeps changing. Nothing was installed`);
}

/** Asks only when a yes to every question would be enough. */
async function obtainConsent(
  reviewed: Review,
  { consents, ask, dryRun }: InstallRequest,
): Promise<{ refused: InstallCode[]; agreed: InstallCode[] }> {
  const open = installObstacles(reviewed, consents);
  if (!ask || dryRun || !open.every(isAskable)) return { refused: open, agreed: [] };
  for (const code of open) {
    if (!(await ask(installQuestion(code, reviewed)))) return { refused: [code], agreed: [] };
  }
  return { refused: [], agreed: open };
}
