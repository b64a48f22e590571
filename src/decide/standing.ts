import type { Report } from '../model.ts';
import type { Verification } from '../signing/verification.ts';

/** In order of weight. Each but `incomplete` fails an audit. */
export type Problem = 'revoked' | 'invalid' | 'drift' | 'mismatch' | 'blocked' | 'policy' | 'incomplete';

/** How an installed copy stands against its signature, the lock and today's rules. */
export interface Standing {
  /** `state` and `changes` take the lock into account: where it has a record, that is what the files are held to. */
  verification: Verification;
  report: Report;
  /** What the files were compared with. Null for an unsigned copy that was never installed or approved. */
  baseline: { kind: 'installed' | 'approved' | 'signed'; at: string | null } | null;
  problems: Problem[];
  /** What a policy requires and it lacks, in words. */
  unmet: string[];
}
