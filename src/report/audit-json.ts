import type { LockState } from '../decide/locked.ts';
import type { Provenance } from '../decide/provenance.ts';
import type { Problem, Standing } from '../decide/standing.ts';
import type { AppliedPolicy, Gap, Report, ScanResult } from '../model.ts';
import type { Verification } from '../signing/verification.ts';
import { TOOL } from '../tool.ts';
import { type SourceFields, sourceFields } from './install-json.ts';

/** One copy on disk, however many links lead to it. */
export interface AuditedCopy extends Standing {
  copy: { path: string; kind: string; paths: string[]; agents: string[] };
  provenance: Provenance | null;
  /** Against a project's lock, when one was named. */
  lockState: LockState | null;
}

export interface Audit {
  rules: ScanResult['rules'];
  policies: AppliedPolicy[];
  trustChangedAt: string | null;
  /** Remarks on the trust that it rests on. */
  notices: string[];
  copies: AuditedCopy[];
  unsearched: Gap[];
  /** Places in the user's lock where nothing is now. */
  gone: string[];
  /** The project's lock, as it was named. */
  lock: string | null;
  /** Paths in the project's lock where nothing is now. */
  missing: string[];
}

interface AuditedPacket
  extends Verification,
    SourceFields,
    Omit<AuditedCopy['copy'], 'path'>,
    Pick<AuditedCopy, 'baseline' | 'lockState'>,
    Pick<Report, 'target' | 'verdict' | 'findings' | 'gaps' | 'capabilities' | 'lineage' | 'secondRead'> {
  problems: (Problem | 'lock')[];
}

/** The JSON of `audit`. */
export interface AuditResult extends Pick<ScanResult, 'schemaVersion' | 'tool'>, Omit<Audit, 'copies' | 'policies'> {
  policies?: AppliedPolicy[];
  packets: AuditedPacket[];
}

export function auditJson({ rules, policies, trustChangedAt, copies, ...places }: Audit): AuditResult {
  const applied = policies.length > 0 ? { policies } : {};
  return { schemaVersion: 1, tool: TOOL, rules, ...applied, trustChangedAt, packets: copies.map(packetOf), ...places };
}

function packetOf(audited: AuditedCopy): AuditedPacket {
  const { copy, verification, provenance, baseline, lockState, report } = audited;
  const { verdict, findings, gaps, capabilities, lineage, secondRead } = report;
  return {
    target: copy.path,
    kind: copy.kind,
    paths: copy.paths,
    agents: copy.agents,
    ...sourceFields(provenance),
    ...verification,
    baseline,
    lockState,
    problems: problemsOf(audited),
    verdict,
    findings,
    gaps,
    capabilities,
    ...(lineage !== undefined && { lineage }),
    ...(secondRead && { secondRead }),
  };
}

export function problemsOf({ problems, lockState }: AuditedCopy): (Problem | 'lock')[] {
  return lockState === null || lockState === 'as-locked' ? problems : ['lock', ...problems];
}
