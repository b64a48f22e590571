import type { Span } from '../../model.ts';
import { type Alphabet, alphabet, endOfStretch, nextStretch } from './stretches.ts';

/** Text in an alphabet of digits, as bytes. */
export interface DecodedRun extends Span {
  how: 'base64' | 'base32' | 'hex';
  bytes: Uint8Array;
}

const MIN_RUN = 20;
const MIN_WRAPPED_LINE = 40;
/** Base64 glued to a path or a name starts at any of four offsets. Longer runs are data, and start at their start. */
const LONGEST_REALIGNED = 4096;
/** Chance makes this many printable bytes in a row about once in ten billion places. */
const MIN_REALIGNED_TEXT = 24;
/** What stands between the lines of a wrapped blob: line breaks, real or escaped, quotes and `+`. Never a comma. */
const GLUE = /(?:\\[rn]|["'\s\\>#]|\+(?=[\s"'])){1,200}/y;

const UPPER = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ALPHANUMERIC = `${UPPER}${UPPER.toLowerCase()}0123456789`;
const BASE64 = alphabet(`${ALPHANUMERIC}+/`, `${ALPHANUMERIC}-_`);
const BASE32 = alphabet(`${UPPER}234567`);
const HEX = alphabet('0123456789abcdef', '0123456789ABCDEF');

export function* decodedRuns(content: string): Generator<DecodedRun> {
  const runFrom = (from: number): number => nextStretch(content, from, BASE64, MIN_RUN);
  for (let start = runFrom(0), end = 0; start >= 0; start = runFrom(end)) {
    end = endOfStretch(content, start + MIN_RUN, BASE64);
    if (!mayBeEncoded(content, start, end)) continue;
    if (content[start - 1] === '\\' && 'nrt'.includes(content[start] ?? '')) start++;
    const blob = unwrap(content, start, end);
    end = blob.end;
    for (const { how, bytes } of decodings(blob.digits)) yield { start, end, how, bytes };
  }
}

/** Names and paths are mostly in one case, and have few digits. */
function mayBeEncoded(content: string, start: number, end: number): boolean {
  let upper = 0;
  let lower = 0;
  let digits = 0;
  let hexLetters = 0;
  const sampleEnd = Math.min(end, start + LONGEST_REALIGNED);
  for (let at = start; at < sampleEnd; at++) {
    const value = BASE64[content.charCodeAt(at)] as number;
    if (value < 52 && value % 26 < 6) hexLetters++;
    if (value < 26) upper++;
    else if (value < 52) lower++;
    else if (value < 62) digits++;
  }
  const length = sampleEnd - start;
  if (digits + hexLetters >= length - 2) return true;
  return (
    (digits * 16 >= length && upper * 8 >= length) || (upper * 5 >= length && (lower * 8 >= length || length > 60))
  );
}

/** Joins the lines of a wrapped blob, which all have one length but for the last, and the first if it has a label. */
function unwrap(content: string, start: number, firstEnd: number): { digits: string; end: number } {
  let digits = content.slice(start, firstEnd);
  let end = firstEnd;
  for (let width = end - start; width >= MIN_WRAPPED_LINE; ) {
    GLUE.lastIndex = end;
    if (!GLUE.test(content)) break;
    const next = GLUE.lastIndex;
    const nextEnd = endOfStretch(content, next, BASE64);
    width = nextEnd - next;
    // A short last line ends its line or its string. A word that merely follows the blob does not.
    if (width === 0 || (width < MIN_WRAPPED_LINE && !/^[="'\r\n\\]?$/.test(content.charAt(nextEnd)))) break;
    digits += content.slice(next, nextEnd);
    end = nextEnd;
  }
  return { digits, end };
}

function* decodings(digits: string): Generator<Pick<DecodedRun, 'how' | 'bytes'>> {
  const hex = digits.replace(/^0x/, '');
  if (!/[^\da-fA-F]/.test(hex)) return yield { how: 'hex', bytes: unpack(hex, HEX, 4) };
  if (!/[^A-Z2-7]/.test(digits)) yield { how: 'base32', bytes: unpack(digits, BASE32, 5) };
  yield { how: 'base64', bytes: unpack(digits, BASE64, 6) };
  if (digits.length > LONGEST_REALIGNED) return;
  for (const offset of [1, 2, 3]) {
    const bytes = longestText(unpack(digits.slice(offset), BASE64, 6));
    if (bytes.length >= MIN_REALIGNED_TEXT) yield { how: 'base64', bytes };
  }
}

function unpack(digits: string, values: Alphabet, bitsEach: number): Uint8Array {
  const bytes = new Uint8Array(Math.floor((digits.length * bitsEach) / 8));
  let held = 0;
  let bits = 0;
  let length = 0;
  for (let at = 0; at < digits.length; at++) {
    held = (held << bitsEach) | (values[digits.charCodeAt(at)] as number);
    bits += bitsEach;
    if (bits >= 8) {
      bits -= 8;
      bytes[length++] = held >> bits;
    }
  }
  return bytes;
}

/** The longest stretch of printable ASCII. */
export function longestText(bytes: Uint8Array): Uint8Array {
  let best = { start: 0, end: 0 };
  let start = 0;
  for (let at = 0; at <= bytes.length; at++) {
    const byte = at < bytes.length ? (bytes[at] as number) : 0;
    if ((byte >= 0x20 && byte < 0x7f) || byte === 9 || byte === 10 || byte === 13) continue;
    if (at - start > best.end - best.start) best = { start, end: at };
    start = at + 1;
  }
  return bytes.subarray(best.start, best.end);
}
