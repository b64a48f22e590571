import { decideGate, updateNotices } from '../../decide/gate.ts';
import { unmetRequirements } from '../../decide/requirements.ts';
import { diffVersions, type Version } from '../../judge/diff.ts';
import { diffWithOriginal } from '../../lineage/original-diff.ts';
import type { AppliedPolicy, Packet, Report } from '../../model.ts';
import { withLinksCopied } from '../../packet/links.ts';
import type { Part } from '../../packet/repository/part.ts';
import { digestOf, type Policy } from '../../policy/policy.ts';
import type { GateResult } from '../../report/gate-json.ts';
import { gateNoticeInWords, gateReasonInWords } from '../../report/reasons/gate.ts';
import { type ScanSetup, scanPacket } from '../../scan.ts';
import { attestScan } from '../../signing/attestation.ts';
import type { SigningCrypto } from '../../signing/crypto.ts';
import type { Signer } from '../../signing/keys.ts';
import type { Trust } from '../../signing/trust.ts';
import { type Verification, verifiedTarget } from '../../signing/verification.ts';
import { verifyPacket } from '../../signing/verify.ts';
import { TOOL } from '../../tool.ts';
import { withListingText } from '../scan/listing-text.ts';
import { scanSent } from './scan-sent.ts';

type GateSetup = ScanSetup & { policy: Policy; policies?: AppliedPolicy[] };

export interface Upload {
  target: string;
  /** It came as bytes, so `target` is only what to call it. */
  isSent?: boolean;
  packet: Packet;
  /** Screening records kept outside the packet. */
  attestations?: readonly Uint8Array[] | undefined;
  /** The part of a repository that it was read from. */
  part?: Part;
  /** Gives its report the name and the lines that it has in a marketplace file. */
  placed?(report: Report): Report;
}

/** Verifies, scans and decides, all from one read of each packet. */
export class Gate<Setup extends GateSetup = GateSetup> {
  readonly setup: Setup;
  readonly trust: Trust;
  private readonly crypto: SigningCrypto | undefined;
  readonly digests: Pick<GateResult, 'rules' | 'policy' | 'allowlist'>;

  constructor(setup: Setup, trust: Trust, crypto?: SigningCrypto) {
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
    const { rules, policies = [] } = this.setup;
    const earlier = previous && (await this.examine(previous, now, { ...this.setup, withoutModel: true }));
    const current = await this.examine(upload, now, this.setup, earlier?.packet);
    const { report, verification } = current;
    const diff = earlier ? diffVersions(earlier, current, rules) : diffWithOriginal(current, rules);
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
      ...(policies.length > 0 && { policies }),
      scan: { schemaVersion: 1, tool: TOOL, rules: this.digests.rules, ...report, packets: [report] },
      verification: { schemaVersion: 1, tool: TOOL, ...verified, packets: [verified] },
      diff,
      attestation: null,
    };
  }

  /** The packet as it would be installed, which is the one that is judged and countersigned. */
  private asInstalled(packet: Packet): Packet {
    return withLinksCopied(packet, this.setup.limits, this.setup.platform.sha256).packet;
  }

  private async examine(
    upload: Upload,
    now: Date,
    setup: ScanSetup,
    previous?: Packet,
  ): Promise<Version & { verification: Verification }> {
    const { target, attestations, part, placed = (report) => report } = upload;
    const packet = this.asInstalled(upload.packet);
    const verification = verifyPacket(packet, { now, trust: this.trust, crypto: this.crypto, attestations });
    const scan = upload.isSent ? scanSent : scanPacket;
    const report = await withListingText(placed(await scan(packet, target, setup, previous)), part, setup);
    return { packet, report, verification, signer: verification.signer, state: verification.state };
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
