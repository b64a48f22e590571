import type { Destination } from '../../decide/edits.ts';
import { type InstallCode, installObstacles, isAskable, isUsableName } from '../../decide/install.ts';
import { lockedFrom } from '../../decide/locked.ts';
import { installedEntry } from '../../decide/new-entry.ts';
import type { LockEntry } from '../../decide/record.ts';
import { folderNameFault } from '../../inspect/config/fields.ts';
import { messageOf, type Packet, SkillwaxError } from '../../model.ts';
import type { Lock } from '../../node/stores/lock/format.ts';
import { swapIn } from '../../node/stores/lock/swap.ts';
import { keepTexts } from '../../node/stores/lock/texts.ts';
import { settledLock, withLock } from '../../node/stores/lock/transaction.ts';
import { passKey, rememberPass } from '../../node/stores/passes.ts';
import { readTrustStore } from '../../node/stores/trust/store.ts';
import { declaredName } from '../../packet/declared-name.ts';
import { installQuestion, installRefusal } from '../../report/reasons/person.ts';
import type { Refusal } from '../../report/reasons/refusal.ts';
import { isSameDestination, lookAt, resolveSkillsFolder } from './destination.ts';
import type { Installer, Review } from './installer.ts';
import { type Candidate, review } from './review.ts';

export interface InstallRequest extends Installer, Candidate {
  skillsFolder: string;
  /** In place of the name that the packet asks for. */
  folderName?: string;
}

export interface InstallOutcome {
  /** Null when nothing was installed. */
  entry: LockEntry | null;
  review: Review;
  /** The obstacles that no consent cleared. */
  refusals: Refusal[];
  /** The new copy is in place, and this kept it from being recorded. */
  unrecorded?: SkillwaxError | undefined;
}

/** A round is lost only to another install at the same place, which then has finished. */
const MOST_ROUNDS = 20;

export function nameAskedFor(packet: Packet): string | null {
  return (declaredName(packet) ?? packet.folderName)?.normalize('NFC') ?? null;
}

/** Verifies, scans and writes the same bytes. The mutex is not held while the user reads and answers. */
export async function install(request: InstallRequest): Promise<InstallOutcome> {
  const skillsFolder = resolveSkillsFolder(request.skillsFolder);
  const name = nameAskedFor(request.packet);
  const folderName = request.folderName ?? name;
  const fault = request.folderName !== undefined && folderNameFault(request.folderName);
  if (fault) throw new SkillwaxError('usage', `nothing is installed in a folder "${folderName}": that name ${fault}`);
  const look = async (lock: Lock): Promise<Destination | null> =>
    isUsableName(folderName) ? lookAt(skillsFolder, folderName, lock, request) : null;

  for (let round = 0; round < MOST_ROUNDS; round++) {
    const destination = request.dryRun ? await look(await settledLock()) : await withLock(look);
    const reviewed = await review(request, name, destination);
    request.show?.(reviewed);
    const { refused, agreed } = await obtainConsent(reviewed, request);
    const outcome = { entry: null, review: reviewed, refusals: refused.map((code) => installRefusal(code, reviewed)) };
    if (refused.length > 0 || request.dryRun || !destination) return outcome;
    const entry = installedEntry(reviewed, destination, { agreed, store: readTrustStore(), now: request.verify.now });
    const written = await withLock(async (lock) => {
      const current = await look(lock);
      return current && isSameDestination(destination, current) && write(lock, entry, reviewed, request);
    });
    if (written) return { ...outcome, entry, ...written };
  }
  throw new SkillwaxError('io', `the installed copy in ${skillsFolder} keeps changing. Nothing was installed`);
}

/** Asks only when a yes to every question would be enough. */
async function obtainConsent(
  reviewed: Review,
  { consents, ask, dryRun }: Installer,
): Promise<{ refused: InstallCode[]; agreed: InstallCode[] }> {
  const open = installObstacles(reviewed, consents);
  if (!ask || dryRun || !open.every(isAskable)) return { refused: open, agreed: [] };
  for (const code of open) {
    if (!(await ask(installQuestion(code, reviewed)))) return { refused: [code], agreed: [] };
  }
  return { refused: [], agreed: open };
}

function write(
  lock: Lock,
  entry: LockEntry,
  { files, verification, destination, restores }: Review,
  { project, hookContext }: Installer,
): Pick<InstallOutcome, 'unrecorded'> {
  const { location } = entry;
  const finish = swapIn(lock, entry, files);
  try {
    finish();
    if (!restores) project?.record(location, lockedFrom(entry, verification, destination?.locked ?? null));
  } catch (error) {
    const lines = [
      `the new copy is live in ${location}, and could not be recorded: ${messageOf(error)}`,
      'When that is mended, run the same command again.',
    ];
    return { unrecorded: new SkillwaxError('io', lines, { cause: error }) };
  }
  keepTexts(location, files);
  if (hookContext) rememberPass(location, passKey({ files, flaws: [], gaps: [] }, entry, hookContext));
  return {};
}
