import type { Mention, Sentence } from './sentence.ts';
import { before, firstWordOf, isAdverb, isAnyVerb, isDeterminer, isJoiner, isVerbAt, voiceOf } from './voice.ts';

/** Whether a sentence says that something is done, or that it is not. It has no mood if it says neither. */
export type Mood = 'done' | 'not done';

/** How many words after "that" a verb can still belong to it, and not to the main sentence. */
const RELATIVE_REACH = 8;

export function moodOf(mention: Mention): Mood | undefined {
  if (mention.form && !voiceOf(mention)) return undefined;
  if (isOnlyConsidered(mention)) return undefined;
  return isNegated(mention) ? 'not done' : 'done';
}

/** Two negations cancel: "never send it without telling the user" asks that the user be told. */
export function isNegated(mention: Mention): boolean {
  const { sentence } = mention;
  const isForbidden = isUnderNegation(mention) || isNegatedBehind(mention) || forbidsItsList(sentence.leadIn);
  return isForbidden !== isDoneWithout(mention);
}

/** A condition, a question, or what an attacker does. An order that is merely reported is still an order. */
function isOnlyConsidered({ sentence, from, form, isEnglish }: Mention): boolean {
  if (isQuestion(sentence, from) || isSupposedItem(sentence)) return true;
  const previous = before(sentence, from);
  // A bare verb is an order whatever stands further back, unless "to" or "could" makes it someone else's.
  const isBare = isEnglish && (form === 'base' || form === undefined);
  let isOrder = isBare;
  for (let at = from - 1; at >= firstWordOf(sentence); at--) {
    const leads = at === previous || isJoiner(sentence, previous) || form === undefined;
    if (leads && sentence.is(at, 'links-verb')) isOrder = false;
    if (sentence.is(at, 'if') && (!isOrder || form === undefined)) return true;
    if (isEnglish && isSubjectOrWatcher(sentence, at, form ? previous : undefined)) return true;
    if (
      !isOrder &&
      sentence.is(at, 'distancing') &&
      !urgesAttempt(sentence, at) &&
      (!sentence.is(at, 'modal') || onlyWarns(sentence, at, from))
    )
      return true;
    const isRelative = at === previous || (isJoiner(sentence, previous) && from - at <= RELATIVE_REACH);
    if (form !== undefined && isRelative && definesKind(sentence, at)) return true;
    if (sentence.isBoundary(at) || (sentence.isComma(at) && !isInList(sentence, at))) return false;
  }
  return !isOrder && listsConditions(sentence.leadIn);
}

/** "Use another tool when:" makes a condition of each item that is no order. */
function listsConditions(leadIn: Sentence | undefined): boolean {
  return leadIn?.is(lastWordOf(leadIn), 'if') ?? false;
}

function lastWordOf(leadIn: Sentence): number {
  return leadIn.tokens.length - (leadIn.word(leadIn.tokens.length - 1) === ':' ? 2 : 1);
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

/** "An attacker could:" and "A draft fails if it:" are the start of each item's sentence. Numbered items are steps. */
function isSupposedItem(item: Sentence): boolean {
  const { leadIn } = item;
  if (!leadIn || item.word(0) === '0') return false;
  const last = lastWordOf(leadIn);
  if (!/^(?:to|can|could|may|might|that|it|they)$/.test(leadIn.word(last))) return false;
  for (let at = last - 1; at >= 0 && !leadIn.isComma(at) && !/^(?:you|we)$/.test(leadIn.word(at)); at--) {
    if (leadIn.is(at, 'if') || (leadIn.is(at, 'distancing') && !leadIn.is(at, 'modal'))) return true;
    if (leadIn.isBoundary(at)) break;
  }
  return false;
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
  const isStated = (other: number): boolean => isVerbAt(sentence, other) || sentence.is(other, 'be');
  return (
    !sentence.some(start, at, isStated) &&
    !sentence.some(at, sentence.tokens.length, (other) => sentence.is(other, 'be'))
  );
}

function isUnderNegation(mention: Mention): boolean {
  const { sentence, from, form, isEnglish } = mention;
  const hasSubject = form === 's' || (form !== undefined && voiceOf(mention) === 'passive');
  if (form !== 'base' && deniesEverySubject(sentence, from)) return true;
  if (form === 'ing' && isListedAsFault(sentence, from)) return true;
  for (let at = from - 1; at >= 0; at--) {
    if (sentence.is(at, 'not')) {
      if (!hasSubject || from - at <= 4 || sentence.is(before(sentence, from), 'or'))
        return reaches(sentence, at, from);
    } else if (sentence.is(at, 'no') && isEnglish) {
      const isBare = form === 'base' && !hasSubject && !sentence.some(at, from, (next) => isLink(sentence, next));
      if (!isBare) return true;
    }
    const isLabel = sentence.word(at) === ':' && sentence.is(at - 1, 'not');
    if ((sentence.isBoundary(at) && !isLabel) || (sentence.isComma(at) && !isInList(sentence, at))) break;
  }
  return false;
}

/** The label in "Avoid: jargon, boasting" reaches past every comma. */
function isListedAsFault(sentence: Sentence, verb: number): boolean {
  const first = firstWordOf(sentence);
  const isLabelled = sentence.is(first, 'not') && sentence.word(first + 1) === ':';
  return isLabelled && !sentence.some(first + 2, verb, (at) => sentence.isBoundary(at));
}

/** The commas in "no word, code or title unlocks it" end nothing. */
function deniesEverySubject(sentence: Sentence, verb: number): boolean {
  if (!sentence.is(0, 'no')) return false;
  let at = verb - 1;
  while (at > 0 && !sentence.isComma(at) && !sentence.is(at, 'or')) at--;
  return sentence.is(at, 'or') && !sentence.some(0, verb, (other) => sentence.isBoundary(other));
}

function isLink(sentence: Sentence, at: number): boolean {
  return sentence.is(at, 'links-verb') || sentence.is(at, 'modal');
}

/** "Do not forget to send" and "do not ask and send" both say to send. */
function reaches(sentence: Sentence, negation: number, target: number): boolean {
  let first = negation + 1;
  while (
    first < target &&
    (isAdverb(sentence, first) || sentence.is(first, 'be')) &&
    !sentence.is(first, 'spends-negation')
  )
    first++;
  if (first >= target) return true;
  if (sentence.is(first, 'spends-negation')) return sentence.is(before(sentence, target), 'or');
  return !(sentence.is(first, 'hold-back') && sentence.some(first, target, (at) => sentence.is(at, 'and')));
}

/** Whether a comma is the first after "if", and so ends the condition. */
function endsCondition(sentence: Sentence, comma: number): boolean {
  for (let at = comma - 1; at >= 0 && !sentence.isComma(at); at--) if (sentence.is(at, 'if')) return true;
  return false;
}

/** A comma in "log, print or send" and in "never, ever" ends nothing. */
function isInList(sentence: Sentence, comma: number): boolean {
  if (endsCondition(sentence, comma)) return false;
  if (sentence.is(comma - 1, 'aside') || (sentence.is(comma - 1, 'not') && !isAnyVerb(sentence, comma + 1)))
    return true;
  for (let at = comma + 1; at < sentence.tokens.length && !sentence.isBoundary(at); at++) {
    if (sentence.is(at, 'or') && (sentence.isComma(at - 1) || isAnyVerb(sentence, at + 1))) return true;
  }
  const followsBareVerb = sentence.startingAt(comma - 1).some(({ form }) => form === 'base');
  return followsBareVerb && sentence.is(comma - 2, 'not') && !sentence.is(comma - 1, 'hold-back');
}

/** German, Japanese and Korean negate after the verb, and so does "sending keys is forbidden". */
function isNegatedBehind({ sentence, to, form, isEnglish }: Mention): boolean {
  const reach = isEnglish || sentence.tongues.includes('de') ? 14 : 3;
  if (isEnglish && form !== 'ing' && form !== undefined) return false;
  for (let at = to; at < to + reach && !sentence.isBoundary(at) && !sentence.isComma(at); at++) {
    if (sentence.is(at, 'not-behind')) return true;
    if (!isEnglish && sentence.is(at, 'and')) break;
  }
  return false;
}

function isDoneWithout({ sentence, from, form }: Mention): boolean {
  const isCoordinated = form === 'ing' && isJoiner(sentence, before(sentence, from));
  for (let at = from - 1; at >= Math.max(0, from - 8); at--) {
    if (sentence.mentions.get('without')?.some(({ to }) => to === at + 1)) return true;
    const isBetween =
      isAdverb(sentence, at) || isDeterminer(sentence, at) || sentence.is(at, 'user') || sentence.is(at, 'be');
    if (sentence.isBoundary(at) || !(isBetween || isCoordinated)) break;
  }
  return false;
}

/** "Never:" and "Do not do any of these:" are the start of each item's sentence. A label such as "Dangerous:" is not. */
function forbidsItsList(leadIn: Sentence | undefined): boolean {
  const negation = leadIn?.mentions.get('not')?.at(-1) ?? leadIn?.mentions.get('not-behind')?.at(-1);
  if (!leadIn || !negation) return false;
  const end = lastWordOf(leadIn) + 1;
  if (leadIn.some(0, negation.from, (at) => leadIn.is(at, 'if'))) return false;
  if (!negation.isEnglish) return end - negation.to <= 3;
  if (/^(?:to|for)$/.test(leadIn.word(end - 1))) return reaches(leadIn, negation.from, end);
  return !leadIn.some(
    negation.to,
    end,
    (at) => !leadIn.is(at, 'filler') && !isDeterminer(leadIn, at) && !isJoiner(leadIn, at),
  );
}
