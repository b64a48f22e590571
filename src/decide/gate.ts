import type { PacketDiff } from '../judge/diff.ts';
import { openFindings } from '../judge/verdict.ts';
import { isOlder } from '../signing/release-order.ts';
import type { Verification } from '../signing/verification.ts';
import { type Examined, holding } from './facts.ts';
import { type Requirement, requirementConditions } from './requirements.ts';

export type Decision = 'accept' | 'review' | 'reject';

export interface GateFacts extends Examined {
  /** Against the version that the upload would replace. */
  diff: PacketDiff | null;
}

type Rejection = 'blocked' | 'incomplete' | 'invalid' | 'revoked' | 'changed' | 'mismatch' | Requirement;
type Doubt =
  | 'needs-review'
  | 'no-fingerprint'
  | 'previous-incomplete'
  | 'new-signer'
  | 'signature-dropped'
  | 'changed-unasked'
  | 'known-files'
  | keyof typeof NEW_POWERS;
export type GateCode = Rejection | Doubt;
export type GateNotice = 'rollback' | 'renamed';

export interface GateReason {
  code: GateCode;
  /** What this reason alone would decide. */
  decision: Exclude<Decision, 'accept'>;
}

const NEW_POWERS = { 'new-host': 'network.host', 'new-hook': 'auto.run', 'new-grant': 'tool.grant' };

/** The reasons that reject come first. */
export function decideGate(facts: GateFacts): { decision: Decision; reasons: GateReason[] } {
  const reasons = [
    ...rejections(facts).map((code): GateReason => ({ code, decision: 'reject' })),
    ...doubts(facts).map((code): GateReason => ({ code, decision: 'review' })),
  ];
  return { decision: reasons[0]?.decision ?? 'accept', reasons };
}

function rejections({ report, verification: { states }, unmet }: GateFacts): Rejection[] {
  return holding<Rejection>({
    blocked: openFindings(report.findings, 'block').length > 0,
    incomplete: report.gaps.length > 0,
    invalid: states.includes('invalid'),
    revoked: states.includes('revoked'),
    changed: states.includes('changed'),
    mismatch: states.includes('mismatch'),
    ...requirementConditions(unmet),
  });
}

function doubts({ report, diff }: GateFacts): Doubt[] {
  const hasOtherSigner = diff?.signer.changed === true;
  return holding<Doubt>({
    'needs-review': openFindings(report.findings, 'warn').length > 0,
    // A policy or an allowlist can clear a link's finding, but nothing could then say which files were accepted.
    'no-fingerprint': report.fingerprint === null && report.gaps.length === 0,
    'previous-incomplete': diff !== null && (diff.old.fingerprint === null || diff.old.gaps.length > 0),
    'new-signer': hasOtherSigner && diff.signer.new !== null,
    'signature-dropped': hasOtherSigner && diff.signer.new === null,
    'new-host': newPowers('new-host', diff).length > 0,
    'new-hook': newPowers('new-hook', diff).length > 0,
    'new-grant': newPowers('new-grant', diff).length > 0,
    // Listed unseen, a verbatim copy could then be altered as its own next version.
    'known-files': report.findings.some(({ rule, allowed }) => rule === 'lineage.same-files' && !allowed),
    'changed-unasked': diff !== null && diff.changedUnasked.length > 0,
  });
}

/** The values that an update has of one capability, and the previous version had not. */
export function newPowers(code: keyof typeof NEW_POWERS, diff: PacketDiff | null): string[] {
  return (diff?.capabilities.new ?? []).filter(({ id }) => id === NEW_POWERS[code]).map(({ value }) => value);
}

/** A publisher may go back to a release or rename a skill, so these are said and decide nothing. */
export function updateNotices(old: Verification, now: Verification): GateNotice[] {
  return holding<GateNotice>({
    rollback: isOlder(
      { signedAt: now.signedAt, version: now.signedVersion },
      { signedAt: old.signedAt, version: old.signedVersion },
    ),
    renamed: Boolean(old.name && now.name) && old.name !== now.name,
  });
}
