import type { PrefilterTables } from '../match/tables.ts';
import type { FindingKind, Severity } from '../model.ts';
import type { FlowRows } from './flow-rows.ts';

export const LANGUAGES = [
  'markdown',
  'text',
  'shell',
  'python',
  'javascript',
  'powershell',
  'batch',
  'json',
  'yaml',
  'markup',
  'table',
  'other-code',
] as const;
export type Language = (typeof LANGUAGES)[number];

/** What surrounds a fact. docs/writing-rules.md says what each means. */
export const PLACES = [
  'frontmatter',
  'description',
  'fence',
  'inline-code',
  'comment',
  'string',
  'quoted',
  'hidden',
  'encoded',
  'auto-run',
  'data',
  'prohibited',
  'specimen',
  'exhibit',
] as const;
export type Place = (typeof PLACES)[number];

export const SCOPES = ['command', 'sentence', 'block', 'section', 'file', 'packet'] as const;
export type Scope = (typeof SCOPES)[number];

/** The languages besides English in which a class can have members. */
export const TONGUES = ['es', 'pt', 'fr', 'de', 'ru', 'zh', 'ja', 'ko'] as const;
export type Tongue = (typeof TONGUES)[number];

/** A statement to look for, written `[not] ACT [> OBJECT] [@ PLACE] [+ WITH] [~ NEAR] [- UNLESS]`. Each list names classes, any of which will do. */
export interface Saying {
  negated: boolean;
  head: string[];
  object?: string[];
  place?: string[];
  with: string[][];
  near: string[][];
  unless: string[];
}

/** Words that play one part in a sentence. A list of phrases stays as it was written until a text needs it. */
export interface WordClass extends Partial<Record<Tongue | 'verbs' | 'words', string>> {
  /** A pattern for the addresses, paths and names that belong. */
  match?: string;
  /** Leaves out an address that the skill's name or description speaks of. */
  unadvertised?: boolean;
  says?: Saying[];
  /** Stands for whatever lies in one of these places. */
  in?: Place[];
}

/** The fact that stands for a class's `match`. No rule names it. */
export function symbolFact(wordClass: string): string {
  return `symbol/${wordClass}`;
}

export interface Pattern {
  /** As written, with its `{terms}`. */
  source: string;
  /** A phrase starts and ends at word edges, and its spaces also match Markdown's emphasis. */
  phrase: boolean;
  /** The most characters that a match can span or look at. */
  reach: number;
}

export interface FactFilters {
  languages?: Language[];
  paths?: string;
  in?: Place[];
  notIn?: Place[];
  value?: string;
  except?: string;
  after?: string;
  notAfter?: string;
  notBefore?: string;
}

/** A fact comes from patterns, from other facts, or from an inspector when it has neither. */
export interface FactDefinition extends FactFilters {
  name: string;
  patterns: Pattern[];
  /** Indexes of other facts. */
  from: number[];
  exactCase?: boolean;
  capability?: string;
  marks?: Place;
  secret?: boolean;
}

export interface Clause {
  name?: string;
  scope: Scope;
  /** The farthest that another fact may lie from the first, or null for anywhere in the scope. */
  within: number | null;
  /** Indexes of facts: one of each group must be present. The finding points at the first group's. */
  all: number[][];
  none: number[];
  severity?: Severity;
  message?: string;
}

/** The steps after judgement that raise findings of their own. */
export const RAISERS = ['check', 'policy', 'lineage', 'second-read'] as const;

export interface Rule {
  id: string;
  version: number;
  kind: FindingKind;
  severity: Severity;
  title: string;
  why: string;
  fix: string;
  /** A rule of kind `format` may have none. */
  owasp?: string;
  message?: string;
  /** Empty for a rule that `raisedBy` raises. */
  when: Clause[];
  raisedBy?: (typeof RAISERS)[number];
  raiseIn: Place[];
  lowerIn: Place[];
  noteIn: Place[];
}

/** A rule set as plain JSON, which the build writes so that a scan parses no rule file. */
export interface CompiledRules extends PrefilterTables {
  version: string;
  digest: string;
  terms: Record<string, string[]>;
  words: Record<string, WordClass>;
  /** By the fact that stands for a clause's `says`, which the prose inspector finds. */
  sayings: Record<string, Saying[]>;
  facts: FactDefinition[];
  flows: FlowRows;
  rules: Rule[];
  /** By the id of a rule that is gone, the rules that do its work. Policies and allowlists may still name it. */
  retired: Record<string, string[]>;
  /** Pairs of a letter from another script and the ASCII letter that it resembles. */
  lookalikes: string;
}
