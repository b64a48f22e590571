import type { Packet, Report } from '../../model.ts';
import { type ScanSetup, scanPacket } from '../../scan.ts';

/** No path can hold this character, so no known packet was read from here. */
const NO_PLACE = '\0';

/**
 * Scans a packet that came as bytes. Its sender may have chosen `name`, so that only labels the report: taken for a path,
 * it would let a copy pass as the next version of the known packet that was read from there.
 */
export async function scanSent(packet: Packet, name: string, setup: ScanSetup, previous?: Packet): Promise<Report> {
  return { ...(await scanPacket(packet, NO_PLACE, setup, previous)), target: name };
}
