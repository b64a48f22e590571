import type { Inflated, Zlib } from '../packet/platform.ts';

/** Most packets are folders of text, so it loads when it is first needed. */
const nodeZlib = (): typeof import('node:zlib') => process.getBuiltinModule('node:zlib');

export function crc32(bytes: Uint8Array): number {
  return bytes.length === 0 ? 0 : nodeZlib().crc32(bytes);
}

export function inflateRaw(bytes: Uint8Array, maxBytes: number): Inflated {
  const { constants, inflateRawSync } = nodeZlib();
  // With one chunk that can hold everything, Node does not join chunks, which would double the memory.
  const chunkSize = Math.max(maxBytes + 2, constants.Z_MIN_CHUNK);
  return bounded(maxBytes, (options) => inflateRawSync(bytes, { ...options, chunkSize }));
}

export function unbrotli(bytes: Uint8Array, maxBytes: number): ReturnType<Zlib['unbrotli']> {
  const expanded = bounded(maxBytes, (options) => nodeZlib().brotliDecompressSync(bytes, options));
  return expanded.ok ? expanded.bytes : expanded.cause === 'too-large' ? 'too-large' : 'corrupt';
}

function bounded(maxBytes: number, run: (options: { info: true; maxOutputLength: number }) => unknown): Inflated {
  try {
    const { buffer, engine } = run({ info: true, maxOutputLength: maxBytes + 1 }) as {
      buffer: Uint8Array;
      engine: { bytesWritten: number };
    };
    if (buffer.length > maxBytes) return { ok: false, cause: 'too-large' };
    return { ok: true, bytes: buffer, consumed: engine.bytesWritten };
  } catch (error) {
    const { code } = error as { code?: string };
    return {
      ok: false,
      cause: code === 'ERR_BUFFER_TOO_LARGE' ? 'too-large' : code === 'Z_BUF_ERROR' ? 'cut' : 'corrupt',
    };
  }
}
