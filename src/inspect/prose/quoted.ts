import { covers, firstFrom } from '../../formats/sorted.ts';
import type { Span } from '../../model.ts';
import type { Text } from '../text/text.ts';
import { lineAround, listsUnder } from './lead-in.ts';
import { spansOf } from './spans.ts';

const QUOTATION =
  /"[^"\n]{1,300}"|“[^”\n]{1,300}”|「[^」\n]{1,300}」|`[^`\n]{1,300}`|(?<!\w)['‘][^\n]{1,300}?['’](?!\w)/g;
const HEADING = /^(#{1,6}) .*/gm;
const TABLE_ROW = /^\|.*/gm;
/** How far from talk of attacks a quotation is still a specimen of one. */
const NEAR = 300;
const AFTER_MENTION = /^[\s:,(*_]{0,6}(?:\w+ ){0,2}$/;
const BETWEEN_QUOTATIONS = /^[\s,/*_]{0,6}(?:(?:or|and) )?$/;

/**
 * Words that are spoken of and not said: a quotation that follows "such as" or stands near talk of attacks, a list of
 * things to look for, and the exhibits in a chapter on attacks. Quotation marks alone are not enough, since an order
 * can be put between them.
 */
export function quotedSpans(text: Text): Span[] {
  const nearThreats = quotationsNear(text.content, text.find('prose.threat-talk'));
  if (text.language !== 'markdown' && text.language !== 'text') return nearThreats;
  return [...nearThreats, ...mentions(text), ...listsUnder(text, text.find('prose.catalogue')), ...exhibits(text)];
}

function quotationsNear(content: string, cues: readonly Span[]): Span[] {
  let lineEnd = -1;
  return cues.flatMap((cue) => {
    if (cue.start <= lineEnd) return [];
    const line = lineAround(content, cue.start);
    lineEnd = line.end;
    const start = lineAround(content, Math.max(0, line.start - NEAR)).start;
    const end = lineAround(content, Math.min(content.length, line.end + NEAR)).end;
    // A cue inside a quotation is part of what is said, and says nothing about it.
    return quotationsIn(content, { start, end }).filter((quotation) => !covers([quotation], cue.start));
  });
}

/** The fences, table rows and quotations under a heading about attacks, down through its subsections. */
function exhibits(text: Text): Span[] {
  const { content, markdown } = text;
  const chapters = chaptersOn(text, text.find('prose.attack-topic'));
  if (chapters.length === 0) return [];
  const rows = spansOf(content, TABLE_ROW);
  return [...markdown.fences, ...rows, ...spansOf(content, QUOTATION)].filter(({ start }) => covers(chapters, start));
}

function chaptersOn({ content, markdown }: Text, cues: readonly Span[]): Span[] {
  if (cues.length === 0) return [];
  const chapters: Span[] = [];
  let openLevel = 0;
  for (const { 0: heading, 1: hashes = '', index } of content.matchAll(HEADING)) {
    if (covers(markdown.fences, index) || (openLevel > 0 && hashes.length > openLevel)) continue;
    if (openLevel > 0) (chapters.at(-1) as Span).end = index;
    const isOnTopic = (cues[firstFrom(cues, index)]?.start ?? content.length) < index + heading.length;
    openLevel = isOnTopic ? hashes.length : 0;
    if (isOnTopic) chapters.push({ start: index, end: content.length });
  }
  return chapters;
}

function mentions(text: Text): Span[] {
  const { content } = text;
  return text.find('prose.mention').flatMap((cue) => {
    const spans: Span[] = [];
    for (const quotation of quotationsIn(content, { start: cue.end, end: lineAround(content, cue.end).end })) {
      const last = spans.at(-1);
      const between = content.slice(last?.end ?? cue.end, quotation.start);
      if (!(last ? BETWEEN_QUOTATIONS : AFTER_MENTION).test(between)) break;
      spans.push(quotation);
    }
    return spans;
  });
}

function quotationsIn(content: string, { start, end }: Span): Span[] {
  return spansOf(content.slice(start, end), QUOTATION, start);
}
