import { messageOf, type Packet, type Report } from '../../model.ts';
import { type ScanSetup, scanPacket } from '../../scan.ts';
import { withListingText } from './listing-text.ts';
import type { Found } from './targets.ts';

/** Adds fields to a report, from the same read of the packet. */
export type Extension = (report: Report, packet: Packet) => Report | Promise<Report>;

/** Never throws: a packet that cannot be read or scanned is `incomplete`, and costs no other its report. */
export async function scanFound(
  { target, read }: Pick<Found, 'target' | 'read'>,
  setup: ScanSetup,
  extend?: Extension,
): Promise<Report> {
  try {
    const { packet, part, placed } = await read();
    const report = await withListingText(placed(await scanPacket(packet, target, setup)), part, setup);
    return extend ? await extend(report, packet) : report;
  } catch (error) {
    return unscanned(target, messageOf(error));
  }
}

export function unscanned(target: string, cause: string): Report {
  return {
    target,
    name: null,
    fingerprint: null,
    fileCount: 0,
    verdict: 'incomplete',
    findings: [],
    gaps: [{ path: '.', reason: `the scan failed: ${cause}` }],
    capabilities: [],
    files: [],
    gitLeftOut: false,
  };
}
