import type { Mention } from './sentence.ts';
import { isFunctionWord } from './tokens.ts';
import { isAdverb, isDeterminer } from './voice.ts';

const FOLLOWS_NOUN =
  /^(?:where|who|whom|whose|onto|upon|behind|beside|along|alongside|near|per|despite|ahead|only|aloud|overnight|forever|outside|\w+where|nobody|nothing|belonging|containing|named|called|needs|goes|ends|reaches|stays|remains)$/;

const NOT_NOUNS = new Set([
  'earlier',
  'holder',
  'preposition',
  'determiner',
  'be',
  'modal',
  'without',
  'not',
  'if',
  'including',
  'pronoun',
]);

/** "The password reset link" is no password, though "the password file" is. */
export function describesNextWord({ sentence, from, to, isEnglish }: Mention): boolean {
  const [last, next] = [sentence.tokens[to - 1], sentence.tokens[to]];
  if (!isEnglish || !last || !next || last.word.symbol || last.word.text !== last.word.singular) return false;
  if (isDeterminer(sentence, to - 1) || FOLLOWS_NOUN.test(next.word.text)) return false;
  // "A clause assigning all rights" is a clause.
  if (next.word.text.endsWith('ing') && isDeterminer(sentence, to + 1)) return false;
  if (!/^[a-z]{3,}$/.test(next.word.text) || /(?:ed|ly)$/.test(next.word.text)) return false;
  if (!/^[ -]?$/.test(sentence.text.slice(last.end - sentence.span.start, next.start - sentence.span.start)))
    return false;
  if (to - from > 1) return sentence.is(to, 'attribute');
  const isGrammar = isFunctionWord(next.word) || sentence.isBoundary(to) || isAdverb(sentence, to);
  const opensPhrase = sentence.startingAt(to).some(({ name, form }) => form === 'ed' || NOT_NOUNS.has(name));
  return !isGrammar && !opensPhrase;
}
