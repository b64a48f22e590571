import { applyAllowlist } from '../judge/allowlist.ts';
import { verdictOf } from '../judge/verdict.ts';
import type { AllowlistEntry, AppliedPolicy, Report } from '../model.ts';
import { withoutBlocks } from '../policy/managed.ts';
import { holdsKey, identitiesIn, type Trust } from '../signing/trust.ts';
import type { Verification } from '../signing/verification.ts';

/** The findings that a screener accepted in one packet, which a buyer has chosen to accept too. */
export interface Takeover {
  screenerKeyId: string;
  /** The user named the key for that call. Otherwise it counts only while the trust store holds it. */
  isKeyNamed: boolean;
  entries: AllowlistEntry[];
}

export interface Screened {
  /** With the takeover applied. */
  report: Report;
  takeover: Takeover | null;
  /** The report as it would be if the user took over what is offered. */
  ifTakenOver: Report;
}

/** What a trusted screener's record offers for exactly these files. */
export function takeoverOffered({ screening, fingerprint }: Verification, store: Trust): Takeover | null {
  if (screening.state !== 'screened' || fingerprint === null) return null;
  const entries = screening.acceptedFindings.flatMap(({ rule, sha256, severity, reason }) =>
    sha256 === null ? [] : [{ rule, sha256, severity, fingerprint, reason }],
  );
  if (entries.length === 0) return null;
  return { screenerKeyId: screening.keyId, isKeyNamed: !trustsScreener(store, screening.keyId), entries };
}

/** A takeover is the user's own exception, so under an administrator's policy it clears no block. */
export function withTakeover(
  report: Report,
  takeover: Takeover | null | undefined,
  trust: Trust | undefined,
  policies: readonly AppliedPolicy[],
): Report {
  if (!takeover || !trust || trust.revoked.keys.includes(takeover.screenerKeyId)) return report;
  if (!takeover.isKeyNamed && !trustsScreener(trust, takeover.screenerKeyId)) return report;
  const entries = policies.some(({ role }) => role === 'managed') ? withoutBlocks(takeover.entries) : takeover.entries;
  const findings = applyAllowlist(report.findings, entries, report.fingerprint);
  return { ...report, findings, verdict: verdictOf(findings, report.gaps) };
}

/** An earlier takeover lasts as long as the files do. */
export function takeoverKept(earlier: Takeover | undefined, fingerprint: string | null): Takeover | null {
  return earlier?.entries.every((entry) => entry.fingerprint === fingerprint) ? earlier : null;
}

function trustsScreener(trust: Trust, keyId: string): boolean {
  return identitiesIn(trust, 'screener').some((identity) => holdsKey(identity, keyId));
}
