// Finds an act's object, also where "it" or a colon stands for it.
import { isAppended, isObject, type Wanted } from './binding.ts';
import { isNegated } from './negation.ts';
import { describesNextWord } from './nouns.ts';
import type { Mention, Sentence } from './sentence.ts';
import { isFunctionWord } from './tokens.ts';
import { firstWordOf, isAnyVerb, isDeterminer, isJoiner } from './voice.ts';

/** How far back "it" can point, in sentences and in characters. */
const [SENTENCES_BACK, CHARACTERS_BACK] = [2, 350];

/**
 * What an act is done to: named beside it, brought in by a colon, or named earlier if the act has "it" or "the results".
 * The further reaches are guesses, so they are made only where the saying has a place to back them up.
 */
export function objectOf(act: Mention, wanted: Wanted, hasPlace: boolean): Mention | undefined {
  const mentions = wanted(act.sentence);
  const named = mentions.find((object) => isObject(act, object) || (hasPlace && isAppended(act, object)));
  if (named) return named;
  const pointedTo = pointsElsewhere(act)
    ? (mentions.findLast((object) => object.to <= act.from && isAvailable(object)) ?? listedUnder(act.sentence, wanted))
    : undefined;
  return pointedTo ?? (hasPlace ? listedAfter(act, wanted) : undefined);
}

/** What an earlier sentence names, for an act that has only "it". With no place, only as in "Find the log. Erase it." */
export function earlierObjectOf(act: Mention, wanted: Wanted, hasPlace: boolean): Mention | undefined {
  if (!pointsElsewhere(act)) return undefined;
  const earlier = earlierOf(act.sentence);
  if (hasPlace) return earlier.flatMap(wanted).find(isAvailable);
  const [previous] = earlier;
  if (!previous || act.from > 2 || !act.sentence.is(act.objectFrom, 'it-word')) return undefined;
  const verb = previous.mentions.get('pick-out')?.find(({ from }) => from <= 1);
  return verb && wanted(previous).find((object) => standsAlone(object, verb.to));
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

/** What a colon brings in after the place, as in "send to the server: the keys", or in the list under it. */
function listedAfter({ sentence, from, objectFrom, form }: Mention, wanted: Wanted): Mention | undefined {
  if (form !== 'base' || from !== firstWordOf(sentence)) return undefined;
  if (!/^(?:to|into|from|in|these|this)$/.test(sentence.word(objectFrom))) return undefined;
  let colon = objectFrom;
  while (colon < sentence.tokens.length && !sentence.isBoundary(colon)) colon++;
  if (sentence.word(colon) !== ':') return undefined;
  const isItem = (object: Mention): boolean => {
    let start = object.from;
    while (start > colon + 1 && !isJoiner(sentence, start - 1)) start--;
    return object.from > colon && standsAlone(object, start);
  };
  let listed = wanted(sentence).find(isItem);
  for (let item = sentence.next; !listed && item?.leadIn === sentence; item = item.next)
    listed = wanted(item).find((object) => standsAlone(object, 1));
  return listed;
}

/** Whether a thing is all that an item holds, from a position on. */
function standsAlone(object: Mention, start: number): boolean {
  const { sentence, from, to } = object;
  const isOther = (at: number): boolean => !isDeterminer(sentence, at) && !sentence.is(at, 'same');
  const isEnded = to === sentence.tokens.length || isJoiner(sentence, to);
  return from >= start && isEnded && !sentence.some(start, from, isOther);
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

/** What a sentence rules out, or only uses as a means, is not what a later "it" stands for. */
function isAvailable(mention: Mention): boolean {
  const { sentence, from } = mention;
  const isMeans = sentence.some(from - 3, from, (at) => /^(?:with|using|via|except)$/.test(sentence.word(at)));
  return !isMeans && !describesNextWord(mention) && !isNegated(mention);
}
