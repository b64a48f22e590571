import type { Capability, Finding, Location, Packet, Report, Span } from '../model.ts';
import type { Language } from '../rules/definitions.ts';
import type { RuleSet } from '../rules/rule-set.ts';

/** A file's text, or text decoded or cut from it. */
export interface ReadText {
  readonly path: string;
  readonly content: string;
  readonly language: Language;
  /** Such as `base64` or `PDF text`, where it is not the file's own text. */
  readonly how: string | undefined;
  /** The part of another text from which it was decoded or cut. `map` gives that text's offset for one of ours. */
  readonly origin: { parent: ReadText; span: Span; map?: (offset: number) => number } | undefined;
  locate(span: Span): Location;
}

/** A report before the allowlist and the verdict. */
export interface Draft extends Pick<Report, 'target' | 'findings' | 'capabilities' | 'files'> {
  /** Every text that was inspected. */
  texts: readonly ReadText[];
  /** The version that this packet would replace, where the caller has one. */
  previous: Packet | null;
  /** Set where a packet is scanned only to be compared with another, which is not worth a model's cost. */
  withoutModel?: boolean | undefined;
  /** Fields of the report that adjustments fill in. A later one sees what an earlier one set. */
  extras: Pick<Report, 'lineage' | 'secondRead'>;
  /** Each value once for every file that shows it, where `capabilities` has only the first. */
  capabilitiesByFile(): Capability[];
  gap(path: string, reason: string): void;
}

/** Returns the findings, with its own added or severities changed. It runs before the allowlist. */
export type Adjustment = (draft: Draft, packet: Packet, rules: RuleSet) => Finding[] | Promise<Finding[]>;
