import type { Problem, Standing } from '../../decide/standing.ts';
import { securityFindings } from '../../decide/stoppers.ts';
import type { Packet, Report } from '../../model.ts';
import { asRecorded, byItself, driftFrom, vouchedOnlyIfAccepted, withStates } from '../../node/stores/lock/entries.ts';
import type { LockEntry } from '../../node/stores/lock/format.ts';
import { unmetRequirements } from '../../policy/requirements.ts';
import { scanPacket } from '../../scan.ts';
import type { Verification } from '../../signing/verification.ts';
import { type VerifyOptions, verifyPacket } from '../../signing/verify.ts';
import type { LoadedSetup } from '../scan/scan-setup.ts';

export interface Checker {
  setup: LoadedSetup;
  verify: VerifyOptions;
}

/** One read of an installed copy, judged for both `audit` and the load hook. */
export async function checkInstalled(
  packet: Packet,
  target: string,
  entry: LockEntry | null,
  { setup, verify }: Checker,
): Promise<Standing> {
  const signed = vouchedOnlyIfAccepted(
    verifyPacket(packet, { ...verify, ...asRecorded(entry, packet), pin: entry?.pin }),
    entry,
  );
  const verification = entry ? heldToLock(signed, entry, packet) : signed;
  const report = await scanPacket(packet, target, setup);
  const unmet = unmetRequirements(setup.policy, byItself(signed)).map(({ message }) => message);
  const signature = signed.signer && { kind: 'signed' as const, at: signed.signedAt };
  const baseline = entry ? { kind: entry.how, at: entry.recordedAt } : signature;
  return { verification, report, baseline, problems: problemsOf(verification, report, unmet), unmet };
}

function heldToLock(signed: Verification, entry: LockEntry, packet: Packet): Verification {
  const { changed, changes, likelyCauses } = driftFrom(entry, packet);
  const pin = entry.keyAccepted ? entry.pin : null;
  const held = { ...signed, changes, likelyCauses, pin };
  if (changed)
    return withStates(held, [
      'changed',
      ...signed.states.filter((state) => state !== 'verified' && state !== 'pinned'),
    ]);
  if (entry.how === 'installed' || packet.fingerprint === null) return byItself({ ...signed, pin });
  // An approval settles what the signature says of these files. It never lifts a revocation.
  const kept = signed.states.filter((state) => state === 'revoked' || state === 'verified');
  return withStates(held, kept.length > 0 ? kept : ['pinned']);
}

function problemsOf({ states }: Verification, report: Report, unmet: readonly string[]): Problem[] {
  const holds: Record<Problem, boolean> = {
    revoked: states.includes('revoked'),
    invalid: states.includes('invalid'),
    drift: states.includes('changed'),
    mismatch: states.includes('mismatch'),
    blocked: securityFindings(report, 'block').length > 0,
    policy: unmet.length > 0,
    incomplete: report.gaps.length > 0,
  };
  return (Object.keys(holds) as Problem[]).filter((problem) => holds[problem]);
}
