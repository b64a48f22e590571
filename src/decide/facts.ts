import { openFindings } from '../judge/verdict.ts';
import type { Finding, Report, Severity } from '../model.ts';
import type { Verification } from '../signing/verification.ts';
import type { Unmet } from './requirements.ts';

/** What every decision rests on: one read of a packet, verified, scanned and held to the policy. */
export interface Examined {
  verification: Verification;
  report: Report;
  unmet: Unmet[];
}

/** The codes whose conditions hold, in the order in which they are written. */
export function holding<Code extends string>(conditions: Record<Code, boolean>): Code[] {
  return (Object.keys(conditions) as Code[]).filter((code) => conditions[code]);
}

/** Only these can stop an install or a load. A format fault is shown, since forgiving agents read the skill anyway. */
export function securityFindings({ findings }: Pick<Report, 'findings'>, severity: Severity): Finding[] {
  return openFindings(findings, severity).filter(({ kind }) => kind === 'security');
}
