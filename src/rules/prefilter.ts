import { type Automaton, LETTERS_AND_DIGITS, ROW_BITS, SYMBOLS } from './automaton.ts';
import { PLACEHOLDER } from './expression.ts';
import { Hits, SATURATED } from './hits.ts';

/** A plain copy saves compiling, which for a longer text matters less than the memory. */
const LONGEST_COPIED = 1 << 19;
const CHUNK = 1 << 12;
const encoder = new TextEncoder();
/** By UTF-8 byte: how far it moves the offset in UTF-16. */
const STEPS = Uint8Array.from({ length: 256 }, (_, byte) => (byte >= 0xf0 ? 2 : byte >= 0x80 && byte < 0xc0 ? 0 : 1));

const decoder = new TextDecoder();
/** The UTF-8 bytes that start U+3000 to U+9FFF. */
const STARTS_CHINESE = new Uint8Array(256).fill(1, 0xe3, 0xea);

export interface Survey {
  hits: Hits;
  /** The text in lower-case ASCII, with every offset kept. */
  plainCopy: string | null;
  hasChinese: boolean;
}

/** Finds every literal of a rule set in one pass. It reads bytes, which V8 indexes much faster than strings. */
export class Prefilter {
  private readonly automaton: Automaton;
  private readonly counts: Int32Array;
  private readonly bytes = new Uint8Array(3 * CHUNK + 1);
  private readonly plain = new Uint8Array(CHUNK);
  private hasChinese = 0;
  /** Pairs of a need and an offset, in the order found. */
  private found = new Int32Array(1 << 14);
  private used = 0;
  private state = 0;

  constructor(automaton: Automaton, needs: number) {
    this.automaton = automaton;
    this.counts = new Int32Array(needs);
  }

  /** Null when the text has more than `most` hits. */
  scan(text: string, most: number): Survey | null {
    let plainCopy = text.length <= LONGEST_COPIED ? '' : null;
    this.counts.fill(0);
    this.hasChinese = 0;
    this.used = 0;
    this.state = this.automaton.start;
    for (let start = 0; start < text.length && this.used <= 2 * most; ) {
      const { read, written } = encoder.encodeInto(text.slice(start, chunkEnd(text, start)), this.bytes);
      // The byte after the chunk tells whether its last word ends.
      this.bytes[written] = Math.min(0x80, text.charCodeAt(start + read) || 0);
      if (written === read) this.scanAscii(written, start);
      else this.scanMixed(written, read, start);
      if (plainCopy !== null)
        plainCopy += decoder.decode((written === read ? this.bytes : this.plain).subarray(0, read)).toLowerCase();
      start += read;
    }
    return this.used > 2 * most ? null : { hits: this.byNeed(), plainCopy, hasChinese: this.hasChinese === 1 };
  }

  /** In most chunks each byte is a character. */
  private scanAscii(length: number, start: number): void {
    const { bytes } = this;
    const { next, firstEnding } = this.automaton;
    const symbols = SYMBOLS;
    let { state } = this;
    for (let index = 0; index < length; index++) {
      state = next[(state << ROW_BITS) | (symbols[bytes[index] as number] as number)] as number;
      if (state >= firstEnding) this.record(state - firstEnding, start + index, bytes[index + 1] as number);
    }
    this.state = state;
  }

  private scanMixed(length: number, characters: number, start: number): void {
    const { bytes, plain } = this;
    const { next, firstEnding } = this.automaton;
    // A surrogate pair's first place is stepped over.
    plain.fill(PLACEHOLDER, 0, characters);
    let { state, hasChinese } = this;
    let offset = -1;
    for (let index = 0; index < length; index++) {
      const byte = bytes[index] as number;
      offset += STEPS[byte] as number;
      plain[offset] = byte < 0x80 ? byte : PLACEHOLDER;
      hasChinese |= STARTS_CHINESE[byte] as number;
      state = next[(state << ROW_BITS) | (SYMBOLS[byte] as number)] as number;
      if (state >= firstEnding) this.record(state - firstEnding, start + offset, bytes[index + 1] as number);
    }
    this.state = state;
    this.hasChinese = hasChinese;
  }

  private record(ending: number, offset: number, following: number): void {
    const { endingStarts, endings } = this.automaton;
    const wordGoesOn = (SYMBOLS[following] as number) < LETTERS_AND_DIGITS ? 1 : 0;
    const last = endingStarts[ending + 1] as number;
    for (let index = endingStarts[ending] as number; index < last; index++) {
      const entry = endings[index] as number;
      const need = entry >>> 1;
      if ((entry & wordGoesOn) === 1 || this.counts[need] === SATURATED) continue;
      (this.counts[need] as number)++;
      if (this.used === this.found.length) this.grow();
      this.found[this.used++] = need;
      this.found[this.used++] = offset;
    }
  }

  private grow(): void {
    const larger = new Int32Array(2 * this.found.length);
    larger.set(this.found);
    this.found = larger;
  }

  /** A counting sort, which keeps each need's offsets in order. */
  private byNeed(): Hits {
    const { found, used, counts } = this;
    const needs = counts.length;
    const all = new Int32Array(needs + 1 + used / 2);
    all.set(counts);
    for (let need = 1; need <= needs; need++) (all[need] as number) += all[need - 1] as number;
    for (let index = used - 2; index >= 0; index -= 2) {
      all[needs + 1 + --(all[found[index] as number] as number)] = found[index + 1] as number;
    }
    return new Hits(all, all.subarray(needs + 1));
  }
}

/** Never in the middle of a surrogate pair. */
function chunkEnd(text: string, start: number): number {
  const end = start + CHUNK;
  return (text.codePointAt(end - 1) ?? 0) > 0xffff ? end - 1 : end;
}
