import { overLimit } from '../../packet/limits.ts';
import { FILTERS, withoutPredictor } from '../../pdf/filters.ts';
import { filtersOf, numberIn, type Stream } from '../../pdf/streams.ts';
import type { Inspection } from '../inspection.ts';
import { expandBriefly, spendOn } from './expand.ts';
import type { Input } from './input.ts';

/** A pass in JavaScript, against one by zlib. */
export const SLOW_PASS = 20;

/** `unused` follows the end of the compressed data. A failure has the limit that was passed, or null for damage. */
export type Decoded = { ok: true; bytes: Uint8Array; unused: Uint8Array[] } | { ok: false; limit: string | null };

/** Undoes a stream's filters, as far as the first that is an image's own. */
export function decodeStream(stream: Stream, isPixels: boolean, input: Input, inspection: Inspection): Decoded {
  const { limits } = inspection;
  let bytes = input.bytes.subarray(stream.start, stream.end);
  const unused: Uint8Array[] = [];
  for (const name of bytes.length > 2 ? filtersOf(stream) : []) {
    const filter = FILTERS.get(name);
    if (filter) {
      const decoded = filter(bytes, limits.fileBytes);
      spendOn(SLOW_PASS * (bytes.length + (decoded?.length ?? 0)), inspection, input.path);
      if (!decoded) return { ok: false, limit: null };
      if (decoded.length > limits.fileBytes) return { ok: false, limit: overLimit('fileBytes', limits) };
      bytes = decoded;
    } else if (name === 'FlateDecode' || name === 'Fl') {
      const expanded = expandBriefly(bytes, 'zlib', inspection, input.path);
      if (!expanded.ok) return expanded;
      unused.push(bytes.subarray(expanded.consumed));
      bytes = expanded.bytes;
    } else if (name !== 'Crypt') break;
  }
  const setting = (key: string, fallback: number): number => numberIn(stream.dictionary, key) || fallback;
  if (isPixels || setting('Predictor', 1) === 1) return { ok: true, bytes, unused };
  spendOn(SLOW_PASS * bytes.length, inspection, input.path);
  const pixelBits = setting('Colors', 1) * setting('BitsPerComponent', 8);
  const rowBytes = Math.ceil((setting('Columns', 1) * pixelBits) / 8);
  return {
    ok: true,
    bytes: withoutPredictor(bytes, setting('Predictor', 1), rowBytes, Math.ceil(pixelBits / 8)),
    unused,
  };
}
