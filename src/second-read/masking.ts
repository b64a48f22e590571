import { merged } from '../formats/sorted.ts';
import type { ReadText } from '../judge/draft.ts';
import { maskSecrets, starred } from '../judge/secrets.ts';
import type { Span } from '../model.ts';
import type { RuleSet } from '../rules/rule-set.ts';

const STARS = /\*(?:[*\r\n]*\*)?/g;
const TOKEN = /[\w+/=%-]+|[^ .,:"']/g;
const WORD = '(?:[A-Z]?[a-z]{2,}|[A-Z]{2,}|(?:[A-Z][a-z]{2,})+)';
const WORDS = new RegExp(`^/*${WORD}(?:[_/-]${WORD})*/?$`);
const SEVERAL_TOKENS = /\S\s+\S+\s+\S/;

/**
 * Each text with its secrets masked, keeping every offset. A model can undo an encoding, so a secret that is known in
 * one text is also masked in those that it was decoded from and into. `texts` has each text after its origin.
 */
export function maskedTexts(texts: readonly ReadText[], rules: RuleSet): Map<ReadText, string> {
  const masked = new Map(texts.map((text) => [text, maskSecrets(text.content, rules)]));
  const of = (text: ReadText): string => masked.get(text) ?? text.content;
  for (const text of texts) {
    if (text.origin && of(text.origin.parent) !== text.origin.parent.content)
      masked.set(text, asInOrigin(of(text), text.origin, of(text.origin.parent)));
  }
  const inOrigin = new Map<ReadText, Span[]>();
  for (const text of texts.toReversed()) {
    const all = withStars(of(text), inOrigin.get(text) ?? []);
    const secrets = starsIn(all, text.content);
    masked.set(text, withWordsShown(all, text.content, secrets));
    if (!text.origin || secrets.length === 0) continue;
    const { parent, span, map } = text.origin;
    const spans = inOrigin.get(parent) ?? [];
    for (const { start, end } of secrets) spans.push(map ? { start: map(start), end: map(end) } : span);
    inOrigin.set(parent, spans);
  }
  return masked;
}

function asInOrigin(own: string, { parent, span, map }: NonNullable<ReadText['origin']>, masked: string): string {
  const isMasked = (offset: number): boolean => masked[offset] !== parent.content[offset];
  if (map) return own.replace(/[^\r\n]/g, (unit, offset: number) => (isMasked(map(offset)) ? '*' : unit));
  return isMasked(span.start) && isMasked(Math.floor((span.start + span.end) / 2)) ? starred(own) : own;
}

function starsIn(masked: string, content: string): Span[] {
  if (masked === content) return [];
  return Array.from(masked.matchAll(STARS))
    .filter(({ 0: stars, index }) => !content.startsWith(stars, index))
    .map(({ 0: stars, index }) => ({ start: index, end: index + stars.length }));
}

function withStars(text: string, spans: readonly Span[]): string {
  return replaced(text, merged(spans), ({ start, end }) => starred(text.slice(start, end)));
}

/** A key's pattern can run on over whole sentences, and an author could hide them from the reader behind a false key. */
function withWordsShown(masked: string, content: string, secrets: readonly Span[]): string {
  return replaced(masked, secrets, ({ start, end }) => {
    const hidden = content.slice(start, end);
    if (!SEVERAL_TOKENS.test(hidden)) return masked.slice(start, end);
    return hidden.replace(TOKEN, (token) => (WORDS.test(token) ? token : starred(token)));
  });
}

/** The spans are in order, and apart. */
function replaced(text: string, spans: readonly Span[], replacement: (span: Span) => string): string {
  let result = '';
  for (const span of spans) result += text.slice(result.length, span.start) + replacement(span);
  return result + text.slice(result.length);
}
