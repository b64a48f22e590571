import { provenanceFrom } from '../../decide/provenance.ts';
import { SkillwaxError } from '../../model.ts';
import { type InstallResult, UNREVIEWED } from '../../report/install-json.ts';
import { installNotices } from '../../report/install-notices.ts';
import { verifiedTarget } from '../../signing/verification.ts';
import { orError } from './failures.ts';
import { type InstallRequest, install } from './install.ts';

export async function installResult(target: string, request: InstallRequest): Promise<InstallResult> {
  const outcome = await orError(() => install(request));
  if (outcome instanceof SkillwaxError) return failed(target, outcome);
  const { entry, review, refusals, unrecorded = null } = outcome;
  return {
    target,
    outcome: entry ? 'installed' : refusals.length > 0 ? 'refused' : 'installable',
    installed: entry !== null,
    location: review.destination?.location ?? null,
    ...provenanceFrom(request),
    refusals,
    error: unrecorded,
    notices: installNotices(review),
    verification: verifiedTarget(review.report.target, review.verification),
    scan: review.report,
    diff: review.diff,
  };
}

export function failed(target: string, error: SkillwaxError): InstallResult {
  return { ...untouched(target, 'failed'), error };
}

export function untouched(target: string, outcome: InstallResult['outcome']): InstallResult {
  return { target, outcome, installed: false, ...UNREVIEWED, diff: null };
}
