import type { Budget } from '../../packet/budget.ts';
import { overLimit } from '../../packet/limits.ts';
import type { Compression } from '../../packet/platform.ts';
import type { Inspection } from '../inspection.ts';

/** The most that deflate can expand. */
const MAX_RATIO = 1032;
const BYTES_INFLATED_IN_A_STEP = 500;
const PDF_MILLISECONDS = 30_000;
export const BYTES_FOR_A_FILE = 0;

export function budgetOf({ budget }: Inspection): Budget & { pdfMilliseconds: number } {
  return Object.assign(budget, { pdfMilliseconds: PDF_MILLISECONDS, ...budget });
}

/** `read` and `derive` count a text's memory themselves. */
export function reserveText(..._: unknown[]): boolean {
  return true;
}

export type Expansion = { ok: true; bytes: Uint8Array; consumed: number } | { ok: false; limit: string | null };

/** Inflates within the budget. A failure has the limit that was passed, or null for data that is not such a stream. */
export async function expand(
  bytes: Uint8Array,
  compression: Compression,
  inspection: Inspection,
  path = '.',
): Promise<Expansion> {
  const { budget, limits, platform } = inspection;
  const inflated = await platform.inflate(bytes, compression, budget.bytes);
  if (inflated.ok) {
    budget.bytes -= inflated.bytes.length;
    return inflated;
  }
  // Expansion that fails has cost time, and no room: one bomb leaves its neighbours theirs.
  const wasted = Math.min(budget.bytes, bytes.length * MAX_RATIO);
  budget.meter(path, wasted).spend(wasted / BYTES_INFLATED_IN_A_STEP);
  return { ok: false, limit: inflated.cause === 'too-large' ? overLimit('packetBytes', limits) : null };
}

export function isZlib(bytes: Uint8Array): boolean {
  return bytes[0] === 0x78 && [0x01, 0x5e, 0x9c, 0xda].includes(bytes[1] ?? 0);
}

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}
