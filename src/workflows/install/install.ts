import { type Packet, SkillwaxError } from '../../model.ts';
import { isKeyAccepted, recordedFiles } from '../../node/stores/lock/entries.ts';
import type { Lock, LockEntry } from '../../node/stores/lock/format.ts';
import { withLock } from '../../node/stores/lock/transaction.ts';
import { declaredName } from '../../packet/declared-name.ts';
import { scanPacket } from '../../scan.ts';
import { timestampOf } from '../../signing/fields.ts';
import { pinOf } from '../../signing/verification.ts';
import type { VerifyOptions } from '../../signing/verify.ts';
import type { LoadedSetup } from '../scan/scan-setup.ts';
import { type Destination, isSameDestination, lookAt, resolveSkillsFolder } from './destination.ts';
import { type Consent, nameObstacle, type Obstacle } from './obstacles.ts';
import { type Review, review } from './review.ts';
import { swapIn } from './swap.ts';

export interface InstallRequest {
  packet: Packet;
  source: string;
  skillsFolder: string;
  verify: VerifyOptions;
  setup: LoadedSetup;
  consents: Partial<Record<Consent, boolean>>;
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
  refusals: Obstacle[];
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
    name === null || nameObstacle(name) ? null : lookAt(skillsFolder, name, lock, setup.limits);

  for (let round = 0; round < MOST_ROUNDS; round++) {
    const destination = await withLock(look);
    const reviewed = await review(candidate, destination, verify, setup);
    request.show?.(reviewed);
    const { refusals, agreed } = await obtainConsent(reviewed.obstacles, request);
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
      keyAccepted: agreed.includes('unknown-signer') || isKeyAccepted(reviewed.verification, destination.entry),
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
  obstacles: readonly Obstacle[],
  { consents, ask, dryRun }: InstallRequest,
): Promise<{ refusals: Obstacle[]; agreed: string[] }> {
  const open = obstacles.filter(({ consent }) => !consent || !consents[consent]);
  if (!ask || dryRun || open.some(({ question }) => !question)) return { refusals: open, agreed: [] };
  for (const obstacle of open) {
    if (!(await ask(obstacle.question ?? ''))) return { refusals: [obstacle], agreed: [] };
  }
  return { refusals: [], agreed: open.map(({ code }) => code) };
}
