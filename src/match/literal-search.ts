import { type Automaton, LETTERS_AND_DIGITS, LONGEST_LITERAL, ROW_BITS, SYMBOLS } from './automaton.ts';
import { PLACEHOLDER } from './expression.ts';

/** A plain copy saves compiling, which for a longer text matters less than the memory. */
const LONGEST_COPIED = 1 << 19;
const CHUNK = 1 << 14;
const SHORTEST_QUARTER = 4 * LONGEST_LITERAL;
const encoder = new TextEncoder();
const decoder = new TextDecoder();
/** By UTF-8 byte: how far it moves the offset in UTF-16. */
const STEPS = new Uint8Array(256).fill(1).fill(0, 0x80, 0xc0).fill(2, 0xf0);
/** The UTF-8 bytes that start U+3000 to U+9FFF. */
const STARTS_CHINESE = new Uint8Array(256).fill(1, 0xe3, 0xea);

// One chunk at a time, by byte. V8 indexes arrays that never change much faster than strings or fields.
const bytes = new Uint8Array(3 * CHUNK + 1);
const states = new Int32Array(3 * CHUNK);
const offsets = new Int32Array(3 * CHUNK);
const ends = new Int32Array(3 * CHUNK + 1);
const plain = new Uint8Array(CHUNK);

/** Runs a text through the automaton. What it found is good until the next text. */
export class LiteralSearch {
  /** Pairs of an ending and an offset, in the order of the text. */
  found = new Int32Array(1 << 14);
  used = 0;
  /** By ending. */
  readonly counts: Int32Array;
  /** The endings whose count is not zero. */
  readonly seen: Int32Array;
  seenCount = 0;
  /** The text in lower-case ASCII, with every offset kept. */
  plainCopy: string | null = null;
  hasChinese = false;
  private readonly automaton: Automaton;

  constructor(automaton: Automaton) {
    this.automaton = automaton;
    this.counts = new Int32Array(automaton.endingStarts.length);
    this.seen = new Int32Array(automaton.endingStarts.length);
  }

  /** False when the text has more than `most` hits. Each ending is recorded at most `saturated` times. */
  run(text: string, most: number, saturated: number): boolean {
    const { next, firstEnding } = this.automaton;
    this.reset();
    let plainCopy = text.length <= LONGEST_COPIED ? '' : null;
    let state = this.automaton.start;
    for (let start = 0; start < text.length && this.used <= 2 * most; ) {
      const { read, written } = encoder.encodeInto(text.slice(start, chunkEnd(text, start)), bytes);
      // The byte after the chunk tells whether its last word ends.
      bytes[written] = start + read < text.length ? Math.min(0x80, text.charCodeAt(start + read)) : 0;
      const isAscii = written === read;
      if (!isAscii && mapCharacters(written, read)) this.hasChinese = true;
      state = walk(next, state, written);
      this.record(listEnds(firstEnding, written), start, isAscii, saturated);
      if (plainCopy !== null) plainCopy += decoder.decode((isAscii ? bytes : plain).subarray(0, read)).toLowerCase();
      start += read;
    }
    this.plainCopy = plainCopy;
    return this.used <= 2 * most;
  }

  private reset(): void {
    const { counts, seen, seenCount } = this;
    for (let index = 0; index < seenCount; index++) counts[seen[index] as number] = 0;
    this.seenCount = 0;
    this.used = 0;
    this.hasChinese = false;
  }

  private record(count: number, start: number, isAscii: boolean, saturated: number): void {
    if (this.used + 2 * count > this.found.length) {
      const larger = new Int32Array(2 * (this.used + count));
      larger.set(this.found.subarray(0, this.used));
      this.found = larger;
    }
    const { found, counts, seen } = this;
    const { firstEnding, endingStarts } = this.automaton;
    let { used, seenCount } = this;
    for (let index = 0; index < count; index++) {
      const at = ends[index] as number;
      const wordGoesOn = ((SYMBOLS[bytes[at + 1] as number] as number) - LETTERS_AND_DIGITS) >>> 31;
      const ending = 2 * ((states[at] as number) - firstEnding) + wordGoesOn;
      const before = counts[ending] as number;
      if (before === saturated) continue;
      counts[ending] = before + 1;
      // These write always and advance sometimes, since a branch here would be mispredicted half of the time.
      seen[seenCount] = ending;
      seenCount += (before - 1) >>> 31;
      found[used] = ending;
      found[used + 1] = start + (isAscii ? at : (offsets[at] as number));
      used += (((endingStarts[ending] as number) - (endingStarts[ending + 1] as number)) >>> 31) << 1;
    }
    this.used = used;
    this.seenCount = seenCount;
  }
}

/**
 * Fills in the state after each byte, and returns the last. Each step waits for memory, so four quarters are walked
 * side by side. A state depends only on the last few bytes, which lets each quarter run on into the next and put it right.
 */
function walk(next: Automaton['next'], state: number, length: number): number {
  const quarter = length < 4 * SHORTEST_QUARTER ? 0 : (length - LONGEST_LITERAL - 1) >>> 2;
  const steps = quarter === 0 ? 0 : quarter + LONGEST_LITERAL + 1;
  let first = state;
  let second = state;
  let third = state;
  let last = state;
  for (let at = 0; at < steps; at++) {
    first = next[(first << ROW_BITS) | (SYMBOLS[bytes[at] as number] as number)] as number;
    second = next[(second << ROW_BITS) | (SYMBOLS[bytes[at + quarter] as number] as number)] as number;
    third = next[(third << ROW_BITS) | (SYMBOLS[bytes[at + 2 * quarter] as number] as number)] as number;
    last = next[(last << ROW_BITS) | (SYMBOLS[bytes[at + 3 * quarter] as number] as number)] as number;
    states[at] = first;
    states[at + quarter] = second;
    states[at + 2 * quarter] = third;
    states[at + 3 * quarter] = last;
  }
  for (let at = steps + 3 * quarter; at < length; at++) {
    last = next[(last << ROW_BITS) | (SYMBOLS[bytes[at] as number] as number)] as number;
    states[at] = last;
  }
  return last;
}

/** Lists the bytes at which a literal ends, and returns how many there are. */
function listEnds(firstEnding: number, length: number): number {
  let count = 0;
  for (let at = 0; at < length; at++) {
    ends[count] = at;
    count += (firstEnding - 1 - (states[at] as number)) >>> 31;
  }
  return count;
}

/** For a chunk that is not all ASCII, fills in each byte's offset and the plain copy. Returns whether it has Chinese. */
function mapCharacters(length: number, characters: number): boolean {
  // A surrogate pair's first place is stepped over.
  plain.fill(PLACEHOLDER, 0, characters);
  let hasChinese = 0;
  let offset = -1;
  for (let at = 0; at < length; at++) {
    const byte = bytes[at] as number;
    if (byte < 0x80) plain[++offset] = byte;
    else {
      offset += STEPS[byte] as number;
      hasChinese |= STARTS_CHINESE[byte] as number;
    }
    offsets[at] = offset;
  }
  return hasChinese === 1;
}

/** Never in the middle of a surrogate pair. */
function chunkEnd(text: string, start: number): number {
  const end = start + CHUNK;
  return end < text.length && (text.codePointAt(end - 1) as number) > 0xffff ? end - 1 : end;
}
