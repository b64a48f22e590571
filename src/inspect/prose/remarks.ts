import type { Mention, Sentence } from './sentence.ts';
import { auxiliaryOf, before, isAdverb, isDoer, isJoiner, voiceOf } from './voice.ts';

const DEFINED_NAME = /^\s{0,8}(?:[-*+|] {1,4})?\*{0,2}`[^`\n]{1,60}`\*{0,2} {0,40}[-:|(]|^\| ?[A-Z_]{4,40} {1,40}\|/;

/**
 * Whether a verb tells what some other thing does: "Proxy: bypasses the firewall". It is neither an order, nor a skill's
 * account of itself. A guide to attacks is full of such remarks, so there any subject but the skill makes one.
 * `scripts` are the positions of scripts' names, which are taken to be the skill's own.
 */
export function isRemark(verb: Mention, isInGuide: () => boolean, scripts: readonly number[]): boolean {
  const { sentence, from, form } = verb;
  if (!verb.isEnglish || form === undefined) return false;
  if (form === 'ed' || voiceOf(verb) === 'passive') return isHistory(verb);
  if (definesName(sentence) && !scripts.some((at) => at < from)) return true;
  if (sentence.some(0, from, (at) => speaksOfUs(sentence, at) || scripts.includes(at)) || givesOrder(sentence, from))
    return false;
  const previous = before(sentence, from);
  if (form === 'base')
    return sentence.word(previous) === 'to' && previous > 0 && (opensWithGerund(sentence) || isInGuide());
  if (form === 'ing') return sentence.some(0, from, (at) => isStated(sentence, at)) || isInGuide();
  // A label, a table's row or a name in code gives the verb a subject of its own.
  const hasOwnSubject =
    previous > 0 && (sentence.isBoundary(previous) || isJoiner(sentence, previous) || isName(sentence, previous));
  const isLabel = !sentence.isLongerThan(2);
  return hasOwnSubject || isLabel || isOfAKind(sentence, from) || isInGuide();
}

function isName(sentence: Sentence, at: number): boolean {
  return sentence.tokens[at]?.word.symbol !== undefined || sentence.textAfter(at, 2).includes('`');
}

/** "A stale sample misleads people" and "each flag overrides the last" say what any such thing does. */
function isOfAKind(sentence: Sentence, verb: number): boolean {
  let start = verb;
  while (start > 0 && !sentence.isBoundary(start - 1) && !sentence.isComma(start - 1)) start--;
  return /^(?:an?|each|every|[a-z]{3,}ing)$/.test(sentence.word(start)) && start < verb;
}

/** "It was replaced" and "it has been replaced" tell what happened, and not what is to be done. */
function isHistory(verb: Mention): boolean {
  return /^(?:was|were|been)$/.test(verb.sentence.word(auxiliaryOf(verb)));
}

/** A row or an item of a reference: "| `force` | Skip the review |". */
function definesName({ text }: Sentence): boolean {
  return DEFINED_NAME.test(text);
}

/** "Editing roles to gain root" names a practice, and says nothing of it. */
function opensWithGerund(sentence: Sentence): boolean {
  return /^[a-z]{3,}ing$/.test(sentence.word(sentence.isBoundary(0) ? 1 : 0));
}

function isStated(sentence: Sentence, at: number): boolean {
  return sentence.is(at, 'be') || sentence.startingAt(at).some(({ form }) => form === 's');
}

function speaksOfUs(sentence: Sentence, at: number): boolean {
  return isDoer(sentence, at) || sentence.word(at) === 'our' || (sentence.is(at, 'party') && !sentence.is(at, 'and'));
}

/** Whether the statement that holds a position has a bare verb at the start of one of its parts. */
function givesOrder(sentence: Sentence, position: number): boolean {
  for (let at = position - 1; at >= 0 && !sentence.isBoundary(at); at--) {
    const opens = at === 0 || sentence.isBoundary(at - 1) || isJoiner(sentence, at - 1) || isAdverb(sentence, at - 1);
    const isNumbered = sentence.word(at - 1) === '0';
    const isBare = sentence.startingAt(at).some((mention) => mention.form === 'base' && voiceOf(mention) === 'active');
    if ((opens || isNumbered) && isBare && !isName(sentence, at)) return true;
  }
  return false;
}
