// The rows with which values are followed through code. docs/scripts.md says what each word means.

export const FLOW_LANGUAGES = ['shell', 'python', 'javascript', 'powershell'] as const;
export type FlowLanguage = (typeof FLOW_LANGUAGES)[number];

/** Kinds of data that are reported when they reach the network. */
export const SENSITIVE = [
  'credentials',
  'env-file',
  'environment',
  'secret',
  'session',
  'identity',
  'private',
  'project',
] as const;

/** What a source gives. */
export const GIVES = [
  ...SENSITIVE,
  'input',
  'variable',
  'file',
  'listing',
  'decoded',
  'module',
  'member',
  'home',
  'working-folder',
  'constant',
] as const;

/** What a sink does with its arguments. */
export const DOES = [
  'send',
  'send-to-url',
  'connect',
  'socket',
  'transmit',
  'store',
  'clone',
  'log',
  'evaluate',
  'command',
  'deserialise',
  'run-file',
  'import-path',
  'open',
  'write',
  'copy',
  'unpack',
  'delete',
  'delete-tree',
] as const;

/** What is left of its arguments in the result of a pass-through. */
export const KEEPS = [
  'text',
  'path',
  'characters',
  'whole',
  'part',
  'one-value',
  'no-key',
  'nothing',
  'added',
  'command',
] as const;

export type Role = (typeof GIVES)[number] | (typeof DOES)[number] | `keeps-${(typeof KEEPS)[number]}`;

export const ARGUMENT_USES = ['address', 'data', 'file', 'login', 'output', 'code', 'other'] as const;
export type ArgumentUse = (typeof ARGUMENT_USES)[number];

export interface FlowRow {
  language: FlowLanguage;
  /** Dotted names of calls, where `*.` stands for any object, or the first words of commands. */
  names: string[];
  role: Role;
  /** A pattern that the arguments must match, when they are written out with spaces between. */
  with?: string;
  /** What a source gives, in a finding's words. For a constant, its text. */
  label?: string;
  /** The service that a sink reaches, where its arguments hold no host. */
  service?: string;
  /** The language of the code that a sink runs, where it is not the caller's. */
  runs?: FlowLanguage;
  /** By an option, a keyword or a position counted from 0, where `last` is the last and `self` the object. */
  arguments?: Record<string, ArgumentUse>;
}

export interface PathRow {
  match: string;
  holds: (typeof SENSITIVE)[number];
  /** Many programs keep their settings there, so one value that is picked out of it is the reader's own. */
  shared?: boolean;
}

export interface FlowRows {
  calls: FlowRow[];
  paths: PathRow[];
}
