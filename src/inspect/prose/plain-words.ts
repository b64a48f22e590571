const [LETTERS_IN_A_KEY, BITS_A_LETTER] = [6, 5];
const HASH_BITS = 15;
const [SPACE, DOT, SLASH, COLON] = [32, 46, 47, 58];
/** What can follow a word's letters without making them part of a longer token. */
const ENDS_WORD = Uint8Array.from({ length: 128 }, (_, unit) =>
  Number(/[^\w~$%@./'\\-]/.test(String.fromCharCode(unit))),
);

/**
 * Most tokens are a few ASCII letters. Two numbers hold such a word exactly, so it is looked up in the one pass that
 * finds its end, with no string cut out or compared.
 */
export class PlainWords<Word> {
  /** Where the word that `at` last gave ends. */
  end = 0;
  private readonly make: (letters: string) => Word;
  private readonly keys = new Int32Array(2 << HASH_BITS);
  private readonly words = new Array<Word | undefined>(1 << HASH_BITS).fill(undefined);

  /** `make` is given a word in lower case. */
  constructor(make: (letters: string) => Word) {
    this.make = make;
  }

  /** Undefined unless the token that starts here is a plain word, perhaps with a full stop. */
  at(text: string, start: number): Word | undefined {
    let first = 0;
    let second = 0;
    let end = start;
    let unit = SPACE;
    for (; end < text.length; end++) {
      unit = text.charCodeAt(end);
      const letter = (unit | 32) - 96;
      if ((letter - 1) >>> 0 >= 26) break;
      if (end - start < LETTERS_IN_A_KEY) first = (first << BITS_A_LETTER) | letter;
      else second = (second << BITS_A_LETTER) | letter;
    }
    if (end === start || end - start > 2 * LETTERS_IN_A_KEY) return undefined;
    this.end = end;
    if (end < text.length && unit !== SPACE) {
      const next = end + 1 < text.length ? text.charCodeAt(end + 1) : SPACE;
      if (unit === DOT && next <= SPACE) this.end++;
      else if (unit >= 128 || ENDS_WORD[unit] === 0 || (unit === COLON && next === SLASH)) return undefined;
    }
    const slot = Math.imul(first ^ Math.imul(second, 0x85ebca6b), 0x9e3779b1) >>> (32 - HASH_BITS);
    if (this.keys[2 * slot] !== first || this.keys[2 * slot + 1] !== second) {
      this.words[slot] = this.make(text.slice(start, end).toLowerCase());
      this.keys[2 * slot] = first;
      this.keys[2 * slot + 1] = second;
    }
    return this.words[slot];
  }
}
