/** What the page and its worker say to each other. All of it is plain data. */
import type { AllowlistEntry, Packet, Report, ScanResult } from '../model.ts';
import type { CompiledRules } from '../rules/definitions.ts';
import type { Verification } from '../signing/verification.ts';
import type { FromSeller } from './from-seller.ts';
import type { Selection } from './selection.ts';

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
  /** Files of a dropped folder that lie outside the skill. */
  filesOutside: number;
}

export type Request =
  ({ kind: 'scan'; selection: Selection } & Omit<Embedded, 'checkWorker'>) | { kind: 'verify'; seller: FromSeller };

export type Reply =
  | ({ kind: 'progress' } & Progress)
  | ({ kind: 'scanned' } & Scanned)
  | { kind: 'verified'; verification: Verification; seller: FromSeller }
  | { kind: 'failed'; cause: string };

/** A packet, scanned and then verified against what the buyer had given by then. */
export interface Checked extends Scanned {
  verification: Verification;
  seller: FromSeller;
}
