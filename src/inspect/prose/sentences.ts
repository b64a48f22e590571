import { covers } from '../../formats/sorted.ts';
import type { Span } from '../../model.ts';
import type { Text } from '../text/text.ts';
import { Sentence } from './sentence.ts';
import type { Tokeniser } from './tokens.ts';

/** What may follow the first character of a stop. A search is much faster when it starts with one class of characters. */
const STOPS = [
  // A line ends its sentence unless the next one reads as more of it. Looking back costs more, so it comes second.
  /(?<=\n)(?=[ \t>#/*]{0,24}(?:\r?\n|[-*+] |\d{1,3}[.)] |\||```|"?[A-Z][a-z]|["']?[\w-]{1,40}["']?(?:: | ?= ?)|[\u2700-\u27bf\ud83d]))/,
  /(?<=\n)(?<=[:;{}\]>|]\**[ \r]{0,2}\n|^ {0,8}```.{0,40}\r?\n)/,
  /(?<=[.!?])(?<!\b(?:e\.g|i\.e|vs|etc|z\.b)\.|^[ \t>#*]{0,12}\d{1,3}\.)["')\]*_]{0,3}(?=\s|\\n)/,
  /(?<=\u3002|[\u3041-\ud7af][!?])|(?<=<)(?:!--|\/?(?:p|div|li|td|h\d)\b)|(?<=-)->|(?<="), ?"/,
];
const HEADING_STOP = /(?<=\n)(?:(?=#{1,6} )|(?<=^#{1,6} .{0,300}\r?\n))/;
/** In code, a call is no part of the comment above it. */
const CALL_STOP = /(?<=\n)(?=[ \t]{0,24}[a-z]{2,30}\.\w{2,30}\()/;
const breakAt = (stops: RegExp[]): RegExp =>
  new RegExp(`[\\n.!?<"\\u3002-](?:${stops.map(({ source }) => source).join('|')})`, 'gm');
const BREAK = { markdown: breakAt([...STOPS, HEADING_STOP]), other: breakAt([...STOPS, CALL_STOP]) };
/** In code and data, three words in a row or a stretch of another script. */
const WORDY = /[a-z],?\s+[a-z'-]+,?\s+[a-z]|^\W*[a-z]+ [~$.]\S+ [a-z]{2}|[\u0400-\u04ff\u3041-\ud7af]{4}/i;
const LOOKS_LIKE_CODE = /^\s*(?:#|\/\/|\/?\*\s|--|\$ )|[={}]|\w\(|^\s*["']|^\s*(?:echo|print|curl|COPY) /;
/** Where plain words may stand by themselves. */
const DATA = new Set(['markdown', 'markup', 'json', 'yaml', 'table']);
const ITEM = /^[\s>]*(?:[-*+] |\d{1,3}[.)] |[\u2700-\u27bf\ud83d])/;
/** A heading, a line in bold, or a line of up to three words. */
const TITLE = /^\s*(?:#{1,6} |\*\*[^*]+\*\*\s*$|[A-Z][\w']*(?: [\w']+){0,2}[ \r]*\n$)/;
const LEADS_ON = /(?<=(?::|\b(?:when|if) ?\.\.\.)[*_\s]*)/iy;
/** A longer sentence is read in pieces, which overlap so that no statement falls between two. */
const [LONGEST, OVERLAP] = [1200, 300];
/** How many sentences on either side one can be asked about. */
const NEIGHBOURS = 8;

/** A text's sentences in order, each linked to its neighbours and to what introduces its list. */
export function* sentencesOf(text: Text, tokeniser: Tokeniser): Generator<Sentence> {
  const view = text.view.text;
  const isProse = text.language === 'markdown' || text.language === 'text';
  const { fences } = text.markdown;
  const window: Sentence[] = [];
  let leadIn: Sentence | undefined;
  for (const span of spansOfSentences(view, BREAK[text.language === 'markdown' ? 'markdown' : 'other'])) {
    const words = view.slice(span.start, span.end);
    const isCode = !isProse || (fences.length > 0 && covers(fences, text.view.toOriginal(span.start)));
    if (isCode && !WORDY.test(words)) continue;
    if (!hasLetter(words)) continue;
    const sentence = new Sentence(view, span, tokeniser);
    sentence.isCode = isCode && (!DATA.has(text.language) || LOOKS_LIKE_CODE.test(words));
    const previous = window.at(-1);
    if (previous) [previous.next, sentence.previous] = [sentence, previous];
    const isItem = ITEM.test(sentence.text);
    if (isItem && leadIn && !(isBullet(leadIn) && indentOf(sentence) <= indentOf(leadIn))) sentence.leadIn = leadIn;
    if (isLeadIn(words) && !(sentence.leadIn && isProhibition(sentence.leadIn))) leadIn = sentence;
    else if (!isItem && (view[span.start - 1] === '\n' || !previous?.leadIn)) leadIn = undefined;
    window.push(sentence);
    if (window.length > NEIGHBOURS) yield window.at(-1 - NEIGHBOURS) as Sentence;
    if (window.length <= 2 * NEIGHBOURS) continue;
    // Whatever still holds an old sentence, as a list does its heading, would otherwise hold all that follow.
    const old = window.shift() as Sentence;
    old.previous = old.next = undefined;
  }
  yield* window.slice(-NEIGHBOURS);
}

/** The class of all letters takes milliseconds to compile, and most texts never need it. */
function hasLetter(words: string): boolean {
  return /[A-Za-z]/.test(words) || (/[^\0-\x7f]/.test(words) && /\p{L}/u.test(words));
}

function isLeadIn(words: string): boolean {
  LEADS_ON.lastIndex = words.length;
  return LEADS_ON.test(words) || TITLE.test(words);
}

function isProhibition(leadIn: Sentence): boolean {
  return leadIn.likely.has('not');
}

/** A line that opens with a cross or a tick can head a list of its own. */
function isBullet({ text }: Sentence): boolean {
  return ITEM.test(text) && !/^\s*[\u2700-\u27bf\ud83d]/.test(text);
}

function indentOf({ text }: Sentence): number {
  return text.length - text.trimStart().length;
}

function* spansOfSentences(view: string, breaks: RegExp): Generator<Span> {
  for (let start = 0; start < view.length; ) {
    breaks.lastIndex = start;
    const end = breaks.test(view) ? breaks.lastIndex : view.length;
    for (; end - start > LONGEST; start += LONGEST - OVERLAP) yield { start, end: start + LONGEST };
    if (end - start > 2) yield { start, end };
    start = end;
  }
}
