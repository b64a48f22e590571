import type { Span } from '../../model.ts';
import { alphabet, endOfStretch, nextStretch } from './stretches.ts';

export interface CodeList extends Span {
  content: string;
}

const CODE = String.raw`(?:0x[0-7][\da-fA-F]|[01]{8}|1[0-2]\d|[1-9]\d|[02-7][a-fA-F])\b`;
/** A comma or space, or the join between two calls such as `chr(99)+chr(117)` and `[char]99+[char]117`. */
const JOIN = String.raw`(?:[ ,;:\r\n\t]{1,24}|\)? ?[+&.,] ?(?:[cC]hr[wW]?\(|\[[cC]har\]\(?))`;
const LIST = new RegExp(String.raw`\b${CODE}(?:${JOIN}${CODE}){9,20000}`, 'g');
const EACH = new RegExp(String.raw`\b${CODE}`, 'g');
/** Every character of a list, and the length of the shortest. The pattern runs only where so many stand together. */
const LIST_CHARACTERS = alphabet('0123456789abcdefABCDEFx ,;:\r\n\t()[]+&.hrwW');
const SHORTEST_LIST = 29;

/** Lists of character codes, in decimal, hex or binary, that spell words. */
export function* codeLists(source: string): Generator<CodeList> {
  const stretchFrom = (from: number): number => nextStretch(source, from, LIST_CHARACTERS, SHORTEST_LIST);
  for (let start = stretchFrom(0), end = 0; start >= 0; start = stretchFrom(end)) {
    end = endOfStretch(source, start + SHORTEST_LIST, LIST_CHARACTERS);
    const stretch = source.slice(start, end);
    if (!/\d/.test(stretch)) continue;
    for (const { 0: list, index } of stretch.matchAll(LIST)) {
      const content = [10, 16].map((radix) => spell(list, radix)).find(isWords);
      if (content) yield { start: start + index, end: start + index + list.length, content };
    }
  }
}

/** Empty as soon as a code is not printable, which for a table of numbers is at once. */
function spell(list: string, radix: number): string {
  let text = '';
  for (const [digits] of list.matchAll(EACH)) {
    const code = Number.parseInt(digits, digits.length === 8 ? 2 : digits.length === 4 ? 16 : radix);
    if (!(code >= 0x20 && code < 0x7f) && code !== 10 && code !== 13) return '';
    text += String.fromCharCode(code);
  }
  return text;
}

/** Measurements fall in the same range as letters, but seldom mostly among the lower-case ones with spaces between. */
function isWords(text: string): boolean {
  const lowerCase = text.replace(/[^a-z]/g, '').length;
  return lowerCase * 5 >= text.length * 2 && /[ /(]/.test(text);
}
