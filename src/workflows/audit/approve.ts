import { approvalObstacles } from '../../decide/approve.ts';
import { isIntactlySigned, isKeyAccepted, recordedFiles } from '../../decide/record.ts';
import type { Standing } from '../../decide/standing.ts';
import { type Packet, SkillwaxError } from '../../model.ts';
import type { LockEntry } from '../../node/stores/lock/format.ts';
import { ownPlace, realPlace } from '../../node/stores/lock/places.ts';
import { entryFor, withEntry, writeLock } from '../../node/stores/lock/store.ts';
import { withLock } from '../../node/stores/lock/transaction.ts';
import { readTrustStore } from '../../node/stores/trust/store.ts';
import { approvalRefusal } from '../../report/reasons/person.ts';
import { timestampOf } from '../../signing/fields.ts';
import { pinOf, type Verification } from '../../signing/verification.ts';

export function requireApprovable(standing: Standing): string {
  const { report } = standing;
  const reasons = approvalObstacles(standing).map((code) => approvalRefusal(code, standing).message);
  if (report.fingerprint !== null && reasons.length === 0) return report.fingerprint;
  throw new SkillwaxError('refused', ['not approved.', ...reasons.map((reason) => `- ${reason}`)].join('\n'));
}

/** Records the bytes that the user was shown. `signed` is their verification, with no pin. */
export function recordApproval(path: string, packet: Packet, fingerprint: string, signed: Verification): Promise<void> {
  return withLock((lock) => {
    const earlier = entryFor(lock, path);
    // Edits break a signature, and updates must still be held to the signer from before them.
    const keepsPin = earlier !== null && earlier.pin.keyId !== null && !isIntactlySigned(signed);
    const entry: LockEntry = {
      location: realPlace(path),
      name: signed.name ?? packet.folderName,
      fingerprint,
      how: 'approved',
      recordedAt: timestampOf(new Date()),
      pin: keepsPin ? earlier.pin : pinOf(signed),
      keyAccepted: keepsPin ? earlier.keyAccepted : isKeyAccepted(signed, earlier, readTrustStore()),
      origin: earlier?.origin ?? null,
      files: recordedFiles(packet.files),
    };
    writeLock(withEntry(lock, entry, [ownPlace(path), ...(earlier ? [earlier.location] : [])]));
  });
}
