import { codePointName } from '../../formats/visible.ts';
import type { Sighting } from './sighting.ts';

/** Greek, Cyrillic, Armenian, Cherokee, Coptic and Lisu. */
const FOREIGN = '\\u0370-\\u03ff\\u0400-\\u0482\\u048a-\\u0588\\u13a0-\\u13fd\\u2c80-\\u2ce4\\ua4d0-\\ua4f7';
const FROM_FIRST_FOREIGN = new RegExp(`[${FOREIGN}][${FOREIGN}A-Za-z]{0,200}`, 'g');
/** Greek letters that science uses, because a reader can tell them from Latin ones. */
const SYMBOL = /[\u03b1-\u03be\u03c0-\u03c9\u03d0-\u03d6\u03f1\u03f5]/;
const LONGEST_WORD = 200;
const SHORTEST_WORD = 3;

export function holdsForeign(characters: string): boolean {
  return characters.search(FROM_FIRST_FOREIGN) >= 0;
}

/** Words that read as Latin, and are partly in another alphabet. */
export function* findLookalikes(content: string, twins: ReadonlyMap<string, string>): Generator<Sighting> {
  for (const { 0: tail, index } of content.matchAll(FROM_FIRST_FOREIGN)) {
    if (!twins.has(tail.charAt(0))) continue;
    let start = index;
    while (index - start < LONGEST_WORD && /[A-Za-z]/.test(content.charAt(start - 1))) start--;
    // The "n" of "\n" is no part of the word after it.
    if (start < index && content[start - 1] === '\\') start++;
    const end = index + tail.length;
    const word = content.slice(start, end);
    const foreign = Array.from(word).filter((letter) => letter > 'z');
    if (!foreign.every((letter) => twins.has(letter)) || !isDisguise(word, foreign, content, start)) continue;
    const plain = Array.from(word, (letter) => twins.get(letter) ?? letter).join('');
    const value = `"${plain}" is written with ${[...new Set(foreign)].slice(0, 3).map(codePointName).join(', ')}`;
    yield { kind: 'lookalike', start, end, value };
  }
}

function isDisguise(word: string, foreign: readonly string[], content: string, start: number): boolean {
  const latin = word.length - foreign.length;
  if (word.length < SHORTEST_WORD) return false;
  const end = start + word.length;
  const isHost = /(?:\/\/|www\.|@)$/.test(content.slice(Math.max(0, start - 4), start));
  if (isHost && /^\.[a-z]/.test(content.slice(end, end + 2))) return true;
  if (latin === 0) return false;
  if (foreign.every((letter) => SYMBOL.test(letter))) return latin >= 4 && /^[A-Za-z][^A-Z]*[a-z]$/.test(word);
  // Among words of that alphabet, a mix is a slip of the keyboard or a native ending on a Latin name.
  const around = content.slice(Math.max(0, start - 40), start) + content.slice(end, end + 40);
  const isAmongItsOwn = /[\u0370-\u0588]{4}/.test(around);
  return !isAmongItsOwn || (latin > foreign.length && !/^[A-Za-z]+[^A-Za-z]+$/.test(word));
}
