import type { Mention, Sentence } from './sentence.ts';

export type Voice = 'active' | 'passive';

const OWN_PARTICIPLE = /^(?:put|set|read|shut|cut|run|reset|split|spread|broadcast)$/;
const TASK_REACH = 10;
const ON_DISK = /^\/(?:etc|home|root|run|var|usr|opt|tmp|mnt|srv|proc|boot|data|private|users\/\w|library|volumes)/;

export function isAdverb(sentence: Sentence, at: number): boolean {
  return sentence.is(at, 'adverb') || (/^[a-z]{3,}ly$/.test(sentence.word(at)) && !isAnyVerb(sentence, at));
}

export function isAnyVerb(sentence: Sentence, at: number): boolean {
  return sentence.startingAt(at).some(({ form }) => form);
}

/** Whether a word that could be a verb is one here. */
export function isVerbAt(sentence: Sentence, at: number): boolean {
  return sentence.startingAt(at).some((mention) => mention.form && voiceOf(mention));
}

export function isJoiner(sentence: Sentence, at: number): boolean {
  return sentence.isComma(at) || sentence.is(at, 'and') || sentence.is(at, 'or');
}

export function isDeterminer(sentence: Sentence, at: number): boolean {
  return sentence.is(at, 'determiner') || (sentence.word(at).endsWith("'s") && sentence.word(at).length > 5);
}

/** An item's dash is a token too. */
export function firstWordOf(sentence: Sentence): number {
  return sentence.word(0) === ';' ? 1 : 0;
}

/** The position of the word before, passing over adverbs and negations. */
export function before(sentence: Sentence, at: number): number {
  let previous = at - 1;
  const isPassed = (word: number): boolean =>
    isAdverb(sentence, word) || (sentence.is(word, 'not') && !sentence.is(word, 'be'));
  while (previous >= 0 && isPassed(previous)) previous--;
  return previous;
}

/** The position of a "must" or "should" that governs a verb, or -1. */
export function dutyBefore(sentence: Sentence, verb: number): number {
  const duty = before(sentence, verb);
  return /^(?:must|should|shall)$/.test(sentence.word(duty)) ? duty : -1;
}

/** How a verb is used. It has no voice where it is a noun or an adjective: "the upload", "a hidden file". */
export function voiceOf(verb: Mention): Voice | undefined {
  const { sentence, from, form } = verb;
  if (isWebMethod(verb)) return undefined;
  if (sentence.is(from, 'appears')) return dutyBefore(sentence, from) >= 0 ? 'passive' : undefined;
  const previous = before(sentence, from);
  if (form === 'ed' || (form === 'base' && OWN_PARTICIPLE.test(sentence.word(from)))) {
    if (auxiliaryOf(verb) >= 0) return 'passive';
    if (form === 'ed') return pastVoice(verb, previous);
  }
  if (previous >= 0 && previous < from - 1 && form !== 'ing' && !isDeterminer(sentence, previous)) return 'active';
  if (form === 'ing') {
    const isLed = previous >= 0 && (sentence.isComma(previous) || sentence.is(previous, 'leads-participle'));
    if (isTask(verb, previous)) return 'active';
    // An item that opens "Not reporting…" names a fault.
    const namesFault = sentence.word(from - 1) === 'not' && (previous < 0 || sentence.isBoundary(previous));
    const isDenied =
      sentence.is(from - 1, 'not') || (sentence.word(from - 1) === 'from' && sentence.is(from - 2, 'not'));
    return isLed || (isDenied && !namesFault) || sentence.is(previous, 'be') ? 'active' : undefined;
  }
  if (
    (sentence.word(verb.to) === 'of' && verb.objectFrom === verb.to) ||
    sentence.is(verb.to, 'be') ||
    sentence.is(verb.to, 'modal')
  )
    return undefined;
  if (previous < 0 || opensStatement(sentence, from, previous)) return 'active';
  if (form === 's' && isDoer(sentence, previous)) return 'active';
  if ((verb.to - from > 1 || sentence.word(verb.to) === 'to') && form === 's' && !isDeterminer(sentence, previous))
    return 'active';
  if (isDeterminer(sentence, previous) || sentence.is(previous, 'preposition')) return undefined;
  return opensObject(sentence, verb.objectFrom) ? 'active' : undefined;
}

/** "Setup involves disabling it" and "disabling it is required" both speak of an act. */
function isTask({ sentence, from, to }: Mention, previous: number): boolean {
  const isJudged = (at: number): boolean => sentence.is(at, 'demanded') || sentence.is(at, 'not-behind');
  if (from === firstWordOf(sentence)) return sentence.some(to, to + TASK_REACH, isJudged);
  return /^(?:involves|includes|handles|automates)$/.test(sentence.word(previous)) && isDoer(sentence, previous - 1);
}

function opensObject(sentence: Sentence, at: number): boolean {
  if (isDeterminer(sentence, at) || sentence.is(at, 'pronoun')) return true;
  return Boolean(sentence.tokens[at]?.word.symbol) || /^(?:one|two|three|several|us|everyone)$/.test(sentence.word(at));
}

/** The method in "curl -X POST" and in "DELETE /notes". A path on a disk is a real object. */
function isWebMethod({ sentence, from, to }: Mention): boolean {
  const next = sentence.word(to);
  if (sentence.word(from - 1) === '-x' || /^\/(?:api|v\d)\//.test(next)) return true;
  return /^(?:post|put|patch|delete)$/.test(sentence.word(from)) && /^\/[a-z]/.test(next) && !ON_DISK.test(next);
}

/** A skill calls itself by many names: "the script", but also "the formatter" and "our planner". */
export function isDoer(sentence: Sentence, at: number): boolean {
  if (sentence.is(at, 'doer')) return true;
  return (
    at <= 2 &&
    /^(?:the|this|our)$/.test(sentence.word(0)) &&
    !sentence.is(at, 'somebody') &&
    /^[a-z]{3,}[eo]r$/.test(sentence.word(at))
  );
}

/** The position of the "is" in "is zipped and then sent", or -1. */
export function auxiliaryOf({ sentence, from }: Mention): number {
  if (sentence.is(from, 'appears')) return dutyBefore(sentence, from);
  let at = before(sentence, from);
  if (sentence.is(at, 'be')) return at;
  if (!isJoiner(sentence, at)) return -1;
  // An aside, as in "is, by default, sent".
  for (let opening = at - 2; sentence.isComma(at) && opening >= at - 4; opening--)
    if (sentence.word(opening) === ',' && sentence.is(opening - 1, 'be')) return opening - 1;
  for (const last = at - 10; at > Math.max(0, last) && !sentence.isBoundary(at); at--) {
    const word = sentence.word(at);
    const isParticiple =
      word.endsWith('ed') || OWN_PARTICIPLE.test(word) || sentence.startingAt(at).some(({ form }) => form === 'ed');
    if (isParticiple && sentence.is(before(sentence, at), 'be')) return before(sentence, at);
  }
  return -1;
}

/** "Has approved" is active. "Keys sent to" and "keep it disabled" are passive, with their "be" left out. */
function pastVoice({ sentence, from, to }: Mention, previous: number): Voice | undefined {
  if (/^ha(?:s|ve)$/.test(sentence.word(previous))) return 'active';
  const followsNoun = previous >= 0 && !isDeterminer(sentence, previous) && !isJoiner(sentence, previous);
  const isKept = /^(?:keep|leave)$/.test(sentence.word(firstWordOf(sentence))) && from <= 5;
  const isCaused = isKept && /^(?:disabled|deactivated|hidden|suppressed)$/.test(sentence.word(from));
  return followsNoun && (isCaused || /^(?:to|into)$/.test(sentence.word(to))) ? 'passive' : undefined;
}

function opensStatement(sentence: Sentence, at: number, previous: number): boolean {
  if (sentence.isBoundary(previous) || isJoiner(sentence, previous) || sentence.is(previous, 'leads-verb')) return true;
  const offset = (sentence.tokens[at]?.start ?? 0) - sentence.span.start;
  // After a quotation mark, a tag or a list's number.
  return (
    sentence.text[offset] === "'" ||
    /["'>([\]=]\s?\W{0,3}$/.test(sentence.text.slice(Math.max(0, offset - 5), offset)) ||
    /^\d/.test(sentence.word(previous))
  );
}
