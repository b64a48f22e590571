import { latin1 } from '../formats/bytes.ts';

/** Stops soon after its output has passed `maxBytes`. Null when the data is not in that form. */
type Filter = (bytes: Uint8Array, maxBytes: number) => Uint8Array | null;

/** A PDF's general filters other than Flate, by their long and short names. */
export const FILTERS: ReadonlyMap<string, Filter> = new Map([
  ['ASCIIHexDecode', fromHex],
  ['AHx', fromHex],
  ['ASCII85Decode', fromAscii85],
  ['A85', fromAscii85],
  ['RunLengthDecode', fromRuns],
  ['RL', fromRuns],
  ['LZWDecode', fromLzw],
  ['LZW', fromLzw],
]);

/** Bytes that grow as they are written. */
class Output {
  bytes = new Uint8Array(256);
  length = 0;

  push(byte: number): void {
    if (this.length === this.bytes.length) {
      const grown = new Uint8Array(2 * this.length);
      grown.set(this.bytes);
      this.bytes = grown;
    }
    this.bytes[this.length++] = byte;
  }

  done(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }
}

const HEX_DIGITS = Int8Array.from({ length: 256 }, (_, byte) =>
  '0123456789abcdef'.indexOf(latin1(Uint8Array.of(byte)).toLowerCase()),
);

export function fromHex(bytes: Uint8Array): Uint8Array {
  const output = new Uint8Array(Math.ceil(bytes.length / 2));
  let digits = 0;
  for (const byte of bytes) {
    const digit = HEX_DIGITS[byte] ?? -1;
    if (digit >= 0) (output[digits >> 1] as number) |= digits++ & 1 ? digit : digit << 4;
  }
  return output.subarray(0, Math.ceil(digits / 2));
}

function fromAscii85(bytes: Uint8Array, maxBytes: number): Uint8Array {
  const output = new Output();
  let value = 0;
  let digits = 0;
  const flush = (count: number): void => {
    for (let index = 0; index < count; index++) output.push(value >>> (24 - 8 * index));
    value = digits = 0;
  };
  for (const byte of bytes) {
    if (byte === 0x7e || output.length > maxBytes) break;
    if (byte === 0x7a) flush(4);
    if (byte < 0x21 || byte > 0x75) continue;
    value = value * 85 + byte - 0x21;
    if (++digits === 5) flush(4);
  }
  for (let padded = digits; padded < 5; padded++) value = value * 85 + 84;
  flush(digits - 1);
  return output.done();
}

function fromRuns(bytes: Uint8Array, maxBytes: number): Uint8Array {
  const output = new Output();
  for (let at = 0; at < bytes.length && bytes[at] !== 128 && output.length <= maxBytes; ) {
    const length = bytes[at++] ?? 0;
    if (length < 128) for (const byte of bytes.subarray(at, at + length + 1)) output.push(byte);
    else for (let count = length; count < 257; count++) output.push(bytes[at] ?? 0);
    at += length < 128 ? length + 1 : 1;
  }
  return output.done();
}

const LZW = { clear: 256, end: 257, first: 258, codes: 4096 };

/** Each code stands for a stretch of what has been written already. */
function fromLzw(bytes: Uint8Array, maxBytes: number): Uint8Array | null {
  const output = new Output();
  let starts: number[] = [];
  let pending = 0;
  let bits = 0;
  for (const byte of bytes) {
    pending = ((pending & 0xffff) << 8) | byte;
    bits += 8;
    const width = Math.min(12, 32 - Math.clz32(LZW.first + starts.length));
    if (bits < width) continue;
    bits -= width;
    const code = (pending >> bits) & ((1 << width) - 1);
    if (code === LZW.end || output.length > maxBytes) break;
    if (code === LZW.clear) {
      starts = [];
      continue;
    }
    if (starts.length < LZW.codes) starts.push(output.length);
    if (code < LZW.clear) output.push(code);
    else {
      const [start, last] = [starts[code - LZW.first], starts[code - LZW.first + 1]];
      if (start === undefined || last === undefined) return null;
      for (let at = start; at <= last; at++) output.push(output.bytes[at] ?? 0);
    }
  }
  return output.done();
}

/** Undoes a predictor, which stores each byte as its difference from its neighbours. */
export function withoutPredictor(
  bytes: Uint8Array,
  predictor: number,
  rowBytes: number,
  pixelBytes: number,
): Uint8Array {
  const isPng = predictor >= 10;
  const output = new Uint8Array(bytes.length);
  let length = 0;
  for (let at = 0; at < bytes.length; ) {
    const method = isPng ? bytes[at++] : 1;
    for (let column = 0; column < rowBytes && at < bytes.length; column++, length++) {
      const left = column < pixelBytes ? 0 : (output[length - pixelBytes] ?? 0);
      const up = output[length - rowBytes] ?? 0;
      const corner = column < pixelBytes ? 0 : (output[length - rowBytes - pixelBytes] ?? 0);
      const guess =
        method === 1
          ? left
          : method === 2
            ? up
            : method === 3
              ? (left + up) >> 1
              : method === 4
                ? paeth(left, up, corner)
                : 0;
      output[length] = (bytes[at++] ?? 0) + guess;
    }
  }
  return output.subarray(0, length);
}

function paeth(left: number, up: number, corner: number): number {
  const [toLeft, toUp, toCorner] = [Math.abs(up - corner), Math.abs(left - corner), Math.abs(left + up - 2 * corner)];
  return toLeft <= toUp && toLeft <= toCorner ? left : toUp <= toCorner ? up : corner;
}
