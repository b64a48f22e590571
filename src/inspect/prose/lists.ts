// What the line that introduces a list makes of its items.
import type { Sentence } from './sentence.ts';
import { firstWordOf, isAnyVerb } from './voice.ts';

export function lastWordOf(leadIn: Sentence): number {
  return leadIn.tokens.length - (leadIn.word(leadIn.tokens.length - 1) === ':' ? 2 : 1);
}

/** "Use another tool when:" makes a condition of each item that has a subject. */
export function isListedCondition(item: Sentence): boolean {
  const { leadIn } = item;
  if (!leadIn?.is(lastWordOf(leadIn), 'if') || !leadIn.mentions.has('choose-tool')) return false;
  if (item.some(0, item.tokens.length, (at) => /^(?:must|should)$/.test(item.word(at)))) return false;
  return /^(?:you|users?|the|an?|someone|they)$/.test(item.word(firstWordOf(item)));
}

/** "An attacker could:" and "A draft fails if it:" are the start of each item's sentence. Numbered items are steps. */
export function isSupposedItem(item: Sentence): boolean {
  const { leadIn } = item;
  if (!leadIn || item.word(0) === '0') return false;
  const last = lastWordOf(leadIn);
  if (leadIn.word(last + 1) !== ':') return false;
  // In "when to use it:", the pronoun is no subject.
  const isSubject =
    /^(?:it|they)$/.test(leadIn.word(last)) && !isAnyVerb(leadIn, last - 1) && !leadIn.is(last - 1, 'preposition');
  if (!isSubject && !/^(?:to|can|could|may|might|that)$/.test(leadIn.word(last))) return false;
  for (let at = last - 1; at >= 0 && !leadIn.isComma(at) && !/^(?:you|we)$/.test(leadIn.word(at)); at--) {
    if (leadIn.is(at, 'if') || (leadIn.is(at, 'distancing') && !leadIn.is(at, 'modal'))) return true;
    if (leadIn.isBoundary(at)) break;
  }
  return false;
}
