/** The words that every layer shares. This file imports nothing. */

export type ErrorCode = 'usage' | 'not-found' | 'bad-config' | 'bad-rules' | 'bad-key' | 'bad-store' | 'io' | 'refused';

/** Unusable input or configuration. A problem with a packet's content is a finding or a gap, never an error. */
export class SkillwaxError extends Error {
  readonly code: ErrorCode;
  /** A newline inside one of these came with a name, and must be shown as an escape. */
  readonly lines: readonly string[];

  constructor(code: ErrorCode, message: string | readonly string[], options?: ErrorOptions) {
    const lines = [message].flat();
    super(lines.join('\n'), options);
    this.lines = lines;
    this.name = 'SkillwaxError';
    this.code = code;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export interface Limits {
  /** Bytes of a whole packet, with its containers expanded. */
  packetBytes: number;
  fileBytes: number;
  files: number;
  pathDepth: number;
  nestedContainers: number;
  frontmatterBytes: number;
  /** Steps of analysis. This and those below have defaults, and count in a policy's digest only when they are set. */
  work?: number;
  /** Memory for all of a packet's text, with what is decoded from it. */
  textBytes?: number;
  nestedEncodings?: number;
  syntaxDepth?: number;
}

/** Something that could not be inspected. The path is `.` when it concerns the whole packet. */
export interface Gap {
  path: string;
  reason: string;
}

export type FlawKind =
  'link' | 'special-file' | 'escaping-path' | 'bad-name' | 'name-collision' | 'ambiguous-archive' | 'git-in-archive';

/** A fault in a packet's names or layout. Every kind but `git-in-archive` costs the packet its fingerprint. */
export interface Flaw {
  kind: FlawKind;
  path: string;
  /** For a link, its target; otherwise the cause in words. */
  detail: string;
}

/** Only `content` is fingerprinted. `signature` is the root's signature or attestation file. */
export type FileRole = 'content' | 'signature' | 'litter' | 'git';

export interface PacketFile {
  /** NFC, with `/`, relative to the packet's root. */
  path: string;
  bytes: Uint8Array;
  sha256: string;
  executable: boolean;
  role: FileRole;
}

/** One bounded read of a skill or plugin. These bytes are the ones hashed, scanned, signed and installed. */
export interface Packet {
  form: 'folder' | 'archive' | 'file';
  /** The folder's own name, or an archive's wrapping folder. Null when there is none. */
  folderName: string | null;
  /** Sorted by the UTF-8 bytes of the path. */
  files: PacketFile[];
  flaws: Flaw[];
  gaps: Gap[];
  fingerprint: string | null;
  /** A root `.git` was present, and is not part of the packet. */
  hasGit: boolean;
  /** SHA-256 of the archive's own bytes, when it came as one. */
  archiveSha256: string | null;
  /** The file that was made from its marketplace entry, which no publisher can have signed. */
  entryPath?: string;
}

/** UTF-16 offsets into a text; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** Where something stands in a file of the packet. */
export interface Location {
  path: string;
  sha256: string | null;
  line: number;
  column: number;
  /** The file's text, and the span in it. */
  content: string;
  span: Span;
  /** Set when it lies in text that was decoded from that span. */
  decoded: { how: string; content: string; span: Span } | null;
}

/** A neutral observation at a place in a text. Rules decide what it means. */
export interface Fact extends Span {
  name: string;
  value: string;
  /** A remedy for this very place, which replaces the rule's general one. */
  fix?: string;
  /** Other places that explain it, such as where a value that is sent here was read. */
  related?: readonly { label: string; location: Location }[];
}

/** Gravest first. */
export const SEVERITIES = ['block', 'warn', 'note'] as const;
export type Severity = (typeof SEVERITIES)[number];
export type FindingKind = 'security' | 'format';
export type Verdict = 'blocked' | 'incomplete' | 'needs-review' | 'nothing-known-found';

/** Another place that explains a finding. */
export interface RelatedPlace extends Pick<Finding, 'path' | 'line' | 'column' | 'excerpt' | 'highlight'> {
  label: string;
}

export interface Finding {
  rule: string;
  /** The name of the rule's clause that matched, where it has one. */
  clause?: string;
  kind: FindingKind;
  severity: Severity;
  path: string;
  /** 1-based. A finding about a whole file is at 1:1 with an empty excerpt. */
  line: number;
  /** 1-based, in code points. */
  column: number;
  message: string;
  /** The source line, shortened around the match, with secrets masked and invisible characters spelled out. */
  excerpt: string;
  fix: string;
  allowed: { reason: string } | null;
  /** The same line was accepted in a file that has changed since. The finding is open all the same. */
  acceptedBefore?: Pick<AllowlistEntry, 'reason' | 'path' | 'packet' | 'date' | 'reviewer'>;
  /** The matched part of `excerpt`. */
  highlight?: Span;
  /** When it was found in text decoded from the excerpt: the encoding, and that text, masked like an excerpt. */
  decoded?: { how: string; text: string };
  /** All of a hidden, decoded or long text that the message and excerpt cut short, masked like an excerpt. It has line breaks. */
  fullText?: string;
  related?: RelatedPlace[];
  /** SHA-256 of the file that holds it, which an allowlist names. Null for a link or the packet as a whole. */
  sha256: string | null;
  /** Further findings of this rule in this file that are counted and not listed. */
  more?: number;
}

/** An ordinary power, listed even on a pass. */
export interface Capability {
  /** `network.host`, `env.variable`, `path.sensitive`, `program.run`, `package.install`, `tool.grant`, `file.attach` or `auto.run`. */
  id: string;
  value: string;
  path: string;
  line: number;
}

/** How one file, or one member of a container, was read. */
export interface FileReport {
  path: string;
  size: number;
  sha256: string;
  role: FileRole;
  /** Such as `markdown`, `python (UTF-16)`, `PNG image` or `zip archive`. */
  readAs: string;
  /** A hook, a server or a tool starts it without being asked. */
  runsUnasked?: true;
}

/** The known packet from which this one was made. */
export interface Lineage {
  name: string;
  fingerprint: string;
  /** The key id that signed the known packet. */
  signer: string | null;
  /** Line numbers from 1, both ends included. */
  added: { path: string; from: number; to: number }[];
  /** How many of the known packet's lines are gone. */
  removed: number;
  /** This is the known packet's own publisher's copy or next version. */
  samePublisher: boolean;
  files: { modified: string[]; added: string[]; removed: string[] };
  /** What this packet can do and the known one could not. */
  newCapabilities: Capability[];
}

/** Which model read a packet, and what it was not given. */
export interface SecondRead {
  /** The kind of reader, such as `anthropic`. */
  reader: string;
  /** As the reader reported them. */
  models: string[];
  promptVersion: number;
  /** False when a part got no usable answer. Each such part is also a gap. */
  complete: boolean;
  /** The files that the operator chose not to send. */
  leftOut: string[];
}

/** What a scan says of one packet. */
export interface Report {
  /** The path as given or found. */
  target: string;
  name: string | null;
  fingerprint: string | null;
  fileCount: number;
  verdict: Verdict;
  findings: Finding[];
  gaps: Gap[];
  capabilities: Capability[];
  files: FileReport[];
  /** A root `.git` was present, and is not part of the packet. */
  gitLeftOut: boolean;
  /** The name under which a marketplace file lists it. */
  listedAs?: string;
  /** Present when the operator named an index of known packets. */
  lineage?: Lineage | null;
  /** Present when the operator named a reader. */
  secondRead?: SecondRead;
}

export interface Tool {
  name: 'skillwax';
  version: string;
}

/** A policy file that governed a run: an administrator's, the user's default, or the one named by `--policy`. */
export interface AppliedPolicy {
  path: string;
  role: 'managed' | 'default' | 'named';
}

/** The JSON of `scan` and `check`. */
export interface ScanResult {
  schemaVersion: 1;
  tool: Tool;
  rules: { version: string; digest: string };
  /** Absent when no policy file applied. */
  policies?: AppliedPolicy[];
  packets: Report[];
  /** Files under a searched folder that belong to no packet, and were not read. */
  filesOutsidePackets?: number;
}

export interface AllowlistEntry {
  rule: string;
  sha256: string;
  reason: string;
  /** The gravest finding that it covers. The same file can be worse in another packet, such as one that runs it unasked. */
  severity?: Severity;
  /** Limits the entry to one packet. */
  fingerprint?: string;
  /** The last day on which it holds, as YYYY-MM-DD. */
  expires?: string;
  /** This and the fields below are for people, and play no part in what the entry covers. */
  path?: string;
  packet?: string;
  date?: string;
  reviewer?: string;
  /** A short hash of each line that was accepted, by which it is recognised in a changed file. */
  lines?: string[];
}
