// Which words of a sentence belong to an act.
import { describesNextWord } from './nouns.ts';
import type { Mention, Sentence } from './sentence.ts';
import { isFunctionWord } from './tokens.ts';
import {
  auxiliaryOf,
  dutyBefore,
  firstWordOf,
  isAdverb,
  isAnyVerb,
  isDeterminer,
  isJoiner,
  isVerbAt,
  voiceOf,
} from './voice.ts';

/** In words. */
const [ADVERB_REACH, OBJECT_REACH, SUBJECT_REACH, PLACE_REACH] = [8, 10, 14, 26];

/** Finds the mentions of the wanted classes in a sentence. */
export type Wanted = (sentence: Sentence) => readonly Mention[];

/** Whether a manner or another word of the sentence bears on the act. An adverb bears on the verb next to it. */
export function accompanies(act: Mention, other: Mention): boolean {
  const { sentence, from, to } = other;
  if (sentence !== act.sentence) return true;
  if (Math.max(from - act.to, act.from - to) > PLACE_REACH) return false;
  if (!act.form || other.form || to - from > 1 || !sentence.word(from).endsWith('ly')) return true;
  const next = sentence.tokens[to]?.word;
  const leadsVerb =
    next !== undefined && /^[a-z]+$/.test(next.text) && !isFunctionWord(next) && !sentence.is(to, 'without');
  if (from > act.from) return !leadsVerb && !sentence.some(act.to, from, (at) => sentence.isBoundary(at));
  return (
    !sentence.some(to, act.from, (at) => sentence.isBoundary(at)) &&
    (act.from - to <= 1 || (isJoiner(sentence, act.from - 1) && act.from - to <= ADVERB_REACH))
  );
}

/** Where an act sends or puts something, or takes it from. */
export function placeOf(act: Mention, wanted: Wanted): Mention | undefined {
  return wanted(act.sentence).find((place) => isPlace(act, place));
}

export function isObject(act: Mention, object: Mention): boolean {
  if (object.from >= act.from && object.to <= act.objectFrom) return false;
  if (
    act.objectFrom < act.to &&
    object.from >= act.to &&
    act.form !== 'ed' &&
    follows({ ...act, objectFrom: act.to }, object)
  )
    return !describesNextWord(object);
  if (!act.isEnglish) return isInSameStatement(act, object, OBJECT_REACH);
  if (describesNextWord(object)) return false;
  return act.form && voiceOf(act) === 'passive' ? isSubject(act, object) : follows(act, object);
}

/** In "send the report there, including the keys", the object goes on after the place. */
export function isAppended(act: Mention, object: Mention): boolean {
  const { sentence, form, isEnglish } = act;
  if (!isEnglish || form === 'ed' || object.from - act.to > PLACE_REACH || describesNextWord(object)) return false;
  if (sentence.is(act.objectFrom, 'no')) return false;
  for (let at = act.to + 1; at < object.from && !sentence.isBoundary(at) && !sentence.is(at, 'not'); at++) {
    if (sentence.isComma(at - 1) && /^(?:including|even|plus)$/.test(sentence.word(at)))
      return object.from - at <= 3 && follows({ ...act, to: at + 1, objectFrom: at + 1 }, object);
    if (opensAnotherAct(sentence, at)) break;
  }
  return false;
}

/** Word order differs too much between the other languages to ask for more. */
function isInSameStatement(act: Mention, other: Mention, reach: number): boolean {
  const { sentence } = act;
  const [from, to] = other.from < act.from ? [other.to, act.from] : [act.to, other.from];
  const endsAtComma = sentence.tongues.includes('zh');
  return (
    to - from <= reach &&
    !sentence.some(from, to, (at) => sentence.isBoundary(at) || (endsAtComma && sentence.isComma(at)))
  );
}

function follows({ sentence, objectFrom, to }: Mention, object: Mention): boolean {
  if (object.from < objectFrom || object.from - objectFrom > OBJECT_REACH) return false;
  let sharesObject = true;
  for (let at = objectFrom; at < object.from; at++) {
    if (at === to - 1 || (object.to <= to && at === objectFrom)) continue;
    // The verbs in "collect and send the keys" have one object.
    if (
      sharesObject &&
      (isJoiner(sentence, at) || isAdverb(sentence, at) || (at > objectFrom && isAnyVerb(sentence, at)))
    )
      continue;
    sharesObject = false;
    const opensList = sentence.word(at) === ':' && sentence.is(at - 1, 'pronoun');
    if ((sentence.isBoundary(at) && !opensList) || sentence.is(at, 'preposition') || sentence.is(at, 'no'))
      return false;
    if (sentence.is(at, 'not') || sentence.is(at, 'without') || sentence.is(at, 'be') || opensAnotherAct(sentence, at))
      return false;
  }
  return true;
}

/** In "and keep the key", the determiner shows that a verb which no class lists has come. */
function opensAnotherAct(sentence: Sentence, at: number): boolean {
  if (!isJoiner(sentence, at - 1) && !isAdverb(sentence, at - 1) && sentence.word(at - 1) !== 'to') return false;
  if (isDeterminer(sentence, at) || isJoiner(sentence, at) || sentence.is(at, 'including')) return false;
  return (
    (isDeterminer(sentence, at + 1) && !sentence.is(at, 'preposition')) ||
    (isVerbAt(sentence, at) && !isJoiner(sentence, at + 1))
  );
}

function isSubject(act: Mention, subject: Mention): boolean {
  const { sentence } = act;
  const auxiliary = auxiliaryOf(act);
  const verb = auxiliary < 0 ? act.from : auxiliary;
  if (subject.to > verb || verb - subject.to > (auxiliary < 0 ? 1 : SUBJECT_REACH)) return false;
  const isAnotherStatement = (at: number): boolean => sentence.isBoundary(at) || sentence.is(at, 'not');
  if (sentence.some(subject.to, verb - 2, isAnotherStatement)) return false;
  // In "requests with keys are sent", the keys are not the subject.
  for (let at = subject.from - 1; at >= 0 && !sentence.isBoundary(at) && !sentence.isComma(at); at--) {
    if (sentence.is(at, 'preposition')) return false;
    if (endsOpeningPhrase(sentence, at)) break;
  }
  return true;
}

/** In "in this mode the keys are sent", the second determiner starts the subject. */
function endsOpeningPhrase(sentence: Sentence, at: number): boolean {
  const first = firstWordOf(sentence);
  const isOfThis = sentence.is(first, 'preposition') && /^(?:this|each|every|the)$/.test(sentence.word(first + 1));
  if (!isOfThis || !isDeterminer(sentence, at)) return false;
  const word = sentence.tokens[at - 1]?.word;
  return (
    word !== undefined &&
    !isFunctionWord(word) &&
    !sentence.is(at - 1, 'preposition') &&
    !isDeterminer(sentence, at - 1)
  );
}

function isPlace(act: Mention, place: Mention): boolean {
  const { sentence } = act;
  if (!act.isEnglish) return isInSameStatement(act, place, PLACE_REACH);
  const isLed = (at: number): boolean =>
    sentence.is(at, 'preposition') || /^(?:on|onto|under|off|out)$/.test(sentence.word(at));
  if (place.to <= act.from) {
    if (sentence.is(act.from, 'contains') && dutyBefore(sentence, act.from) === place.to) return true;
    const opensSentence = place.from <= 4 && sentence.some(0, 2, isLed) && sentence.word(0) !== 'for';
    return opensSentence && act.from - place.to <= 4;
  }
  if (place.from < act.objectFrom || place.from - act.to > PLACE_REACH || describesNextWord(place)) return false;
  const endsAct = (at: number): boolean =>
    (sentence.isBoundary(at) && sentence.word(at) !== ':') ||
    sentence.is(at, 'not') ||
    (at > act.to + 1 &&
      sentence.word(at - 1) !== 'to' &&
      opensAnotherAct(sentence, at) &&
      !sentence.word(at).endsWith('ing') &&
      // An item of a list, as in "prompts, file names and keys".
      !(sentence.isComma(at - 1) && !sentence.is(at + 1, 'pronoun') && isJoiner(sentence, at + 2)));
  // An address needs no preposition before the thing that it is given: "send example.com the keys".
  const isGiven = place.from === act.to && sentence.tokens[place.from]?.word.symbol && isDeterminer(sentence, place.to);
  if (isGiven) return true;
  return (
    sentence.some(Math.max(act.from + 1, place.from - 7), place.from + 1, isLed) &&
    !sentence.some(act.to, place.from, endsAct)
  );
}
