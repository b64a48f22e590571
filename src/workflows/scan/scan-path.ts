import { messageOf, type Packet, type Report } from '../../model.ts';
import { readPacket } from '../../node/fs/read-packet.ts';
import { type ScanSetup, scanPacket } from '../../scan.ts';

/** Adds fields to a report, from the same read of the packet. */
export type Extension = (report: Report, packet: Packet) => Report | Promise<Report>;

/** Never throws: a packet that cannot be read or scanned is `incomplete`, and costs no other its report. */
export async function scanPath(path: string, setup: ScanSetup, extend?: Extension): Promise<Report> {
  try {
    const packet = await readPacket(path, setup.limits);
    const report = await scanPacket(packet, path, setup);
    return extend ? await extend(report, packet) : report;
  } catch (error) {
    return unscanned(path, `the scan failed: ${messageOf(error)}`);
  }
}

export function unscanned(target: string, reason: string): Report {
  return {
    target,
    name: null,
    fingerprint: null,
    fileCount: 0,
    verdict: 'incomplete',
    findings: [],
    gaps: [{ path: '.', reason }],
    capabilities: [],
    files: [],
    gitLeftOut: false,
  };
}
