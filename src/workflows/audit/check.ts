import { asRecorded, type LockEntry } from '../../decide/record.ts';
import { type Standing, standingOf } from '../../decide/standing.ts';
import type { Packet } from '../../model.ts';
import { withOpenClawMarkersSetAside } from '../../packet/markers.ts';
import { scanPacket } from '../../scan.ts';
import { type VerifyOptions, verifyPacket } from '../../signing/verify.ts';
import type { LoadedSetup } from '../scan/scan-setup.ts';

export interface Checker {
  setup: LoadedSetup;
  verify: VerifyOptions;
}

/** One read of an installed copy, judged for both `audit` and the load hook. */
export async function checkInstalled(
  read: Packet,
  target: string,
  entry: LockEntry | null,
  { setup, verify }: Checker,
): Promise<Standing> {
  const packet = withOpenClawMarkersSetAside(read, [entry?.fingerprint, ...(verify.trust?.revoked.fingerprints ?? [])]);
  const verification = verifyPacket(packet, { ...verify, ...asRecorded(entry, packet), pin: entry?.pin });
  const report = await scanPacket(packet, target, setup);
  return standingOf({ packet, entry, verification, report, policy: setup.policy, allowlist: setup.allowlist });
}
