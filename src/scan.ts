import { inspect } from './inspect/index.ts';
import { Inspection } from './inspect/inspection.ts';
import { applyAllowlist } from './judge/allowlist.ts';
import { capabilitiesOf } from './judge/capabilities.ts';
import type { Adjustment, Draft } from './judge/draft.ts';
import { judge } from './judge/findings.ts';
import { SEVERITY_RANK, verdictOf } from './judge/verdict.ts';
import type { AllowlistEntry, Finding, Limits, Packet, Report, ScanResult } from './model.ts';
import { declaredName } from './packet/declared-name.ts';
import { contentFiles } from './packet/manifest.ts';
import { comparePaths } from './packet/names.ts';
import type { Platform } from './packet/platform.ts';
import type { RuleSet } from './rules/rule-set.ts';
import { TOOL } from './tool.ts';

/** Everything that decides a report, besides the packet. All of it comes from the operator. */
export interface ScanSetup {
  rules: RuleSet;
  platform: Platform;
  limits: Limits;
  /** Without the expired entries: the core has no clock. */
  allowlist: readonly AllowlistEntry[];
  /** The author's checks and a policy, in order. */
  adjustments?: readonly Adjustment[];
  /** Leaves out the second read. For a packet that is scanned only to be compared with another. */
  withoutModel?: boolean;
  /** Hears of each text as it is inspected. The total can grow. */
  onProgress?: (done: number, total: number) => void;
}

/** `previous` is the version that the packet would replace. */
export async function scanPacket(
  packet: Packet,
  target: string,
  setup: ScanSetup,
  previous: Packet | null = null,
): Promise<Report> {
  const { rules } = setup;
  const inspection = new Inspection(packet, rules, setup.platform, setup.limits);
  const failed = inspection.failed.bind(inspection);
  const texts = await inspect(inspection, setup.onProgress);
  let findings = judge(texts, rules, failed);
  const capabilities = capabilitiesOf(texts, inspection);
  const files = [...inspection.files.values()];
  const draft: Omit<Draft, 'findings'> = {
    target,
    capabilities,
    files,
    texts: inspection.texts,
    previous,
    withoutModel: setup.withoutModel,
    extras: {},
    capabilitiesByFile: () => capabilitiesOf(texts, inspection, 'file'),
    gap: inspection.gap.bind(inspection),
  };
  for (const adjust of setup.adjustments ?? []) {
    await inspection.attempt('.', async () => {
      findings = await adjust({ ...draft, findings }, packet, rules);
    });
  }
  findings = applyAllowlist(findings, setup.allowlist, packet.fingerprint).sort(inReadingOrder);
  return {
    target,
    name: declaredName(packet) ?? packet.folderName,
    fingerprint: packet.fingerprint,
    fileCount: contentFiles(packet).length,
    verdict: verdictOf(findings, inspection.gaps),
    findings,
    gaps: inspection.gaps,
    capabilities,
    files,
    gitLeftOut: packet.hasGit,
    ...draft.extras,
  };
}

export function scanResult(packets: Report[], { version, digest }: RuleSet): ScanResult {
  return { schemaVersion: 1, tool: TOOL, rules: { version, digest }, packets };
}

function inReadingOrder(left: Finding, right: Finding): number {
  return (
    SEVERITY_RANK[left.severity] - SEVERITY_RANK[right.severity] ||
    comparePaths(left.path, right.path) ||
    left.line - right.line ||
    left.column - right.column ||
    comparePaths(left.rule, right.rule)
  );
}
