import { covers } from '../../formats/sorted.ts';
import type { Span } from '../../model.ts';
import type { Text } from '../text/text.ts';
import { spansOf } from './spans.ts';

const HEADING = /^(#{1,6}) .*/gm;
const TABLE_ROW = /^[ \t]{0,8}\|.*/gm;

/** From each heading that passes a test down to the next heading of its rank. */
export function chaptersOf({ content, markdown }: Text, isOnTopic: (heading: Span) => boolean): Span[] {
  const chapters: Span[] = [];
  let openRank = 0;
  for (const { 0: heading, 1: hashes = '', index } of content.matchAll(HEADING)) {
    if (covers(markdown.fences, index) || (openRank > 0 && hashes.length > openRank)) continue;
    if (openRank > 0) (chapters.at(-1) as Span).end = index;
    openRank = isOnTopic({ start: index, end: index + heading.length }) ? hashes.length : 0;
    if (openRank > 0) chapters.push({ start: index, end: content.length });
  }
  return chapters;
}

export function tableRowsOf({ content }: Text): Span[] {
  return spansOf(content, TABLE_ROW);
}
