/** At either end of a literal: the next character must not be a letter or digit. */
export const WORD_EDGE = '\b';

/** For each need that a text meets, the ascending offsets of its literals. */
export type Hits = Map<number, number[]>;

const ANYWHERE = 1;
const AT_WORD_START = 2;
const LETTERS_AND_DIGITS = 36;
const KEY_MASK = 0x3ffff;

/** Six bits for a character: 1 to 36 are letters and digits in either case. Other characters share the rest. */
const ASCII_CODES = Uint8Array.from({ length: 128 }, (_, unit) => {
  const index = 'abcdefghijklmnopqrstuvwxyz0123456789./-_:$(~@=|<"`\\'.indexOf(String.fromCharCode(unit).toLowerCase());
  return index + 1;
});

function codeOf(unit: number): number {
  return unit < 128 ? (ASCII_CODES[unit] as number) : 52 + (unit % 12);
}

function isAlphanumeric(unit: number): boolean {
  const code = codeOf(unit);
  return code >= 1 && code <= LETTERS_AND_DIGITS;
}

interface Literal {
  text: string;
  atWordStart: boolean;
  atWordEnd: boolean;
  needs: number[];
  next: Literal | undefined;
}

/**
 * Finds every literal of a rule set in one pass. A table on the first three characters picks the literals to compare:
 * unlike an automaton, it takes no time to build, which counts when one small skill is scanned.
 */
export class Prefilter {
  private readonly flags = new Uint8Array(KEY_MASK + 1);
  private readonly buckets = new Map<number, Literal>();

  constructor(literals: readonly string[], needs: readonly (readonly number[])[]) {
    const needsOf = literals.map((): number[] => []);
    needs.forEach((members, need) => {
      for (const literal of members) needsOf[literal]?.push(need);
    });
    literals.forEach((marked, index) => {
      this.add(marked, needsOf[index] as number[]);
    });
  }

  /** Null when the text has more than `most` hits. */
  scan(text: string, most: number): Hits | null {
    const { flags } = this;
    const hits: Hits = new Map();
    let count = 0;
    let key = 0;
    // Two steps past the end let a literal shorter than the key match there.
    for (let index = 0; index < text.length + 2; index++) {
      const before = key >>> 12;
      key = ((key << 6) & KEY_MASK) | (index < text.length ? codeOf(text.charCodeAt(index)) : 0);
      const flag = flags[key] as number;
      if (flag === 0) continue;
      const atWordStart = before === 0 || before > LETTERS_AND_DIGITS;
      if ((flag === AT_WORD_START && !atWordStart) || index < 2) continue;
      count += this.collect(text, index - 2, key, atWordStart, hits);
      if (count > most) return null;
    }
    return hits;
  }

  private add(marked: string, needs: number[]): void {
    const atWordStart = marked.startsWith(WORD_EDGE);
    const atWordEnd = marked.endsWith(WORD_EDGE);
    const text = marked.slice(atWordStart ? 1 : 0, atWordEnd ? -1 : undefined);
    const known = Math.min(text.length, 3);
    let prefix = 0;
    for (let index = 0; index < known; index++) prefix = (prefix << 6) | codeOf(text.charCodeAt(index));
    const freeBits = 6 * (3 - known);
    for (let key = prefix << freeBits; key < (prefix + 1) << freeBits; key++) {
      const following = known === 2 ? key & 63 : 0;
      if (atWordEnd && following >= 1 && following <= LETTERS_AND_DIGITS) continue;
      this.flags[key] = (this.flags[key] as number) | (atWordStart ? AT_WORD_START : ANYWHERE);
      this.buckets.set(key, { text, atWordStart, atWordEnd, needs, next: this.buckets.get(key) });
    }
  }

  private collect(text: string, start: number, key: number, atWordStart: boolean, hits: Hits): number {
    let count = 0;
    for (let literal = this.buckets.get(key); literal; literal = literal.next) {
      if ((literal.atWordStart && !atWordStart) || !standsAt(literal, text, start)) continue;
      count += literal.needs.length;
      for (const need of literal.needs) {
        const offsets = hits.get(need);
        if (offsets) offsets.push(start);
        else hits.set(need, [start]);
      }
    }
    return count;
  }
}

function standsAt({ text: literal, atWordEnd }: Literal, text: string, start: number): boolean {
  const end = start + literal.length;
  if (end > text.length) return false;
  // From the end, where literals with one prefix differ.
  for (let index = literal.length - 1; index >= 0; index--) {
    const unit = text.charCodeAt(start + index);
    if ((unit >= 65 && unit <= 90 ? unit + 32 : unit) !== literal.charCodeAt(index)) return false;
  }
  return !atWordEnd || end === text.length || !isAlphanumeric(text.charCodeAt(end));
}
