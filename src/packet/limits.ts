import { counted, sizeInWords } from '../formats/words.ts';
import type { Limits } from '../model.ts';

const MIB = 1024 * 1024;
/** How much is read of a packet that is over the limit, whatever its files turn out to hold. */
const SAMPLE_BYTES = 16 * MIB;

export const DEFAULT_LIMITS: Limits = {
  packetBytes: 256 * MIB,
  fileBytes: 64 * MIB,
  files: 20_000,
  pathDepth: 64,
  nestedContainers: 3,
  frontmatterBytes: 64 * 1024,
};

/** The reason of the gap that passing a limit leaves. */
export function overLimit(limit: keyof Limits, limits: Limits): string {
  const described: Record<keyof Limits, string> = {
    packetBytes: `${sizeInWords(limits.packetBytes)} for an expanded packet`,
    fileBytes: `${sizeInWords(limits.fileBytes)} for one file`,
    files: counted(limits.files, 'file'),
    pathDepth: `${limits.pathDepth} for path depth`,
    nestedContainers: counted(limits.nestedContainers, 'nested container'),
    frontmatterBytes: `${sizeInWords(limits.frontmatterBytes)} for frontmatter`,
  };
  return `over the limit of ${described[limit]}`;
}

/**
 * The size above which files are left unread; unbounded when they all fit. A packet that cannot fit is answered quickly
 * by reading only its smallest files, which keeps their findings.
 */
export function largestToRead(sizes: readonly number[], limits: Limits): number {
  const readable = sizes.filter((size) => size <= limits.fileBytes).sort((left, right) => left - right);
  if (readable.reduce((total, size) => total + size, 0) <= limits.packetBytes) return Number.POSITIVE_INFINITY;
  let room = Math.min(limits.packetBytes, SAMPLE_BYTES);
  // Files of one size are all read or all left, so that their order does not matter.
  const firstLeft = readable.find((size) => {
    room -= size;
    return room < 0;
  });
  return (firstLeft ?? 1) - 1;
}

/** How many times larger than by default a policy lets a packet be. Bounds on a whole packet's work grow with it. */
export function scaleOf({ packetBytes, files }: Limits): number {
  return Math.max(1, packetBytes / DEFAULT_LIMITS.packetBytes, files / DEFAULT_LIMITS.files);
}
