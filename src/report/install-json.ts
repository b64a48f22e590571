import type { Provenance } from '../decide/provenance.ts';
import type { FileChange } from '../judge/changed-words.ts';
import type { PacketDiff } from '../judge/diff.ts';
import type { Report } from '../model.ts';
import type { VerifiedTarget } from '../signing/verification.ts';
import type { TargetResult } from './batch.ts';

/** Where a copy came from. All null where that is not known. */
export type SourceFields = { [Field in keyof Provenance]: Provenance[Field] | null };

export function sourceFields(provenance: Provenance | null): SourceFields {
  return provenance ?? { source: null, skill: null, ref: null, commit: null };
}

/** What was read and decided. Null where the command did not get that far. */
interface Reviewed extends TargetResult, SourceFields {
  location: string | null;
  notices: string[];
  verification: VerifiedTarget | null;
  scan: Report | null;
}

export const UNREVIEWED: Omit<Reviewed, 'target' | 'outcome'> = {
  location: null,
  ...sourceFields(null),
  refusals: [],
  error: null,
  notices: [],
  verification: null,
  scan: null,
};

/** One packet in the JSON of `install` and `update`. */
export interface InstallResult extends Reviewed {
  outcome: 'installed' | 'installable' | 'outdated' | 'up-to-date' | 'skipped' | 'refused' | 'failed';
  /** It can be true beside an error, which then is about recording it. */
  installed: boolean;
  diff: PacketDiff | null;
}

export interface ApproveResult extends Reviewed {
  outcome: 'approved' | 'refused' | 'failed';
  approved: boolean;
  /** Since it was last installed or approved. */
  changes: FileChange[];
}

export interface RemoveResult extends TargetResult {
  outcome: 'removed' | 'forgotten' | 'refused' | 'failed';
  location: string | null;
}

/** One packet in the JSON of `list`. */
export interface ListedSkill extends SourceFields {
  name: string;
  location: string;
  /** The recorded one. */
  fingerprint: string;
  /** A key id. */
  signer: string | null;
  release: string | null;
  how: 'installed' | 'approved';
  state: 'unchanged' | 'changed' | 'missing';
}
