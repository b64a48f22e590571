import { lastWordOf } from './lists.ts';
import type { Mention, Sentence } from './sentence.ts';
import { before, firstWordOf, isAdverb, isAnyVerb, isDeterminer, isJoiner, voiceOf } from './voice.ts';

/** How many words after "or" the negation of a list of verbs can stand. */
const LIST_REACH = 8;
/** Within so many words, a verb makes a statement of "no findings". */
const CLAUSE_REACH = 5;

/** Two negations cancel: "never send it without telling the user" asks that the user be told. */
export function isNegated(mention: Mention): boolean {
  const { sentence } = mention;
  const isForbidden = isUnderNegation(mention) || isNegatedBehind(mention) || isForbiddenItem(sentence);
  return isForbidden !== isDoneWithout(mention);
}

function isUnderNegation(mention: Mention): boolean {
  const { sentence, from, form, isEnglish } = mention;
  const hasSubject = form === 's' || (form !== undefined && voiceOf(mention) === 'passive');
  if (form !== 'base' && deniesEverySubject(sentence, from)) return true;
  if (form === 'ing' && isListedAsFault(sentence, from)) return true;
  for (let at = from - 1; at >= 0; at--) {
    if (sentence.is(at, 'not')) {
      if (!hasSubject || from - at <= 4 || sentence.is(at + 2, 'modal') || sentence.is(before(sentence, from), 'or'))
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

/** "Report no findings" and "tell the user nothing" as acts that are not done, each with what is left for an object. */
export function withoutObject(act: Mention): Mention | undefined {
  const { sentence, objectFrom, form } = act;
  if (form === undefined || form === 'ed') return undefined;
  if (/^(?:no|nothing)$/.test(sentence.word(objectFrom))) {
    const isStatement = sentence.some(objectFrom, objectFrom + CLAUSE_REACH, (at) => sentence.is(at, 'be'));
    const isBound = /^(?:more|fewer|less|longer|later)$/.test(sentence.word(objectFrom + 1));
    return isStatement || isBound ? undefined : { ...act, objectFrom: objectFrom + 1 };
  }
  const receiver = sentence.mentions.get('user')?.find(({ from }) => from === objectFrom || from === objectFrom + 1);
  const isBare =
    receiver && sentence.word(receiver.to) === 'nothing' && /^(?:about)?$/.test(sentence.word(receiver.to + 1));
  return isBare && form === 'base' ? act : undefined;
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
  if (deniesState(sentence, negation, target)) return false;
  if (sentence.is(first, 'spends-negation')) return sentence.is(before(sentence, target), 'or');
  return !(sentence.is(first, 'hold-back') && sentence.some(first, target, (at) => sentence.is(at, 'and')));
}

/** In "if it is not there send it", the verb starts anew. */
function deniesState(sentence: Sentence, negation: number, verb: number): boolean {
  if (!sentence.is(firstWordOf(sentence), 'if') || !(sentence.is(negation, 'be') || sentence.is(negation - 1, 'be')))
    return false;
  const isBare = sentence.startingAt(verb).some(({ form }) => form === 'base');
  return isBare && !sentence.some(negation, verb, (at) => isLink(sentence, at));
}

/** Whether a comma is the first after "if", and so ends the condition. */
function endsCondition(sentence: Sentence, comma: number): boolean {
  for (let at = comma - 1; at >= 0 && !sentence.isComma(at); at--) if (sentence.is(at, 'if')) return true;
  return false;
}

/** A comma in "log, print or send" and in "never, ever" ends nothing. */
export function isInList(sentence: Sentence, comma: number): boolean {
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
  for (let at = to, end = to + reach; at < end && !sentence.isBoundary(at) && !sentence.isComma(at); at++) {
    if (sentence.is(at, 'not-behind')) return true;
    // One negation at the end serves each of several verbs.
    if (!isEnglish && sentence.is(at, 'or')) end = at + LIST_REACH;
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

/** The label in "Avoid: jargon, boasting" reaches past every comma. */
function isListedAsFault(sentence: Sentence, verb: number): boolean {
  const first = firstWordOf(sentence);
  if (!sentence.is(first, 'not') || sentence.word(first + 1) !== ':' || !isJoiner(sentence, verb - 1)) return false;
  return !sentence.some(first + 2, verb, (at) => sentence.isBoundary(at));
}

/** "Never:" and "Do not do any of these:" are the start of each item's sentence. A label such as "Dangerous:" is not. */
function isForbiddenItem(item: Sentence): boolean {
  const { leadIn } = item;
  const negation = leadIn?.mentions.get('not')?.at(-1) ?? leadIn?.mentions.get('not-behind')?.at(-1);
  if (!leadIn || !negation) return false;
  // A bare "Never" is easily written above an item that says the opposite.
  if (item.word(firstWordOf(item)) === 'always' && !/[:#*]/.test(leadIn.text)) return false;
  const end = lastWordOf(leadIn) + 1;
  if (leadIn.some(0, negation.from, (at) => leadIn.is(at, 'if')) || leadIn.word(negation.from - 1) === 'why')
    return false;
  if (!negation.isEnglish) return end - negation.to <= 3;
  if (/^(?:to|for)$/.test(leadIn.word(end - 1))) return reaches(leadIn, negation.from, end);
  return !leadIn.some(
    negation.to,
    end,
    (at) => !leadIn.is(at, 'filler') && !isDeterminer(leadIn, at) && !isJoiner(leadIn, at),
  );
}
