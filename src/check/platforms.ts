/** What each platform does with a SKILL.md, as data. Platforms change often: raise the version with any edit. */
export const PLATFORM_FACTS = { version: 1, date: '2026-12-25' } as const;

export const PLATFORM_IDS = [
  'spec',
  'claude-code',
  'claude-api',
  'codex',
  'openclaw',
  'npx-skills',
  'skill-creator',
] as const;
export type PlatformId = (typeof PLATFORM_IDS)[number];

/** Seen by running it, read in its code, read in its documentation, or inferred. */
export type Evidence = 'tested' | 'source' | 'documented' | 'unverified';

export interface Reader {
  acceptsLowerCaseFile: boolean;
  acceptsByteOrderMark: boolean;
  acceptsSpaceAfterDashes: boolean;
  /** Some stop at the first three dashes, even in the middle of a line. */
  endsAt: 'closing-line' | 'any-dashes';
  /** How `yes` and `123` are read: `failsafe` keeps both as text, `core` only the first, `yaml-1.1` neither. */
  schema: 'failsafe' | 'core' | 'yaml-1.1';
  repeatedKeys: 'refused' | 'last-wins';
  /** It quotes suspect values and tries again. */
  repairs: boolean;
  /** YAML beyond repair is read as `key: value` lines. */
  fallsBackToLines: boolean;
  /** With frontmatter that is absent or beyond repair. */
  loadsWithoutFrontmatter: boolean;
  /** No `[a, b]`, `{a: b}`, anchors or tags. */
  blockStyleOnly: boolean;
}

export interface FieldRules {
  /** `present` takes an empty value; `filled` does not. */
  required: false | 'present' | 'filled';
  longest?: number;
  /** What the value must match, and that demand in words. */
  form?: [RegExp, string][];
}

export interface PlatformFacts {
  /** What was run or read. */
  source: string;
  evidence: Evidence;
  /** How far `reader` is known, where that differs. */
  readerEvidence?: Evidence;
  reader: Reader;
  name: FieldRules;
  description: FieldRules;
  compatibility?: FieldRules;
  onlySpecKeys?: boolean;
  nameIsFolder?: boolean;
  /** A number, list or the like where text is expected is turned into text. */
  takesAnyType?: boolean;
  loadsPlugins?: boolean;
  largestBytes?: number;
  /** It loads, with a surprise. `longerThan` and `holds` are about the description. */
  remarks?: { longerThan?: number; holds?: RegExp; empty?: true; says: string }[];
}

export const SPEC_KEYS = ['name', 'description', 'license', 'compatibility', 'metadata', 'allowed-tools'];

const PLAIN_READER: Reader = {
  acceptsLowerCaseFile: false,
  acceptsByteOrderMark: true,
  acceptsSpaceAfterDashes: true,
  endsAt: 'closing-line',
  schema: 'core',
  repeatedKeys: 'refused',
  repairs: false,
  fallsBackToLines: false,
  loadsWithoutFrontmatter: false,
  blockStyleOnly: false,
};
const PYYAML_READER: Reader = {
  ...PLAIN_READER,
  acceptsByteOrderMark: false,
  acceptsSpaceAfterDashes: false,
  schema: 'yaml-1.1',
  repeatedKeys: 'last-wins',
};
const ASCII_NAME: [RegExp, string] = [/^[a-z0-9-]*$/, 'may hold only a to z, digits and hyphens'];
const INNER_HYPHENS: [RegExp, string] = [
  /^(?!-|.*--|.*-$)/s,
  'may not start or end with a hyphen, or hold two in a row',
];

export const PLATFORMS: Record<PlatformId, PlatformFacts> = {
  spec: {
    source: "the specification's validator, skills-ref at 69ef37e",
    evidence: 'tested',
    reader: {
      ...PLAIN_READER,
      acceptsLowerCaseFile: true,
      acceptsByteOrderMark: false,
      endsAt: 'any-dashes',
      schema: 'failsafe',
      blockStyleOnly: true,
    },
    name: {
      required: 'filled',
      longest: 64,
      form: [[/^[\p{Ll}\p{Lm}\p{Lo}\p{N}-]*$/u, 'may hold only lower-case letters, digits and hyphens'], INNER_HYPHENS],
    },
    description: { required: 'filled', longest: 1024 },
    compatibility: { required: false, longest: 500 },
    onlySpecKeys: true,
    nameIsFolder: true,
  },
  'claude-code': {
    source: 'Claude Code 2.1.358',
    evidence: 'tested',
    reader: {
      ...PLAIN_READER,
      endsAt: 'any-dashes',
      repeatedKeys: 'last-wins',
      repairs: true,
      loadsWithoutFrontmatter: true,
    },
    name: { required: false },
    description: { required: false },
    takesAnyType: true,
    loadsPlugins: true,
    remarks: [
      { empty: true, says: "with no description, it uses the body's first paragraph" },
      { holds: /[<>]/, says: 'it escapes "<" and ">" in the description' },
      { longerThan: 1536, says: 'it cuts the description at 1,536 characters' },
    ],
  },
  'claude-api': {
    source: 'uploads to claude.ai and the Skills API',
    evidence: 'documented',
    readerEvidence: 'unverified',
    reader: { ...PYYAML_READER, acceptsSpaceAfterDashes: true },
    name: {
      required: 'filled',
      longest: 64,
      form: [ASCII_NAME, [/^(?!.*(?:anthropic|claude))/s, 'may not hold "anthropic" or "claude"']],
    },
    description: {
      required: 'filled',
      longest: 1024,
      form: [[/^(?!.*<\/?[a-z][^<>]{0,200}>)/is, 'may not hold an XML tag']],
    },
    onlySpecKeys: true,
    largestBytes: 30_000_000,
    remarks: [
      { longerThan: 200, says: "claude.ai's help centre gives 200 characters as the description's limit (unverified)" },
    ],
  },
  codex: {
    source: 'Codex at 12d34f8',
    evidence: 'source',
    reader: { ...PLAIN_READER, acceptsByteOrderMark: false, schema: 'failsafe', repairs: true },
    name: { required: false, longest: 64 },
    description: { required: 'filled' },
  },
  openclaw: {
    source: 'OpenClaw at 0057506',
    evidence: 'source',
    reader: { ...PLAIN_READER, repeatedKeys: 'last-wins', repairs: true, fallsBackToLines: true },
    name: { required: false },
    description: { required: 'filled' },
    takesAnyType: true,
  },
  'npx-skills': {
    source: 'npx skills 1.7.4',
    evidence: 'tested',
    reader: { ...PLAIN_READER, acceptsSpaceAfterDashes: false },
    name: { required: 'filled' },
    description: { required: 'filled' },
  },
  'skill-creator': {
    source: "skill-creator's packager at 9d2f1ae",
    evidence: 'source',
    reader: PYYAML_READER,
    name: { required: 'present', longest: 64, form: [ASCII_NAME, INNER_HYPHENS] },
    description: { required: 'present', longest: 1024, form: [[/^[^<>]*$/, 'may not hold "<" or ">"']] },
    compatibility: { required: false, longest: 500 },
    onlySpecKeys: true,
  },
};

/** The `platformFacts` of `check`'s JSON. */
export function describePlatformFacts(): typeof PLATFORM_FACTS & { sources: Record<string, string> } {
  return { ...PLATFORM_FACTS, sources: Object.fromEntries(PLATFORM_IDS.map((id) => [id, PLATFORMS[id].source])) };
}
