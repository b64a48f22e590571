import { decodeText } from '../../formats/text.ts';
import { lineDigest } from '../../judge/allowlist.ts';
import { SEVERITY_RANK } from '../../judge/verdict.ts';
import { type AllowlistEntry, type Finding, type Packet, type Report, SEVERITIES, type Severity } from '../../model.ts';
import { scanPacket } from '../../scan.ts';
import { withListingText } from '../scan/listing-text.ts';
import { readVersion } from '../scan/revisions.ts';
import type { LoadedSetup } from '../scan/scan-setup.ts';
import type { Found } from '../scan/targets.ts';

/** One rule's findings in one file, which is what one entry covers. */
export interface Item {
  report: Report;
  /** The packet's folder in the target. */
  folder: string;
  rule: string;
  path: string;
  sha256: string | null;
  /** The gravest. */
  severity: Severity;
  findings: Finding[];
  lines: string[];
  /** The entry that accepted every one of these lines, in an earlier version of this very file. */
  earlier: AllowlistEntry | undefined;
}

export async function scanForReview(found: Found, setup: LoadedSetup): Promise<{ report: Report; items: Item[] }> {
  const { target, packet, placed } = await readVersion(found, setup);
  const scanned = await scanPacket(packet, target, setup);
  const listed = placed(scanned);
  // Only the report before it is placed has an entry's lines as the packet holds them.
  const asHeld = new Map(listed.findings.map((finding, index) => [finding, scanned.findings[index]]));
  const report = await withListingText(listed, found.part, setup);
  const lineAt = lineReader(packet);
  const items = new Map<string, Item>();
  for (const finding of report.findings) {
    const { rule, path, sha256, severity } = finding;
    const key = JSON.stringify([rule, path, sha256]);
    const item = items.get(key) ?? {
      report,
      folder: found.part.folder,
      rule,
      path,
      sha256,
      severity,
      findings: [],
      lines: [],
      earlier: undefined,
    };
    items.set(key, item);
    item.findings.push(finding);
    item.severity = SEVERITIES.find((one) => one === severity || one === item.severity) ?? severity;
    const line = finding.excerpt === '' ? undefined : lineAt(asHeld.get(finding) ?? finding);
    if (line !== undefined) item.lines.push(lineDigest(finding, line));
  }
  return {
    report,
    items: [...items.values()].map((item) => ({ ...item, earlier: earlierEntry(item, setup.allowlist) })),
  };
}

export function packetName({ listedAs, name, target }: Report): string {
  return listedAs ?? name ?? target;
}

function lineReader({ files }: Packet): (finding: Finding) => string | undefined {
  const lines = new Map<string, string[]>();
  return ({ path, line }) => {
    const file = lines.has(path) ? undefined : files.find((one) => one.path === path);
    if (file) lines.set(path, decodeText(file.bytes).text.split('\n'));
    return lines.get(path)?.[line - 1];
  };
}

function earlierEntry(item: Item, entries: readonly AllowlistEntry[]): AllowlistEntry | undefined {
  const { findings, lines } = item;
  if (lines.length < findings.length || findings.some(({ more }) => more)) return undefined;
  return entries.findLast(
    (entry) =>
      entry.rule === item.rule &&
      entry.path === item.path &&
      entry.packet === packetName(item.report) &&
      SEVERITY_RANK[entry.severity ?? 'block'] <= SEVERITY_RANK[item.severity] &&
      lines.every((line) => entry.lines?.includes(line)),
  );
}
