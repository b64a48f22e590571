import { SEVERITY_RANK, verdictOf } from '../../judge/verdict.ts';
import type { Finding, Report } from '../../model.ts';
import { packetOfListingText } from '../../packet/repository/listing-text.ts';
import { asListed, type Part } from '../../packet/repository/part.ts';
import { type ScanSetup, scanPacket } from '../../scan.ts';

/**
 * Adds the findings in what the marketplace file says about the plugin. That text is never installed, so it is scanned
 * apart from the packet, and stays out of the fingerprint.
 */
export async function withListingText(report: Report, part: Part | undefined, setup: ScanSetup): Promise<Report> {
  if (!part?.listed?.texts.length) return report;
  const { packet, entryFile } = packetOfListingText(part.listed.texts, setup.limits, setup.platform.sha256);
  const scanned = await scanPacket(packet, report.target, { ...setup, withoutModel: true });
  const inText = scanned.findings.filter(({ path, rule }) => path === entryFile.path && !rule.startsWith('lineage.'));
  const added = asListed({ ...scanned, findings: inText }, part, entryFile).findings.filter(
    (finding) => !report.findings.some((known) => isSame(known, finding)),
  );
  const findings = [...report.findings, ...added].sort((a, b) => SEVERITY_RANK[a.severity] - SEVERITY_RANK[b.severity]);
  const gaps = [...report.gaps, ...scanned.gaps];
  return { ...report, findings, gaps, verdict: verdictOf(findings, gaps) };
}

/** A packet that holds its entry has had part of the text judged already. */
function isSame(one: Finding, other: Finding): boolean {
  return one.rule === other.rule && one.path === other.path && one.line === other.line;
}
