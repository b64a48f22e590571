import { DEFAULT_LIMITS, overLimit, scaleOf } from '../../packet/limits.ts';
import type { Compression } from '../../packet/platform.ts';
import type { Inspection } from '../inspection.ts';

/** The most that deflate can expand. */
const MAX_RATIO = 1032;
const PDF_MILLISECONDS = 30_000;
const TEXT_FOR_A_BYTE = 1.25;
/** One character beyond ASCII doubles a string's size, and its folded view is a second copy. */
const WIDE_CHARACTER_BYTES = 4;
/** What is kept about a file's text, however short it is. */
export const BYTES_FOR_A_FILE = 10_000;

/** What is left of the limits. All of a packet's containers, at every depth, share them. */
export interface Budget {
  bytes: number;
  files: number;
  /** Expansion that fails has cost time too. It has its own allowance, so that one bomb leaves its neighbours room. */
  wastedBytes: number;
  pdfMilliseconds: number;
  /** Memory for text, all of which is kept until the packet has been judged. */
  textBytes: number;
}

const budgets = new WeakMap<Inspection, Budget>();

export function budgetOf(inspection: Inspection): Budget {
  const { packet, limits } = inspection;
  const budget = budgets.get(inspection) ?? {
    bytes: Math.max(0, limits.packetBytes - packet.files.reduce((total, file) => total + file.bytes.length, 0)),
    files: Math.max(0, limits.files - packet.files.length),
    wastedBytes: 4 * limits.packetBytes,
    pdfMilliseconds: PDF_MILLISECONDS,
    textBytes: DEFAULT_LIMITS.packetBytes * scaleOf(limits) * TEXT_FOR_A_BYTE,
  };
  budgets.set(inspection, budget);
  return budget;
}

/** Sets aside memory for a text. Where there is none it leaves a gap, and returns false. */
export function reserveText(
  path: string,
  content: string,
  inspection: Inspection,
  isAscii = !/[\u0080-\uffff]/.test(content),
  overhead = 0,
): boolean {
  const budget = budgetOf(inspection);
  const size = overhead + content.length * (isAscii ? 1 : WIDE_CHARACTER_BYTES);
  const fits = size <= budget.textBytes;
  if (fits) budget.textBytes -= size;
  else inspection.gap(path, 'the packet has too much text to read it all');
  return fits;
}

export type Expansion = { ok: true; bytes: Uint8Array; consumed: number } | { ok: false; limit: string | null };

/** Inflates within the budget. A failure has the limit that was passed, or null for data that is not such a stream. */
export async function expand(bytes: Uint8Array, compression: Compression, inspection: Inspection): Promise<Expansion> {
  const budget = budgetOf(inspection);
  const limit = overLimit('packetBytes', inspection.limits);
  if (budget.wastedBytes <= 0) return { ok: false, limit };
  const inflated = await inspection.platform.inflate(bytes, compression, budget.bytes);
  if (inflated.ok) {
    budget.bytes -= inflated.bytes.length;
    return inflated;
  }
  budget.wastedBytes -= Math.min(budget.bytes, bytes.length * MAX_RATIO);
  return { ok: false, limit: inflated.cause === 'too-large' ? limit : null };
}

export function isZlib(bytes: Uint8Array): boolean {
  return bytes[0] === 0x78 && [0x01, 0x5e, 0x9c, 0xda].includes(bytes[1] ?? 0);
}

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}
