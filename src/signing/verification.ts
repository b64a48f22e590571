import type { SecondRead, Severity } from '../model.ts';

/** What verifying says. Names, paths, reasons and notices can hold packet text: escape them before printing. */

/** In order of precedence. `signer-changed` and `rollback` need a pin. */
export const STATES = [
  'invalid',
  'unsupported',
  'revoked',
  'changed',
  'mismatch',
  'signer-changed',
  'rollback',
  'unsigned',
  'unknown-signer',
  'pinned',
  'verified',
] as const;
export type State = (typeof STATES)[number];

export interface Changes {
  modified: string[];
  missing: string[];
  added: string[];
}

/** An everyday explanation for some of the changes. It never turns a change into a match. */
export interface LikelyCause {
  cause: 'line-ends' | 'bytecode' | 'installer-dropped' | 'installer-added' | 'installer-rewrote';
  paths: string[];
  message: string;
}

export interface SignerReport {
  /** The key under which the signature holds. Null when that key is not at hand, so that nothing was checked. */
  keyId: string | null;
  /** That key, as PEM. */
  publicKey: string | null;
  /** The user's own name for this signer, from their trust. Never text from the packet. */
  name: string | null;
  trusted: boolean;
  trustedBy: 'identity' | 'key' | 'root' | null;
  /** What the signer calls itself. Unchecked. */
  claimedName: string | null;
  /** The key that the bundle names, when `keyId` is null. Unchecked. */
  claimedKeyId: string | null;
}

export type ScreeningState = 'screened' | 'self-screened' | 'untrusted' | 'other-files' | 'none';

/** The findings of one rule in one file that a screener reviewed and let pass. */
export interface AcceptedFinding {
  rule: string;
  path: string;
  sha256: string | null;
  /** The gravest of them. */
  severity: Severity;
  reason: string;
}

/** What a screener signed. */
export interface ScreeningRecord {
  screenedAt: string;
  rules: { version: string | null; digest: string };
  /** The version of skillwax that ran the scan. */
  scanner: string | null;
  nothingKnownFound: boolean;
  /** Warnings that remained. */
  warnings: number | null;
  /** Findings that the screener's allowlist accepted. */
  accepted: number | null;
  /** Which those are. A record can count more than it lists. */
  acceptedFindings: AcceptedFinding[];
  /** The model that also read the packet. */
  secondRead: (Pick<SecondRead, 'reader' | 'models' | 'promptVersion'> & { filesLeftOut: number }) | null;
}

export type Screening =
  | { state: 'none' | 'other-files' }
  | { state: 'untrusted'; claimedKeyId: string | null }
  | ({ state: 'screened' | 'self-screened'; keyId: string; name: string | null } & ScreeningRecord);

/** Who signed the copy that the user already has. All null for an unsigned copy. */
export interface Pin {
  keyId: string | null;
  /** The signer's name in the user's trust. */
  identity: string | null;
  signedAt: string | null;
  /** The release that the signer named. */
  version?: string | undefined;
  /** PEM. Kept for another tool's signature, which may not carry its key. */
  publicKey?: string | undefined;
}

export interface Expectation {
  value: string;
  /** A match of `skill-file` alone is not a pass. */
  matched: 'fingerprint' | 'archive' | 'skill-file' | null;
}

export interface Verification {
  /** The name that the packet gives itself. */
  name: string | null;
  fingerprint: string | null;
  /** Why there is no fingerprint. */
  obstacles: string[];
  archiveSha256: string | null;
  fileCount: number;
  /** The first of `states`. */
  state: State;
  /** Every state that holds. Decide on these: `unsupported` can stand before `revoked`. */
  states: State[];
  /** Why it is `invalid` or `unsupported`. */
  reason: string | null;
  /** Which of the two is revoked, when `states` has `revoked`. The reasons are unchecked words of whoever revoked. */
  revoked: { key: boolean; fingerprint: boolean; reasons: string[] };
  changes: Changes;
  likelyCauses: LikelyCause[];
  /** Null when there is no usable signature. */
  signer: SignerReport | null;
  /** The user named a signer for this call, so no other will do, whatever the fingerprint. */
  signerRequired: boolean;
  signedName: string | null;
  /** The signer's own word. Null in another tool's signature. */
  signedAt: string | null;
  signedVersion: string | null;
  expected: Expectation | null;
  pin: Pin | null;
  screening: Screening;
  /** Remarks that do not change the state. */
  notices: string[];
}

const REFUSALS: readonly State[] = ['invalid', 'revoked', 'changed', 'mismatch', 'signer-changed', 'rollback'];

/** The states that forbid using the packet, whatever else holds. */
export function refusalsOf({ states }: Verification): State[] {
  return states.filter((state) => REFUSALS.includes(state));
}

/** Whether `verify` exits 0: nothing is wrong, and a trusted key, a pin or an expected fingerprint vouches for it. */
export function passes(verification: Verification): boolean {
  if (refusalsOf(verification).length > 0) return false;
  if (verification.signerRequired && !verification.signer?.trusted) return false;
  return verification.state === 'verified' || verification.state === 'pinned' || verification.expected !== null;
}

export interface VerifiedTarget extends Verification {
  target: string;
  /** Whether `verify` exits 0 for it. */
  passed: boolean;
}

/** One packet of `verify`'s JSON. */
export function verifiedTarget(target: string, verification: Verification): VerifiedTarget {
  return { target, ...verification, passed: passes(verification) };
}

/**
 * Our own signatures, which have a signing time, hold the name that the packet gives itself. Other tools sign under any
 * name, and Model Signing has verifiers accept it.
 */
export function isRenamed({
  name,
  signedName,
  signedAt,
}: Pick<Verification, 'name' | 'signedName' | 'signedAt'>): boolean {
  return signedAt !== null && name !== null && name !== signedName;
}

/** What to remember of an installed copy, to hold its updates to. */
export function pinOf({ signer, signedAt, signedVersion }: Verification): Pin {
  const version = signedVersion ? { version: signedVersion } : {};
  const pin = { keyId: signer?.keyId ?? null, identity: signer?.name ?? null, signedAt, ...version };
  return signer?.publicKey && signedAt === null ? { ...pin, publicKey: signer.publicKey } : pin;
}
