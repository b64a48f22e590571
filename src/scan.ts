import { inspect } from './inspect/index.ts';
import { Inspection } from './inspect/inspection.ts';
import { applyAllowlist } from './judge/allowlist.ts';
import { capabilitiesOf } from './judge/capabilities.ts';
import { judge } from './judge/findings.ts';
import { SEVERITY_RANK, verdictOf } from './judge/verdict.ts';
import type { AllowlistEntry, Capability, Finding, Limits, Packet, Report, ScanResult } from './model.ts';
import { declaredName } from './packet/declared-name.ts';
import { contentFiles } from './packet/manifest.ts';
import { comparePaths } from './packet/names.ts';
import type { Platform } from './packet/platform.ts';
import type { RuleSet } from './rules/rule-set.ts';
import { TOOL } from './tool.ts';

export interface Draft extends Pick<Report, 'findings' | 'capabilities' | 'files'> {
  /** Each value once for every file that shows it, where `capabilities` has only the first. */
  capabilitiesByFile(): Capability[];
}

/** Returns the findings, with its own added or severities changed. It runs before the allowlist. */
export type Adjustment = (draft: Draft, packet: Packet, rules: RuleSet) => Finding[] | Promise<Finding[]>;

/** Everything that decides a report, besides the packet. All of it comes from the operator. */
export interface ScanSetup {
  rules: RuleSet;
  platform: Platform;
  limits: Limits;
  /** Without the expired entries: the core has no clock. */
  allowlist: readonly AllowlistEntry[];
  /** The author's checks and a policy, in order. */
  adjustments?: readonly Adjustment[];
  /** Hears of each text as it is inspected. The total can grow. */
  onProgress?: (done: number, total: number) => void;
}

export async function scanPacket(packet: Packet, target: string, setup: ScanSetup): Promise<Report> {
  const { rules } = setup;
  const inspection = new Inspection(packet, rules, setup.platform, setup.limits);
  const failed = inspection.failed.bind(inspection);
  const texts = await inspect(inspection, setup.onProgress);
  let findings = judge(texts, rules, failed);
  const capabilities = capabilitiesOf(texts, rules, failed);
  const capabilitiesByFile = (): Capability[] => capabilitiesOf(texts, rules, failed, 'file');
  const files = [...inspection.files.values()];
  for (const adjust of setup.adjustments ?? []) {
    await inspection.attempt('.', async () => {
      findings = await adjust({ findings, capabilities, capabilitiesByFile, files }, packet, rules);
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
