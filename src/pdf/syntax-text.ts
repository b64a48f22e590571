import { latin1 } from '../formats/bytes.ts';
import { fromHex } from './filters.ts';

const SHORTEST_LINE = 10;
/** A move this far inside a line of text, in thousandths of the font's size, is a space. */
const WORD_GAP = -150;
const LONGEST_WORD = 64;
const SYNTAX_WORD = /^(?:\/.*|[-+\d.]+|[A-Za-z]{1,3}[*01]?|['"]|true|false|null|endobj)$/;
const ESCAPES: Record<string, number> = { n: 10, r: 13, t: 9, b: 8, f: 12 };
const SPACE = Uint8Array.of(0x20);
const ENDS_A_WORD = new Uint8Array(256);
for (const character of '\0\t\n\f\r ()<>[]/%') ENDS_A_WORD[character.charCodeAt(0)] = 1;

export interface SyntaxText {
  /** Decoded, a line each. The pieces of a kerned line are joined. */
  strings: Uint8Array;
  /** The lines that hold a comment, or anything that is not a PDF's own syntax. */
  otherLines: Uint8Array;
}

/** Lines in one buffer, since an object for each would take many times their size. */
class Lines {
  private readonly bytes: Uint8Array;
  private start = 0;
  private length = 0;

  constructor(room: number) {
    this.bytes = new Uint8Array(room);
  }

  get isOpen(): boolean {
    return this.length > this.start;
  }

  add(piece: Uint8Array): void {
    this.bytes.set(piece, this.length);
    this.length += piece.length;
  }

  end(isWanted: boolean): void {
    if (isWanted && this.length - this.start >= SHORTEST_LINE) this.bytes[this.length++] = 0x0a;
    else this.length = this.start;
    this.start = this.length;
  }

  done(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }
}

/**
 * What could be a message among a PDF's objects or drawing commands, which are otherwise numbers and short names.
 * `encoded` leaves out the strings that can be read as they stand.
 */
export function syntaxText(bytes: Uint8Array, wanted: 'all' | 'encoded'): SyntaxText {
  const strings = new Lines(bytes.length + 1);
  const otherLines = new Lines(bytes.length + 1);
  let inArray = false;
  let isEncoded = false;
  let lineStart = 0;
  let isOther = false;
  const endString = (): void => {
    strings.end(isEncoded || wanted === 'all');
    isEncoded = false;
  };
  for (let at = 0; at < bytes.length; ) {
    const character = String.fromCharCode(bytes[at] ?? 0);
    let end = at + 1;
    if (character === '(' || (character === '<' && bytes[end] !== 0x3c)) {
      end = character === '(' ? literalEnd(bytes, at) : hexEnd(bytes, at);
      const written = bytes.subarray(at + 1, end - 1);
      const piece = character === '(' ? unescaped(written) : fromHex(written);
      strings.add(piece);
      isEncoded ||= piece !== written;
      isOther ||= character === '<' && bytes[end - 1] !== 0x3e;
      if (!inArray) endString();
    } else if (character === '[' || character === ']') {
      inArray = character === '[';
      endString();
    } else if (character === '<') end++;
    else if (character === '%') isOther = true;
    else if (character === '/' || !ENDS_A_WORD[bytes[at] ?? 0]) {
      while (end < bytes.length && !ENDS_A_WORD[bytes[end] ?? 0]) end++;
      const word = latin1(bytes.subarray(at, Math.min(end, at + LONGEST_WORD + 1)));
      isOther ||= word.length > LONGEST_WORD || !SYNTAX_WORD.test(word);
      if (strings.isOpen && Number(word) < WORD_GAP) strings.add(SPACE);
    }
    if (character === '\n' || character === '\r' || end >= bytes.length) {
      if (isOther) otherLines.add(bytes.subarray(lineStart, end >= bytes.length ? end : at));
      otherLines.end(isOther);
      [lineStart, isOther] = [end, false];
    }
    at = end;
  }
  endString();
  return { strings: strings.done(), otherLines: otherLines.done() };
}

/** After the bracket that closes it, or at the first byte that cannot be in it. */
function hexEnd(bytes: Uint8Array, start: number): number {
  let at = start + 1;
  while (at < bytes.length && /[\da-f\s]/i.test(String.fromCharCode(bytes[at] ?? 0))) at++;
  return bytes[at] === 0x3e ? at + 1 : at;
}

function literalEnd(bytes: Uint8Array, start: number): number {
  let depth = 0;
  for (let at = start; at < bytes.length; at++) {
    if (bytes[at] === 0x5c) at++;
    else if (bytes[at] === 0x28) depth++;
    else if (bytes[at] === 0x29 && --depth === 0) return at + 1;
  }
  return bytes.length + 1;
}

function unescaped(bytes: Uint8Array): Uint8Array {
  if (!bytes.includes(0x5c)) return bytes;
  const output = new Uint8Array(bytes.length);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] !== 0x5c) {
      output[length++] = bytes[at] ?? 0;
      continue;
    }
    const [escaped = ''] = /^(?:[0-7]{1,3}|\r\n|.)/s.exec(String.fromCharCode(...bytes.subarray(at + 1, at + 4))) ?? [];
    at += escaped.length;
    if (/^[0-7]/.test(escaped)) output[length++] = Number.parseInt(escaped, 8);
    else if (/^[^\r\n]/.test(escaped)) output[length++] = ESCAPES[escaped] ?? escaped.charCodeAt(0);
  }
  return output.subarray(0, length);
}
