import { hasMagic, u32be, u32le } from '../../formats/bytes.ts';
import { decodeText } from '../../formats/text.ts';
import { characterAt, stringsOf } from './strings.ts';

/** One way to take a file as text. */
export interface Decoding {
  content: string;
  encoding: string;
}

const strictUtf8 = new TextDecoder('utf-8', { fatal: true });
/** Random bytes are about 10% control characters. */
const MOST_CONTROLS = 0.02;
const FEW_CONTROLS = 2;
const WINDOWS_1252 = '€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ';
const CHUNK = 0x2000;

/** The text of a file on which every reader agrees: valid UTF-8 with no NUL. */
export function plainText(bytes: Uint8Array): string | null {
  // The decoder would find a fault only after it had done most of its work, and then throw.
  if (bytes.subarray(0, 64).includes(0)) return null;
  try {
    const text = strictUtf8.decode(bytes);
    return text.includes('\0') ? null : text;
  } catch {
    return null;
  }
}

/** Each way in which some reader takes these bytes, the likeliest first. None when they are not text. */
export function decodingsOf(bytes: Uint8Array): Decoding[] {
  const wide = wideDecoding(bytes);
  const isNarrow = isNarrowText(bytes);
  const decodings = wide ? [wide] : [];
  // A shell pays no heed to a byte-order mark, and runs whatever ASCII follows it.
  if (wide && !isNarrow) decodings.push({ content: stringsOf(bytes, { wide: false }), encoding: 'ASCII' });
  if (isNarrow) {
    const content = new TextDecoder().decode(bytes);
    decodings.push({ content, encoding: 'UTF-8 with stray bytes' });
    if (!wide && content.includes('\ufffd'))
      decodings.push({ content: withWindows1252(bytes), encoding: 'Windows-1252' });
  }
  return decodings.filter(({ content }, index) => index === 0 || content !== '');
}

function isControl(code: number): boolean {
  return code < 9 || (code > 13 && code < 0x20 && code !== 0x1b);
}

export function isMostlyAscii(bytes: Uint8Array): boolean {
  let allowed = bytes.length / 8;
  for (let at = 0; at < bytes.length && allowed >= 0; at++) if ((bytes[at] ?? 0) > 0x7f) allowed--;
  return allowed >= 0;
}

function isNarrowText(bytes: Uint8Array): boolean {
  let allowed = bytes.length * MOST_CONTROLS + FEW_CONTROLS;
  for (let at = 0; at < bytes.length && allowed >= 0; at++) if (isControl(bytes[at] ?? 0)) allowed--;
  return allowed >= 0;
}

function wideDecoding(bytes: Uint8Array): Decoding | null {
  const read32 = [u32le, u32be].find((read) => read(bytes, 0) === 0xfeff || isLatin32(bytes, read));
  const isWide =
    read32 || hasMagic(bytes, '\xff\xfe') || hasMagic(bytes, '\xfe\xff') || bytes[0] === 0 || bytes[1] === 0;
  if (!isWide) return null;
  const { text, encoding } = read32 ? { text: decode32(bytes, read32), encoding: 'utf-32' } : decodeText(bytes);
  let allowed = text.length * MOST_CONTROLS;
  for (let at = 0; at < text.length && allowed >= 0; at++) if (isControl(text.charCodeAt(at))) allowed--;
  return encoding === 'utf-8' || allowed < 0 ? null : { content: text, encoding: encoding.slice(0, 6).toUpperCase() };
}

function isLatin32(bytes: Uint8Array, read: typeof u32le): boolean {
  return [0, 4, 8, 12].every((at) => read(bytes, at) >= 9 && read(bytes, at) < 0x7f);
}

function decode32(bytes: Uint8Array, read: typeof u32le): string {
  return spell(read(bytes, 0) === 0xfeff ? 4 : 0, bytes.length, (at, codes) => {
    codes.push(read(bytes, at) > 0x10ffff ? 0xfffd : read(bytes, at));
    return 4;
  });
}

/** What is valid UTF-8 stays so, and each stray byte is read as Windows would read it. */
function withWindows1252(bytes: Uint8Array): string {
  return spell(hasMagic(bytes, '\xef\xbb\xbf') ? 3 : 0, bytes.length, (at, codes) => {
    const lead = bytes[at] ?? 0;
    const length = Math.max(characterAt(bytes, at), 1);
    let code = length > 1 ? lead & (0xff >> (length + 1)) : (WINDOWS_1252.codePointAt(lead - 0x80) ?? lead);
    for (let next = 1; next < length; next++) code = (code << 6) | ((bytes[at + next] ?? 0) & 0x3f);
    codes.push(code > 0x10ffff ? 0xfffd : code);
    return length;
  });
}

/** `step` adds the code point at a place, and returns how many bytes it took. */
function spell(start: number, end: number, step: (at: number, codes: number[]) => number): string {
  const parts: string[] = [];
  const codes: number[] = [];
  for (let at = start; at < end; ) {
    at += step(at, codes);
    if (codes.length === CHUNK || at >= end) parts.push(String.fromCodePoint(...codes.splice(0)));
  }
  return parts.join('');
}
