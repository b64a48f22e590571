import { diffVersions, type PacketDiff, type Version } from '../../judge/diff.ts';
import type { Packet, Report, ScanResult, Tool } from '../../model.ts';
import { digestOf, type Policy } from '../../policy/policy.ts';
import { type ScanSetup, scanPacket } from '../../scan.ts';
import { attestScan } from '../../signing/attestation.ts';
import type { SigningCrypto } from '../../signing/crypto.ts';
import type { Signer } from '../../signing/keys.ts';
import type { Trust } from '../../signing/trust.ts';
import { type Verification, type VerifiedTarget, verifiedTarget } from '../../signing/verification.ts';
import { verifyPacket } from '../../signing/verify.ts';
import { TOOL } from '../../tool.ts';
import { type Reason, scanReasons, signatureReasons, updateNotices, updateReasons } from './reasons.ts';

export type Decision = 'accept' | 'review' | 'reject';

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
  /** Of the allowlist entries in force, skillwax's own among them. */
  allowlist: { digest: string };
  /** The JSON of `scan`, with its one packet's fields at the top too, so that code written for either reads it. */
  scan: ScanResult & Report;
  /** The JSON of `verify`, likewise. */
  verification: { schemaVersion: 1; tool: Tool; packets: VerifiedTarget[] } & VerifiedTarget;
  /** What differs from the previous version, when one was given. */
  diff: PacketDiff | null;
  /** A line for `skill.attestations.jsonl`, when the packet was accepted and there is a key. */
  attestation: string | null;
}

type GateSetup = ScanSetup & { policy: Policy };

export interface Upload {
  target: string;
  packet: Packet;
  /** Screening records kept outside the packet. */
  attestations?: readonly Uint8Array[] | undefined;
}

/** Verifies, scans and decides, all from one read of each packet. */
export class Gate {
  readonly setup: GateSetup;
  readonly trust: Trust;
  private readonly crypto: SigningCrypto | undefined;
  readonly digests: Pick<GateResult, 'rules' | 'policy' | 'allowlist'>;

  constructor(setup: GateSetup, trust: Trust, crypto?: SigningCrypto) {
    this.setup = setup;
    this.trust = trust;
    this.crypto = crypto;
    this.digests = {
      rules: { version: setup.rules.version, digest: setup.rules.digest },
      policy: { digest: digestOf(setup.policy) },
      allowlist: { digest: digestOf(setup.allowlist) },
    };
  }

  async decide(upload: Upload, previous: Upload | undefined, now: Date): Promise<GateResult> {
    const current = await this.examine(upload, now);
    const { report, verification } = current;
    const earlier = previous && (await this.examine(previous, now));
    const diff = earlier ? diffVersions(earlier, current) : null;
    const all = [
      ...scanReasons(report),
      ...signatureReasons(verification, this.setup.policy),
      ...(diff ? updateReasons(diff) : []),
    ];
    const reasons = (['reject', 'review'] as const).flatMap((wanted) => all.filter((one) => one.decision === wanted));
    const notices = [...verification.notices, ...(earlier ? updateNotices(earlier.verification, verification) : [])];
    const verified = verifiedTarget(upload.target, { ...verification, notices });
    return {
      schemaVersion: 1,
      tool: TOOL,
      decision: reasons[0]?.decision ?? 'accept',
      reasons,
      fingerprint: report.fingerprint,
      archiveSha256: upload.packet.archiveSha256,
      ...this.digests,
      scan: { schemaVersion: 1, tool: TOOL, rules: this.digests.rules, ...report, packets: [report] },
      verification: { schemaVersion: 1, tool: TOOL, ...verified, packets: [verified] },
      diff,
      attestation: null,
    };
  }

  private async examine(
    { target, packet, attestations }: Upload,
    now: Date,
  ): Promise<Version & { verification: Verification }> {
    const verification = verifyPacket(packet, { now, trust: this.trust, crypto: this.crypto, attestations });
    const report = await scanPacket(packet, target, this.setup);
    return { report, verification, signer: verification.signer, state: verification.state };
  }
}

/** Adds the screening attestation to a result that `decide` has just given. Only `accept` is ever countersigned. */
export function countersigned(result: GateResult, signer: Signer | undefined, now: Date): GateResult {
  if (!signer || result.decision !== 'accept') return result;
  const line = attestScan(signer, {
    report: result.scan,
    rules: result.rules,
    policyDigest: result.policy.digest,
    now,
  });
  return { ...result, attestation: new TextDecoder().decode(line) };
}
