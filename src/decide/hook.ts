import { securityFindings } from './facts.ts';
import type { Standing } from './standing.ts';

export type HookDecision = 'allow' | 'warn' | 'block';

/** What a hook answers. Its reasons are the standing's problems. A load goes ahead on `warn`; an install asks. */
export function decideHook({ problems, report }: Standing): HookDecision {
  if (problems.length > 0) return 'block';
  return securityFindings(report, 'warn').length > 0 ? 'warn' : 'allow';
}
