/** It must give the same results as Node's. pako is a port of zlib, and says where a stream ended. */
import { decompress } from 'brotli/decompress';
import { Z_BUF_ERROR, Z_FINISH, Z_OK, Z_STREAM_END, ZStream, zlibInflate, zlibInflateInit2 } from 'pako';
import { concatBytes, sameBytes } from '../../formats/bytes.ts';
import type { Inflated, Zlib } from '../../packet/platform.ts';

const RAW_WINDOW = -15;
const SMALLEST_CHUNK = 64;
const ONES = new Uint8Array(8).fill(0xff);
const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

/** pako does not export its own. */
export function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = (CRC_TABLE[(crc ^ (bytes[at] ?? 0)) & 0xff] ?? 0) ^ (crc >>> 8);
  return ~crc >>> 0;
}

export function inflateRaw(bytes: Uint8Array, maxBytes: number): Inflated {
  const stream = new ZStream();
  zlibInflateInit2(stream, RAW_WINDOW);
  // The same room as in Node, so that a stream both damaged and too large is called the same.
  const output = new Uint8Array(Math.max(maxBytes + 2, SMALLEST_CHUNK));
  Object.assign(stream, { input: bytes, next_in: 0, avail_in: bytes.length });
  Object.assign(stream, { output, next_out: 0, avail_out: output.length });
  const status = zlibInflate(stream, Z_FINISH);
  if (status === Z_STREAM_END && stream.next_out <= maxBytes) {
    return { ok: true, bytes: output.subarray(0, stream.next_out), consumed: stream.next_in };
  }
  if (status === Z_STREAM_END) return { ok: false, cause: 'too-large' };
  if (status !== Z_OK && status !== Z_BUF_ERROR) return { ok: false, cause: 'corrupt' };
  return { ok: false, cause: stream.avail_out === 0 ? 'too-large' : 'cut' };
}

export function unbrotli(bytes: Uint8Array, maxBytes: number): ReturnType<Zlib['unbrotli']> {
  try {
    const content = decompress(bytes);
    if (content.length > maxBytes) return 'too-large';
    // The library reads zeros past the end of a cut stream. Only a whole one gives the same whatever follows it.
    return sameBytes(content, decompress(concatBytes([bytes, ONES]))) ? content : 'corrupt';
  } catch {
    return 'corrupt';
  }
}
