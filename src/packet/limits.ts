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

/** The limits on analysis. Unset, the first two grow with the limits on a packet's size. */
const ANALYSIS_DEFAULTS = { work: 64_000_000, textBytes: 768 * MIB, nestedEncodings: 8, syntaxDepth: 250 };

export type LimitName = keyof Limits | keyof typeof ANALYSIS_DEFAULTS;

const WORDING: Record<LimitName, (value: number) => string> = {
  packetBytes: (value) => `${sizeInWords(value)} for an expanded packet`,
  fileBytes: (value) => `${sizeInWords(value)} for one file`,
  files: (value) => counted(value, 'file'),
  pathDepth: (value) => `${value} for path depth`,
  nestedContainers: (value) => counted(value, 'nested container'),
  frontmatterBytes: (value) => `${sizeInWords(value)} for frontmatter`,
  work: (value) => `${counted(value, 'step')} of analysis, or of this file's share of them`,
  textBytes: (value) => `${sizeInWords(value)} for a packet's text, or of this file's share of it`,
  nestedEncodings: (value) => counted(value, 'nested encoding'),
  syntaxDepth: (value) => `${value} for nesting in code or data`,
};

export function limitOf(limit: LimitName, limits: Limits & Partial<typeof ANALYSIS_DEFAULTS>): number {
  const { packetBytes, files } = limits;
  const growth = Math.max(1, packetBytes / DEFAULT_LIMITS.packetBytes, files / DEFAULT_LIMITS.files);
  if (limit === 'work' || limit === 'textBytes') return limits[limit] ?? Math.round(growth * ANALYSIS_DEFAULTS[limit]);
  if (limit === 'nestedEncodings' || limit === 'syntaxDepth') return limits[limit] ?? ANALYSIS_DEFAULTS[limit];
  return limits[limit];
}

/** The reason of the gap that passing a limit leaves. It ends with the setting that a policy would raise. */
export function overLimit(limit: LimitName, limits: Limits): string {
  const setting = limit.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return `over the limit of ${WORDING[limit](limitOf(limit, limits))} (limits.${setting})`;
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
