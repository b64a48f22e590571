const SHINGLE_WORDS = 5;
const FIRST_IDEOGRAPH = 0x2e80;
const UNSEEN = /\p{Default_Ignorable_Code_Point}/gu;

/**
 * A hash of each run of five words. Case, punctuation and invisible characters play no part. These only say which known
 * packets to compare with, so they need not resist a forger.
 */
export function eachShingle(text: string, take: (shingle: number) => void): void {
  const plain = text.replace(UNSEEN, '').toLowerCase();
  const recent = new Int32Array(SHINGLE_WORDS);
  let count = 0;
  let word = 0;
  for (let at = 0; at <= plain.length; at++) {
    const code = plain.charCodeAt(at);
    const isLetter = (code >= 97 && code <= 122) || (code >= 48 && code <= 57) || (code > 0xbf && code >> 8 !== 0x20);
    if (isLetter) word = Math.imul(word ^ code, 0x01000193) || 1;
    if (word === 0 || (isLetter && code < FIRST_IDEOGRAPH)) continue;
    recent[count++ % SHINGLE_WORDS] = word;
    word = 0;
    if (count >= SHINGLE_WORDS) take(mixed(recent, count));
  }
}

function mixed(recent: Int32Array, first: number): number {
  let sum = 0;
  for (let step = 0; step < SHINGLE_WORDS; step++) {
    sum = Math.imul(sum ^ (recent[(first + step) % SHINGLE_WORDS] ?? 0), 0x9e3779b1);
    sum ^= sum >>> 15;
  }
  return sum >>> 0;
}

const ANCHORS = 16;

/** A document's smallest shingles, a sample that any copy of it shares. Those inside a sentence survive reordering. */
export function anchorsOf(sentences: readonly string[]): number[] {
  const shingles = new Set<number>();
  const take = (shingle: number): void => void shingles.add(shingle);
  for (const sentence of sentences) eachShingle(sentence, take);
  if (shingles.size < ANCHORS) eachShingle(sentences.join(' '), take);
  return [...Uint32Array.from(shingles).sort().subarray(0, ANCHORS)];
}
