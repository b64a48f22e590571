import type { Decision } from '../decide/gate.ts';
import type { PacketDiff } from '../judge/diff.ts';
import type { Report, ScanResult, Tool } from '../model.ts';
import type { VerifiedTarget } from '../signing/verification.ts';
import type { Reason } from './reasons/gate.ts';

/** The JSON of `gate`, and of `POST /v1/gate`. */
export interface GateResult {
  schemaVersion: 1;
  tool: Tool;
  decision: Decision;
  /** Those that reject come first. Empty on `accept`. */
  reasons: Reason[];
  fingerprint: string | null;
  archiveSha256: string | null;
  rules: ScanResult['rules'];
  policy: { digest: string };
  /** Absent when no policy file applied. */
  policies?: ScanResult['policies'];
  /** Of the allowlist entries in force, skillwax's own among them. */
  allowlist: { digest: string };
  /** The JSON of `scan`, with its one packet's fields at the top too, so that code written for either reads it. */
  scan: ScanResult & Report;
  /** The JSON of `verify`, likewise. */
  verification: { schemaVersion: 1; tool: Tool; packets: VerifiedTarget[] } & VerifiedTarget;
  /** What differs from the previous version, when one was given, or else from the known packet that it was made from. */
  diff: PacketDiff | null;
  /** A line for `skill.attestations.jsonl`, when the packet was accepted and there is a key. */
  attestation: string | null;
}

/** What two revisions have besides the packets that were compared. */
export interface Untouched {
  /** Packets whose files are the same in both. */
  unchanged: string[];
  /** Packets that only the older has. */
  removed: string[];
  filesOutsidePackets: number;
}

/** The JSON of `gate` on several packets. */
export interface GateRun extends Untouched {
  schemaVersion: 1;
  tool: Tool;
  /** The gravest. */
  decision: Decision;
  packets: GateResult[];
}
