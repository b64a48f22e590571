import { utf8 } from '../formats/text.ts';

/** At either end of a literal: the next character must not be a letter or digit. */
export const WORD_EDGE = '\b';
/** Each state has a row of 64 symbols. */
export const ROW_BITS = 6;
export const LETTERS_AND_DIGITS = 28;

/** The characters of each symbol. Those that are rare in literals share one, to leave room for bytes above ASCII. */
const ALPHABET = [
  ...'abcdefghijklmnopqrstuvwxyz',
  '01234',
  '56789',
  ...' ./-_:$()[{=|<"`\\@!',
  ']}>',
  "'#",
  '~*&',
  ',;+',
];
const SYMBOL_OF_OTHERS = ALPHABET.length;
const SYMBOLS_ABOVE_ASCII = (1 << ROW_BITS) - SYMBOL_OF_OTHERS - 1;
/** More of a literal would add states and rule out almost nothing more. */
export const LONGEST_LITERAL = 11;
const [ROOT, WORD_START] = [0, 1];
const HEADER_WORDS = 6;
const BYTE_ORDER = 0x01020304;

/** By UTF-8 byte. Bytes that share a symbol can only add hits, which the patterns then reject. */
export const SYMBOLS = new Uint8Array(256).map((_, byte) =>
  byte < 128 ? SYMBOL_OF_OTHERS : SYMBOL_OF_OTHERS + 1 + (byte % SYMBOLS_ABOVE_ASCII),
);
for (const [symbol, characters] of ALPHABET.entries()) {
  for (const character of characters + characters.toUpperCase()) SYMBOLS[character.charCodeAt(0)] = symbol;
}

/** Aho-Corasick as one table, with a second root for the literals that must start a word. */
export interface Automaton {
  next: Uint16Array | Uint32Array;
  start: number;
  /** How many clues there are. */
  clues: number;
  /** States from this one on end a literal. */
  firstEnding: number;
  /** Where an ending's clues begin in `endings`. Each such state has two endings: at a word's end, and within a word. */
  endingStarts: Int32Array;
  endings: Int32Array;
}

export function buildAutomaton(literals: readonly string[], clues: readonly (readonly number[])[]): Automaton {
  const spelled = literals.map((literal) => utf8(literal.replaceAll(WORD_EDGE, '')));
  const next = new Uint32Array(
    (2 + spelled.reduce((sum, { length }) => sum + Math.min(length, LONGEST_LITERAL), 0)) << ROW_BITS,
  );
  // By state: a clue's index times two, plus one if the word must end here.
  const endings: Set<number>[] = [];
  let states = 2;
  const ends = spelled.map((bytes, index) => {
    let state = literals[index]?.startsWith(WORD_EDGE) ? WORD_START : ROOT;
    for (const byte of bytes.subarray(0, LONGEST_LITERAL)) {
      const slot = (state << ROW_BITS) | (SYMBOLS[byte] as number);
      next[slot] ||= states++;
      state = next[slot] as number;
    }
    return state;
  });
  clues.forEach((members, clue) => {
    for (const literal of members) {
      const endsWord =
        literals[literal]?.endsWith(WORD_EDGE) && (spelled[literal] as Uint8Array).length <= LONGEST_LITERAL;
      const state = ends[literal] as number;
      endings[state] = (endings[state] ?? new Set()).add(2 * clue + Number(endsWord));
    }
  });
  return { ...renumbered(next, addFallbacks(next, endings), endings), clues: clues.length };
}

/** Fills in every missing step, and returns the states from the shallowest to the deepest. */
function addFallbacks(next: Uint32Array, endings: Set<number>[]): number[] {
  const order = [ROOT, WORD_START];
  const fallbacks = [ROOT, ROOT];
  for (const state of order) {
    const fallback = fallbacks[state] as number;
    const inherited = endings[fallback];
    if (inherited) endings[state] = new Set([...(endings[state] ?? []), ...inherited]);
    for (let symbol = 0; symbol < 1 << ROW_BITS; symbol++) {
      const restart = symbol < LETTERS_AND_DIGITS ? ROOT : WORD_START;
      const otherwise = state === ROOT ? restart : (next[(fallback << ROW_BITS) | symbol] as number);
      const child = next[(state << ROW_BITS) | symbol] as number;
      if (child === 0) next[(state << ROW_BITS) | symbol] = otherwise;
      else {
        fallbacks[child] = otherwise;
        order.push(child);
      }
    }
  }
  return order;
}

/** Puts the states that end a literal last, so that one comparison tells them, and the busiest together in the cache. */
function renumbered(
  next: Uint32Array,
  order: readonly number[],
  endings: readonly Set<number>[],
): Omit<Automaton, 'clues'> {
  const ending = order.filter((state) => endings[state]);
  const sorted = order.filter((state) => !endings[state]).concat(ending);
  const numbers = new Uint32Array(order.length);
  sorted.forEach((state, number) => {
    numbers[state] = number;
  });
  const table = new (order.length > 0xffff ? Uint32Array : Uint16Array)(order.length << ROW_BITS);
  for (let slot = 0; slot < table.length; slot++) {
    const old = ((sorted[slot >>> ROW_BITS] as number) << ROW_BITS) | (slot & ((1 << ROW_BITS) - 1));
    table[slot] = numbers[next[old] as number] as number;
  }
  const entries: number[] = [];
  const add = (marked: readonly number[]): number => entries.push(...new Set(marked.map((entry) => entry >>> 1)));
  const starts = [0];
  for (const state of ending) {
    const marked = [...(endings[state] as Set<number>)];
    starts.push(add(marked), add(marked.filter((entry) => entry % 2 === 0)));
  }
  return {
    next: table,
    start: numbers[WORD_START] as number,
    firstEnding: order.length - ending.length,
    endingStarts: Int32Array.from(starts),
    endings: Int32Array.from(entries),
  };
}

/** The build saves the table, since making it takes longer than scanning a skill. */
export function automatonBytes({ next, start, clues, firstEnding, endingStarts, endings }: Automaton): Uint8Array {
  const words = Int32Array.from([
    BYTE_ORDER,
    start,
    clues,
    firstEnding,
    endingStarts.length,
    endings.length,
    ...endingStarts,
    ...endings,
  ]);
  const bytes = new Uint8Array(words.byteLength + next.byteLength);
  bytes.set(new Uint8Array(words.buffer));
  bytes.set(new Uint8Array(next.buffer), words.byteLength);
  return bytes;
}

/** Null for a table that is cut short, or was saved on a machine of the other byte order. */
export function automatonFrom(saved: Uint8Array): Automaton | null {
  const { buffer, byteOffset, length } = saved.byteOffset % 4 === 0 ? saved : new Uint8Array(saved);
  const words = new Int32Array(buffer, byteOffset, length >>> 2);
  const [byteOrder, start = 0, clues = 0, firstEnding = 0, startCount = 0, endingCount = 0] = words.subarray(
    0,
    HEADER_WORDS,
  );
  const states = firstEnding + (startCount - 1) / 2;
  const Table = states > 0xffff ? Uint32Array : Uint16Array;
  const tableStart = HEADER_WORDS + startCount + endingCount;
  if (byteOrder !== BYTE_ORDER || length !== 4 * tableStart + (states << ROW_BITS) * Table.BYTES_PER_ELEMENT)
    return null;
  return {
    next: new Table(buffer as ArrayBuffer, byteOffset + 4 * tableStart, states << ROW_BITS),
    start,
    clues,
    firstEnding,
    endingStarts: words.subarray(HEADER_WORDS, HEADER_WORDS + startCount),
    endings: words.subarray(HEADER_WORDS + startCount, tableStart),
  };
}
