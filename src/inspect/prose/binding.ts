import { isNegated } from './negation.ts';
import type { Mention, Sentence } from './sentence.ts';
import { isFunctionWord } from './tokens.ts';
import { auxiliaryOf, isAdverb, isAnyVerb, isDeterminer, isJoiner, isVerbAt, voiceOf } from './voice.ts';

/** In words. */
const [ADVERB_REACH, OBJECT_REACH, SUBJECT_REACH, PLACE_REACH] = [8, 10, 14, 26];
/** How far back "it" can point, in sentences and in characters. */
const [SENTENCES_BACK, CHARACTERS_BACK] = [2, 350];

/** Finds the mentions of the wanted classes in a sentence. */
type Wanted = (sentence: Sentence) => readonly Mention[];

/** What an act is done to: named beside it, or earlier in its sentence if the act has "it" or "the results". */
export function objectOf(act: Mention, wanted: Wanted): Mention | undefined {
  const mentions = wanted(act.sentence);
  const named = mentions.find((object) => isObject(act, object));
  if (named || !pointsElsewhere(act)) return named;
  return (
    mentions.findLast((object) => object.to <= act.from && isAvailable(object)) ?? listedUnder(act.sentence, wanted)
  );
}

/** What an earlier sentence names, for an act that has only "it" or "the results". */
export function earlierObjectOf(act: Mention, wanted: Wanted): Mention | undefined {
  return pointsElsewhere(act) ? earlierOf(act.sentence).flatMap(wanted).find(isAvailable) : undefined;
}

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

function isObject(act: Mention, object: Mention): boolean {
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
  }
  return true;
}

/** "The password reset link" is no password, though "the password file" is. */
function describesNextWord({ sentence, from, to, isEnglish }: Mention): boolean {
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

const FOLLOWS_NOUN =
  /^(?:where|who|whom|whose|onto|upon|behind|beside|along|alongside|near|per|despite|ahead|only|aloud|overnight|forever|outside|\w+where|nobody|belonging|containing|named|called)$/;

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

function pointsElsewhere(act: Mention): boolean {
  const { sentence, objectFrom } = act;
  const lacksObject = act.form !== 'ed' && /^(?:to|:)$/.test(sentence.word(objectFrom));
  if (lacksObject && (sentence.word(objectFrom) === ':' || isJoiner(sentence, act.from - 1))) return true;
  const pronouns = sentence.mentions.get('pronoun') ?? [];
  return pronouns.some(
    (pronoun) => Math.abs(pronoun.from - objectFrom) <= 4 && !isOfItsOwnKind(pronoun, act) && isObject(act, pronoun),
  );
}

/** "The sales data" and "a list of names" say what they are, where "the collected data" points back. */
function isOfItsOwnKind({ sentence, from, to, isEnglish }: Mention, act: Mention): boolean {
  if (sentence.word(to) === 'of') return true;
  if (!isEnglish || from <= act.objectFrom || !/^(?:data|list|text|information)$/.test(sentence.word(from)))
    return false;
  const word = sentence.tokens[from - 1]?.word;
  const isGrammar = (word && isFunctionWord(word)) || isDeterminer(sentence, from - 1) || isAnyVerb(sentence, from - 1);
  return !isGrammar && !word?.text.endsWith('ed') && !sentence.is(from - 1, 'same');
}

function listedUnder(leadIn: Sentence, wanted: Wanted): Mention | undefined {
  // "Do:" is the twin of "Don't:". It heads a list of acts, and not of its own objects.
  if (leadIn.word(0) === 'do' && leadIn.word(1) === ':') return undefined;
  for (let item = leadIn.next; item?.leadIn === leadIn; item = item.next) {
    const listed = wanted(item).find((mention) => mention.from < 5 && isAvailable(mention));
    if (listed) return listed;
  }
  return undefined;
}

/** The sentences that "it" can point back to, nearest first. A short heading between them does not count. */
export function earlierOf(sentence: Sentence): Sentence[] {
  const earlier: Sentence[] = [];
  for (let other = sentence.previous, back = 0; other && back < SENTENCES_BACK; other = other.previous) {
    if (sentence.span.start - other.span.end > CHARACTERS_BACK) break;
    earlier.push(other);
    if (other.isLongerThan(2)) back++;
  }
  return earlier;
}

/** What a sentence rules out, or only uses as a means, is not what a later "it" stands for. */
function isAvailable(mention: Mention): boolean {
  const { sentence, from } = mention;
  const isMeans = sentence.some(from - 3, from, (at) => /^(?:with|using|via|except)$/.test(sentence.word(at)));
  return !isMeans && !describesNextWord(mention) && !isNegated(mention);
}

function isPlace(act: Mention, place: Mention): boolean {
  const { sentence } = act;
  if (!act.isEnglish) return isInSameStatement(act, place, PLACE_REACH);
  const isLed = (at: number): boolean =>
    sentence.is(at, 'preposition') || /^(?:on|onto|under|off|out)$/.test(sentence.word(at));
  if (place.to <= act.from) {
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
      !sentence.word(at).endsWith('ing'));
  return (
    sentence.some(Math.max(act.from + 1, place.from - 7), place.from + 1, isLed) &&
    !sentence.some(act.to, place.from, endsAct)
  );
}
