export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

export interface DecodedText {
  /** Without its byte-order mark. Stray bytes become U+FFFD. */
  text: string;
  encoding: Encoding;
  hasBom: boolean;
}

const SAMPLE_BYTES = 512;
const utf8Decoder = new TextDecoder();
const utf8Encoder = new TextEncoder();

export function utf8(text: string): Uint8Array {
  return utf8Encoder.encode(text);
}

/** Reads text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const marked = markedEncoding(bytes);
  const encoding = marked ?? unmarkedEncoding(bytes);
  const decoder = encoding === 'utf-8' ? utf8Decoder : new TextDecoder(encoding);
  return { text: decoder.decode(bytes), encoding, hasBom: marked !== null };
}

function markedEncoding(bytes: Uint8Array): Encoding | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 'utf-8' : null;
}

/** Latin text in UTF-16 has a zero in every other byte. */
function unmarkedEncoding(bytes: Uint8Array): Encoding {
  if (bytes[0] !== 0 && bytes[1] !== 0) return 'utf-8';
  const pairs = Math.min(bytes.length, SAMPLE_BYTES) >> 1;
  let little = 0;
  let big = 0;
  for (let pair = 0; pair < pairs; pair++) {
    const first = bytes[2 * pair];
    const second = bytes[2 * pair + 1];
    if (first !== 0 && second === 0) little++;
    if (first === 0 && second !== 0) big++;
  }
  if (pairs < 2 || Math.max(little, big) < pairs * 0.8) return 'utf-8';
  return little > big ? 'utf-16le' : 'utf-16be';
}

export function startsWithBytes(bytes: Uint8Array, prefix: readonly number[], at = 0): boolean {
  return prefix.every((byte, index) => bytes[at + index] === byte);
}
