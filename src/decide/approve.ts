import { holding } from './facts.ts';
import { type Requirement, requirementConditions } from './requirements.ts';
import type { Standing } from './standing.ts';

export type ApprovalCode = 'revoked' | 'blocked' | 'incomplete' | 'no-fingerprint' | Requirement;

/** An approval pins files. It clears no revocation, finding or gap, so it refuses rather than seem to. */
export function approvalObstacles({ problems, report, unmet }: Standing): ApprovalCode[] {
  return holding<ApprovalCode>({
    revoked: problems.includes('revoked'),
    blocked: problems.includes('blocked'),
    incomplete: problems.includes('incomplete'),
    'no-fingerprint': report.fingerprint === null && report.gaps.length === 0,
    ...requirementConditions(unmet),
  });
}
