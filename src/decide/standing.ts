import type { AllowlistEntry, Packet, Report } from '../model.ts';
import type { Policy } from '../policy/policy.ts';
import type { Verification } from '../signing/verification.ts';
import { type Examined, holding, securityFindings } from './facts.ts';
import { hasOpenGaps } from './gaps.ts';
import { byItself, driftFrom, type LockEntry, vouchedOnlyIfAccepted, withStates } from './record.ts';
import { unmetRequirements } from './requirements.ts';

/** In order of weight. Each but `incomplete` fails an audit. */
export type Problem = 'revoked' | 'invalid' | 'drift' | 'mismatch' | 'blocked' | 'policy' | 'incomplete';

/** How an installed copy stands against its signature, the lock and today's rules. */
export interface Standing extends Examined {
  /** `state` and `changes` take the lock into account: where it has a record, that is what the files are held to. */
  verification: Verification;
  /** What the files were compared with. Null for an unsigned copy that was never installed or approved. */
  baseline: { kind: 'installed' | 'approved' | 'signed'; at: string | null } | null;
  problems: Problem[];
}

export interface InstalledFacts {
  packet: Packet;
  entry: LockEntry | null;
  /** Under the entry's pin. */
  verification: Verification;
  report: Report;
  policy: Policy;
  allowlist: readonly AllowlistEntry[];
}

export function standingOf({ packet, entry, report, policy, allowlist, ...facts }: InstalledFacts): Standing {
  const signed = vouchedOnlyIfAccepted(facts.verification, entry);
  const verification = entry ? heldToLock(signed, entry, packet) : signed;
  const unmet = unmetRequirements(policy, byItself(signed));
  const signature = signed.signer && { kind: 'signed' as const, at: signed.signedAt };
  const baseline = entry ? { kind: entry.how, at: entry.recordedAt } : signature;
  const problems = holding<Problem>({
    revoked: verification.states.includes('revoked'),
    invalid: verification.states.includes('invalid'),
    drift: verification.states.includes('changed'),
    mismatch: verification.states.includes('mismatch'),
    blocked: securityFindings(report, 'block').length > 0,
    policy: unmet.length > 0,
    incomplete: hasOpenGaps(report, allowlist),
  });
  return { verification, report, baseline, problems, unmet };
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
