import { visible } from '../formats/visible.ts';
import type { Location, Span } from '../model.ts';
import type { Part, Passage } from './parts.ts';
import type { Concern } from './reader.ts';

/** What a model drops, adds or swaps when it copies words: spacing, emphasis, quotation marks and escapes. */
const IGNORED = /[\s*_`"'\u2018-\u201f\\>#]/g;
const ELLIPSIS = /\.{3}|\u2026/;

/**
 * Where a concern's quote stands: in the part that was read, or else in another, since every part shows the skill's
 * description. The file that the concern names is tried first. Far from both, only the exact words are sought.
 */
export function placeOfQuote({ path, quote }: Concern, part: Part, parts: readonly Part[]): Location | null {
  const isNamed = ({ shownPath }: Passage): boolean => shownPath === path;
  const elsewhere = parts.filter((other) => other !== part).flat();
  const near = [...part.filter(isNamed), ...elsewhere.filter(isNamed), ...part.filter((one) => !isNamed(one))];
  for (const [passages, spanOf] of [
    [near, looseSpan],
    [elsewhere, exactSpan],
  ] as const) {
    for (const { text, masked, start, end } of passages) {
      const span = spanOf(quote, masked.slice(start, end));
      if (span) return text.locate({ start: start + span.start, end: start + span.end });
    }
  }
  return null;
}

function exactSpan(quote: string, text: string): Span | null {
  const start = quote.trim() === '' ? -1 : text.indexOf(quote);
  return start < 0 ? null : { start, end: start + quote.length };
}

function looseSpan(quote: string, text: string): Span | null {
  const exact = exactSpan(quote, text);
  if (exact) return exact;
  const { plain, offsets } = plainWithOffsets(text);
  const fragments = quote.split(ELLIPSIS).map(plainOf).filter(Boolean);
  let [first, next] = [-1, 0];
  for (const fragment of fragments) {
    const at = plain.indexOf(fragment, next);
    if (at < 0) return null;
    if (first < 0) first = at;
    next = at + fragment.length;
  }
  return first < 0 ? null : { start: offsets[first] as number, end: (offsets[next - 1] as number) + 1 };
}

function plainOf(text: string): string {
  return plainWithOffsets(text).plain;
}

function plainWithOffsets(text: string): { plain: string; offsets: number[] } {
  let plain = '';
  const offsets: number[] = [];
  for (const { 0: character, index } of text.matchAll(/\S/gu)) {
    plain += visible(character).normalize('NFKD').toLowerCase().replace(IGNORED, '');
    while (offsets.length < plain.length) offsets.push(index);
  }
  return { plain, offsets };
}
