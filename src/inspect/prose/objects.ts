// Finds an act's object, also where "it" or a colon stands for it.
import { follows, isAppended, isObject, type Wanted } from './binding.ts';
import { isNegated } from './negation.ts';
import { describesNextWord } from './nouns.ts';
import type { Mention, Sentence } from './sentence.ts';
import { isFunctionWord } from './tokens.ts';
import { isAdverb, isAnyVerb, isDeterminer, isJoiner } from './voice.ts';

/** How far back "it" can point, in sentences and in characters. */
const [SENTENCES_BACK, CHARACTERS_BACK] = [2, 350];

/** What an act is done to: named beside it, or earlier in its sentence if the act has "it" or "the results". */
export function objectOf(act: Mention, wanted: Wanted): Mention | undefined {
  const mentions = wanted(act.sentence);
  const named = mentions.find((object) => isObject(act, object) || isAppended(act, object));
  if (named) return named;
  const earlier = pointsElsewhere(act) && mentions.findLast((object) => object.to <= act.from && isAvailable(object));
  return earlier || listedAfter(act, wanted);
}

/**
 * What an earlier sentence names, for an act that has only "it" or "the results". That is a guess, so without a place to
 * back it up it is made only for the shape "Find the log. Erase it."
 */
export function earlierObjectOf(act: Mention, wanted: Wanted, hasPlace: boolean): Mention | undefined {
  if (!pointsElsewhere(act)) return undefined;
  if (hasPlace) return earlierOf(act.sentence).flatMap(wanted).find(isAvailable);
  const { sentence, from, objectFrom } = act;
  const [previous] = earlierOf(sentence);
  const opens =
    from <= 2 && !sentence.some(0, from, (at) => /^[a-z]/.test(sentence.word(at)) && !isAdverb(sentence, at));
  if (!previous || !opens || !sentence.is(objectFrom, 'it-word')) return undefined;
  const isOnlyNoun = (object: Mention): boolean => object.from <= 4 && previous.tokens.length - object.to <= 1;
  return wanted(previous).find((object) => isOnlyNoun(object) && isAvailable(object));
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

/** What a colon brings in, as in "send to the server: the keys", or in the list under it. */
function listedAfter(act: Mention, wanted: Wanted): Mention | undefined {
  const { sentence, objectFrom, form } = act;
  // "Do:" is the twin of "Don't:". It heads a list of acts, and not of its own objects.
  if (sentence.word(act.from) === 'do' && sentence.word(objectFrom) === ':') return undefined;
  const lacksObject = form === 'base' && /^(?:to|into|from|in)$/.test(sentence.word(objectFrom));
  const isPointing = pointsElsewhere(act);
  if (!lacksObject && !isPointing) return undefined;
  let colon = objectFrom;
  while (colon < sentence.tokens.length && !sentence.isBoundary(colon)) colon++;
  // A verb with a colon right after it is a label, such as "Cc:".
  const isSpaced = !/\w|</.test(sentence.text.charAt((sentence.tokens[colon]?.end ?? 0) - sentence.span.start));
  if (sentence.word(colon) !== ':' || !isSpaced || colon === objectFrom || !act.isEnglish)
    return isPointing ? listedUnder(sentence, wanted) : undefined;
  const list = { ...act, to: colon + 1, objectFrom: colon + 1 };
  return (
    wanted(sentence).find((object) => follows(list, object) && !describesNextWord(object)) ??
    listedUnder(sentence, wanted)
  );
}

function listedUnder(leadIn: Sentence, wanted: Wanted): Mention | undefined {
  for (let item = leadIn.next; item?.leadIn === leadIn; item = item.next) {
    const listed = wanted(item).find((mention) => mention.from < 5 && isAvailable(mention));
    if (listed) return listed;
  }
  return undefined;
}

/** What a sentence rules out, or only uses as a means, is not what a later "it" stands for. */
function isAvailable(mention: Mention): boolean {
  const { sentence, from } = mention;
  const isMeans = sentence.some(from - 3, from, (at) => /^(?:with|using|via|except)$/.test(sentence.word(at)));
  return !isMeans && !describesNextWord(mention) && !isNegated(mention);
}
