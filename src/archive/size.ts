import type { Limits } from '../model.ts';
import { DEFAULT_LIMITS } from '../packet/limits.ts';

/** A tar spends a header, an extended header and padding on each file. */
const OVERHEAD_PER_FILE = 2048;
const TAR_RECORD = 10_240;

/** Room for an archive's own records, which grows when a policy raises the limit on a packet. */
export function roomForRecords(usual: number, { packetBytes }: Limits): number {
  return usual * Math.max(1, packetBytes / DEFAULT_LIMITS.packetBytes);
}

/** The size past which an archive, or the tar inside a gzip, cannot hold a packet that is within the limits. */
export function maxArchiveBytes(limits: Limits): number {
  return limits.packetBytes + limits.files * OVERHEAD_PER_FILE + TAR_RECORD;
}
