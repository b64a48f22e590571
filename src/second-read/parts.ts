import type { Span } from '../model.ts';
import type { Sendable } from './texts.ts';

/** A stretch of one text. */
export type Passage = Sendable & Span;
/** What one request holds. */
export type Part = Passage[];

/** In characters. With the prompt and an answer, this fits a model that holds 16,000 tokens. */
const LONGEST_PART = 20_000;
const OVERLAP = 1500;
/** Stands for the lines that open and close a passage. */
const COST_OF_A_PASSAGE = 150;
const HASHED_AT_A_CUT = 48;

/**
 * Divides texts so that a change in one place leaves most parts, and their cached answers, as they were. Small files
 * share a part only within a folder. The `main` files come first, each by itself, so that an allowance reaches them.
 */
export function partsOf(texts: readonly Sendable[], isMain: (path: string) => boolean): Part[] {
  const groups = new Map<string, Passage[]>();
  const isFirst = ({ text }: Sendable): number => Number(isMain(text.path));
  for (const sendable of texts.toSorted((left, right) => isFirst(right) - isFirst(left))) {
    const { path } = sendable.text;
    const key = isMain(path) ? path : path.slice(0, path.lastIndexOf('/') + 1);
    const passages = groups.get(key) ?? [];
    for (const span of spansOf(sendable.masked)) passages.push({ ...sendable, ...span });
    groups.set(key, passages);
  }
  return [...groups.values()].flatMap(packed);
}

function packed(passages: readonly Passage[]): Part[] {
  const parts: Part[] = [];
  let room = 0;
  for (const passage of passages) {
    const cost = passage.end - passage.start + COST_OF_A_PASSAGE;
    if (cost > room) {
      parts.push([]);
      room = LONGEST_PART;
    }
    parts.at(-1)?.push(passage);
    room -= cost;
  }
  return parts;
}

function spansOf(text: string): Span[] {
  const spans: Span[] = [];
  let start = 0;
  while (text.length - start > LONGEST_PART) {
    const end = cutBetween(text, start + LONGEST_PART / 2, start + LONGEST_PART);
    spans.push({ start, end });
    start = cutBetween(text, end - OVERLAP * 1.5, end - OVERLAP);
  }
  return [...spans, { start, end: text.length }];
}

/** The start of a line, picked by its words and not by its offset, so that cuts fall in the same places after an edit. */
function cutBetween(text: string, from: number, to: number): number {
  const window = text.slice(from, to);
  let [cut, least] = [(text.codePointAt(to - 1) ?? 0) > 0xffff ? to - 1 : to, Number.POSITIVE_INFINITY];
  for (let at = window.indexOf('\n'); at >= 0; at = window.indexOf('\n', at + 1)) {
    let hash = 0;
    for (let index = 0; index < HASHED_AT_A_CUT; index++) {
      hash = Math.imul(hash ^ text.charCodeAt(from + at + index), 0x01000193) >>> 0;
    }
    if (hash <= least) [cut, least] = [from + at + 1, hash];
  }
  return cut;
}
