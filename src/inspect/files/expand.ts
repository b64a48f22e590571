import { inflate } from '../../archive/inflate.ts';
import { overLimit } from '../../packet/limits.ts';
import type { Compression, Inflated } from '../../packet/platform.ts';
import type { Inspection } from '../inspection.ts';

/** The most that deflate can expand. */
const MAX_RATIO = 1032;
const BYTES_IN_A_STEP = 1000;

type Failure = { ok: false; limit: string | null };
export type Expansion = Extract<Inflated, { ok: true }> | Failure;

/** Inflates data that will be kept. A failure has the limit that was passed, or null for data that is no such stream. */
export function expand(bytes: Uint8Array, compression: Compression, inspection: Inspection, path = '.'): Expansion {
  const { budget, limits } = inspection;
  const inflated = inflateMetered(bytes, compression, budget.bytes, inspection, path);
  if (!inflated.ok)
    return { ok: false, limit: inflated.cause === 'too-large' ? overLimit('packetBytes', limits) : null };
  budget.bytes -= inflated.bytes.length;
  return inflated;
}

/** Inflates data that will be searched and dropped, so it costs work and no room. */
export function expandBriefly(
  bytes: Uint8Array,
  compression: Compression,
  inspection: Inspection,
  path: string,
): Expansion {
  const { limits } = inspection;
  const inflated = inflateMetered(bytes, compression, limits.fileBytes, inspection, path);
  if (inflated.ok) return inflated;
  return { ok: false, limit: inflated.cause === 'too-large' ? overLimit('fileBytes', limits) : null };
}

/** Like `expandBriefly`. Brotli has no greatest ratio, so a failure costs the whole limit. */
export function expandBrotli(
  bytes: Uint8Array,
  inspection: Inspection,
  path: string,
): { ok: true; bytes: Uint8Array } | Failure {
  const { limits, platform } = inspection;
  const content = platform.zlib.unbrotli(bytes, limits.fileBytes);
  spendOn(typeof content === 'string' ? limits.fileBytes : content.length, inspection, path);
  if (typeof content !== 'string') return { ok: true, bytes: content };
  return { ok: false, limit: content === 'too-large' ? overLimit('fileBytes', limits) : null };
}

/** A failure costs as much as it could have yielded, and no room: one bomb leaves its neighbours theirs. */
function inflateMetered(
  bytes: Uint8Array,
  compression: Compression,
  maxBytes: number,
  inspection: Inspection,
  path: string,
): Inflated {
  const inflated = inflate(bytes, compression, maxBytes, inspection.platform.zlib);
  spendOn(inflated.ok ? inflated.bytes.length : Math.min(maxBytes, bytes.length * MAX_RATIO), inspection, path);
  return inflated;
}

/** Counts one pass over so many bytes. Throws `OverBudget`. */
export function spendOn(bytes: number, { budget }: Inspection, path: string): void {
  budget.meter(path, bytes).spend(1 + bytes / BYTES_IN_A_STEP);
}

export function isZlib(bytes: Uint8Array, at = 0): boolean {
  return bytes[at] === 0x78 && [0x01, 0x5e, 0x9c, 0xda].includes(bytes[at + 1] ?? 0);
}

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}
