import { utf8 } from '../formats/text.ts';

export type Hash = (bytes: Uint8Array) => string;

/** A run of words that ends at a full stop or a line end. It is the unit in which two texts are compared. */
export interface Sentence {
  /** The index of its first word. */
  start: number;
  length: number;
  line: number;
}

/** A text as words, so that spacing, wrapping and line ends play no part. Every other character does. */
export interface Worded {
  words: string[];
  sentences: Sentence[];
}

const LONGEST_SENTENCE = 255;
/** Chinese and Japanese wrap between any two characters. */
const WORD = /[\u2e80-\u9fff\uff00-\uff60]|[^ \t\f\v\u00a0\u2e80-\u9fff\uff00-\uff60]+/g;
const STOPS = '.!?\u3002\uff01\uff1f';

export function linesOf(text: string): string[] {
  return text.split(text.includes('\n') ? /\r*\n/ : '\r');
}

export function worded(text: string, isMarkdown: boolean): Worded {
  const words: string[] = [];
  const sentences: Sentence[] = [];
  for (const [index, line] of linesOf(text).entries()) {
    let open: Sentence | undefined;
    // Wrapping a quotation moves its marks.
    for (const word of (isMarkdown ? line.replace(/^[ >]+/, '') : line).match(WORD) ?? []) {
      if (!open) {
        open = { start: words.length, length: 0, line: index + 1 };
        sentences.push(open);
      }
      words.push(word);
      if (++open.length === LONGEST_SENTENCE || endsSentence(word)) open = undefined;
    }
  }
  return { words, sentences };
}

/** A list's number stays with its item. */
function endsSentence(word: string): boolean {
  return STOPS.includes(word.charAt(word.length - 1)) && !/^\d+\.$/.test(word);
}

export function textAt(words: readonly string[], start: number, length: number): string {
  return words.slice(start, start + length).join(' ');
}

/** 64 bits of SHA-256, so that nobody can write a new line which passes for a known one. */
export function shortDigest(text: string, hash: Hash): string {
  return hash(utf8(text)).slice(0, 16);
}

/** A cheap hash of how a sentence begins, which says where its digest is worth trying. */
export function headAt(words: readonly string[], start: number, length: number): number {
  const head = length > 1 ? `${words[start]} ${words[start + 1]}` : (words[start] ?? '');
  let sum = 0;
  for (let at = 0; at < head.length; at++) sum = Math.imul(sum ^ head.charCodeAt(at), 0x01000193);
  return sum >>> 16;
}
