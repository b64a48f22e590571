import { decideGate, updateNotices } from '../decide/gate.ts';
import { unmetRequirements } from '../decide/requirements.ts';
import { diffVersions, type Version } from '../judge/diff.ts';
import type { Packet } from '../model.ts';
import { digestOf, type Policy } from '../policy/policy.ts';
import type { GateResult } from '../report/gate-json.ts';
import { gateNoticeInWords, gateReasonInWords } from '../report/reasons/gate.ts';
import { type ScanSetup, scanPacket } from '../scan.ts';
import { attestScan } from '../signing/attestation.ts';
import type { SigningCrypto } from '../signing/crypto.ts';
import type { Signer } from '../signing/keys.ts';
import type { Trust } from '../signing/trust.ts';
import { type Verification, verifiedTarget } from '../signing/verification.ts';
import { verifyPacket } from '../signing/verify.ts';
import { TOOL } from '../tool.ts';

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
    const facts = { report, verification, unmet: unmetRequirements(this.setup.policy, verification), diff };
    const { decision, reasons } = decideGate(facts);
    const notices = [...verification.notices, ...(earlier ? noticesSince(earlier.verification, verification) : [])];
    const verified = verifiedTarget(upload.target, { ...verification, notices });
    return {
      schemaVersion: 1,
      tool: TOOL,
      decision,
      reasons: reasons.map((reason) => gateReasonInWords(reason, facts)),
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

function noticesSince(old: Verification, now: Verification): string[] {
  return updateNotices(old, now).map((notice) => gateNoticeInWords(notice, old, now));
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
