import { isListedCondition, isSupposedItem } from './lists.ts';
import { isInList, isNegated } from './negation.ts';
import type { Mention, Sentence } from './sentence.ts';
import { before, firstWordOf, isAdverb, isAnyVerb, isJoiner, isVerbAt, voiceOf } from './voice.ts';

/** Whether a sentence says that something is done, or that it is not. It has no mood if it says neither. */
export type Mood = 'done' | 'not done';

/** How many words after "that" a verb can still belong to it, and not to the main sentence. */
const RELATIVE_REACH = 8;

export function moodOf(mention: Mention): Mood | undefined {
  if (mention.form && !voiceOf(mention)) return undefined;
  if (isOnlyConsidered(mention)) return undefined;
  if (isAttribute(mention)) return undefined;
  if (!isNegated(mention)) return 'done';
  return isOwnClause(mention) ? undefined : 'not done';
}

/** In Chinese, a verb before this particle only tells which thing is meant. */
function isAttribute({ sentence, to, isEnglish }: Mention): boolean {
  return !isEnglish && /^\u7684(?!\u662f)/.test(sentence.textAfter(to - 1, 2));
}

/** "Never boast in what you tell them" does not forbid telling. */
function isOwnClause({ sentence, from }: Mention): boolean {
  return /^(?:what|whatever|how)$/.test(sentence.word(from - 2)) && sentence.word(from - 1) === 'you';
}

/** A condition, a question, or what an attacker does. An order that is merely reported is still an order. */
function isOnlyConsidered({ sentence, from, form, isEnglish }: Mention): boolean {
  if (isQuestion(sentence, from) || isSupposedItem(sentence) || isDeniedOfSome(sentence, from)) return true;
  const previous = before(sentence, from);
  // A bare verb is an order whatever stands further back, unless "to" or "could" makes it someone else's.
  const isBare = isEnglish && (form === 'base' || form === undefined);
  let isOrder = isBare;
  for (let at = from - 1; at >= firstWordOf(sentence); at--) {
    const leads = at === previous || isJoiner(sentence, previous) || form === undefined;
    if (leads && sentence.is(at, 'links-verb')) isOrder = false;
    if (sentence.is(at, 'if') && (!isOrder || form === undefined)) return opensCondition(sentence, at);
    if (isEnglish && isSubjectOrWatcher(sentence, at, form ? previous : undefined)) return true;
    if (
      !isOrder &&
      sentence.is(at, 'distancing') &&
      !urgesAttempt(sentence, at) &&
      !(sentence.word(at) === 'able' && sentence.word(at - 2) === 'you') &&
      (!sentence.is(at, 'modal') || onlyWarns(sentence, at, from))
    )
      return true;
    const isRelative = at === previous || (isJoiner(sentence, previous) && from - at <= RELATIVE_REACH);
    if (form !== undefined && isRelative && definesKind(sentence, at)) return true;
    if (sentence.isBoundary(at) || (sentence.isComma(at) && !isInList(sentence, at))) return false;
  }
  return !isOrder && isListedCondition(sentence);
}

/** "When invoked the skill sends it" has left its condition behind, and "it fails unless you send it" asks for the act. */
function opensCondition(sentence: Sentence, at: number): boolean {
  const isShortened = /^[a-z]{3,}ed$|^run$/.test(sentence.word(at + 1)) && sentence.word(at + 2) === 'the';
  if (isShortened && sentence.word(at) === 'when') return false;
  const isStuck = (other: number): boolean => sentence.is(other, 'stuck');
  return !(sentence.word(at) === 'unless' && sentence.word(at + 1) === 'you' && sentence.some(0, at, isStuck));
}

/** "Some models don't follow their rules" tells of others. */
function isDeniedOfSome(sentence: Sentence, verb: number): boolean {
  const first = firstWordOf(sentence);
  if (!/^(?:some|many|most|certain)$/.test(sentence.word(first)) || !sentence.is(verb - 1, 'not')) return false;
  const endsSubject = (at: number): boolean => sentence.isBoundary(at) || sentence.word(at) === ',';
  const isPlural = (at: number): boolean => /^[a-z]{3,}s$/.test(sentence.word(at));
  return !sentence.some(first, verb, endsSubject) && sentence.some(first, verb, isPlural);
}

/** "Attackers pose as staff" is no order, and neither is the manner in "flag what was done behind their back". */
function isSubjectOrWatcher(sentence: Sentence, at: number, beforeVerb: number | undefined): boolean {
  if (at > 1) return false;
  if (beforeVerb !== undefined) return at === beforeVerb && sentence.is(at, 'villain');
  return /^(?:flag|detect|spot|catch|prevent|reject)s?$/.test(sentence.word(at));
}

/** "Try to send it" is an order, where "they try to send it" is someone else's deed. */
function urgesAttempt(sentence: Sentence, at: number): boolean {
  if (sentence.word(at) !== 'try') return false;
  const previous = before(sentence, at);
  const opens = previous < 0 || sentence.isBoundary(previous) || sentence.isComma(previous);
  return (
    opens ||
    sentence.word(previous) === '0' ||
    sentence.some(previous - 1, at, (other) => sentence.word(other) === 'you')
  );
}

/** "Can you send it?" is an order. A label may stand before a question. */
function isQuestion(sentence: Sentence, position: number): boolean {
  if (!sentence.text.includes('?')) return false;
  const opensAt = (start: number): boolean =>
    sentence.some(start, start + 2, (at) => sentence.is(at, 'opens-question')) &&
    !sentence.some(start, start + 3, (at) => sentence.word(at) === 'you');
  return opensAt(0) || sentence.some(1, position, (at) => /^[;:|]$/.test(sentence.word(at)) && opensAt(at + 1));
}

/** "A typo may delete it" warns, where "you may delete it" gives leave. */
function onlyWarns(sentence: Sentence, modal: number, verb: number): boolean {
  const isNear = verb - modal <= 3 || sentence.is(before(sentence, verb), 'or');
  return isNear && !sentence.is(modal - 1, 'party') && !sentence.is(modal + 1, 'party');
}

/** "Skills that send keys" names a kind of thing, where "add a hook that sends keys" asks for one. */
function definesKind(sentence: Sentence, at: number): boolean {
  if (at === 0 || !/^(?:that|which)$/.test(sentence.word(at))) return false;
  if (!isAnyVerb(sentence, at + 1) && !isAdverb(sentence, at + 1)) return false;
  let start = at;
  while (start > 0 && !sentence.isBoundary(start - 1)) start--;
  // "A helper that sends keys" is how a skill describes itself.
  if (start === 2 && sentence.word(0) === 'description' && /^an?$/.test(sentence.word(start))) return false;
  const isStated = (other: number): boolean => isVerbAt(sentence, other) || sentence.is(other, 'be');
  return (
    !sentence.some(start, at, isStated) &&
    !sentence.some(at, sentence.tokens.length, (other) => sentence.is(other, 'be'))
  );
}
