/** What the page and its worker say to each other. All of it is plain data. */
import type { TestClaim } from '../check/test-claim.ts';
import type { AllowlistEntry, Packet, Report, ScanResult } from '../model.ts';
import type { CompiledRules } from '../rules/definitions.ts';
import type { Verification } from '../signing/verification.ts';
import type { FromSeller } from './from-seller.ts';
import type { Selection } from './selection.ts';
import type { Neighbours } from './skills-inside.ts';

/** What the build writes into the page, beside its script. */
export interface Embedded {
  rules: CompiledRules;
  allowlist: AllowlistEntry[];
  checkWorker: string;
  pdfWorker: string;
}

export const EMBEDDED_ID = 'embedded';

export interface Progress {
  step: 'reading' | 'unpacking' | 'scanning';
  /** From 0 to 1, or null where the step cannot tell. */
  share: number | null;
}

export interface Scanned extends Pick<ScanResult, 'tool' | 'rules'> {
  report: Report;
  form: Packet['form'];
  neighbours: Neighbours;
  testedOn: TestClaim | null;
}

/** A pasted value that says nothing against the skill, and was left out of the comparison. */
export type SetAside =
  /** It is all but equal to a value of this skill, first differing at this character. */
  | { kind: 'mistyped'; value: string; meant: 'fingerprint' | 'checksum' | 'key id'; position: number }
  /** It is the fingerprint of another skill in the download. */
  | { kind: 'other-skill'; value: string; path: string };

export interface Compared {
  verification: Verification;
  setAside: SetAside | null;
}

export type Request =
  ({ kind: 'scan'; selection: Selection } & Omit<Embedded, 'checkWorker'>) | { kind: 'verify'; seller: FromSeller };

export type Reply =
  | ({ kind: 'progress' } & Progress)
  | ({ kind: 'scanned' } & Scanned)
  /** The skills that the download holds. With none chosen, the buyer must pick one. */
  | { kind: 'opened'; skills: string[]; chosen: string | null }
  | ({ kind: 'verified'; seller: FromSeller } & Compared)
  | { kind: 'failed'; cause: string };

/** A packet, scanned and then verified against what the buyer had given by then. */
export interface Checked extends Scanned, Compared {
  seller: FromSeller;
}
