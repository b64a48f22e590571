import { covers, firstFrom } from '../../formats/sorted.ts';
import type { Span } from '../../model.ts';
import type { Text } from '../text/text.ts';

/** How far from a cue its line may reach, so that one endless line costs no more than a short one. */
const LINE_REACH = 600;
const BLOCK_REACH = 4000;
const HEADING = /^#{1,6} /;
const LABEL = /(?:[:：][*_]{0,3}|^\s*\*\*[^*]+\*\*|^[A-Z][\w']*(?: [\w']+){0,2})\s*$/;
const ITEM = /^[ \t>]*(?:[-*+] |\d{1,3}[.)] |\||[❌✗🚫⛔])/u;

export function lineAround(content: string, offset: number): Span {
  const from = Math.max(0, offset - LINE_REACH);
  const rest = content.slice(offset, offset + LINE_REACH);
  const end = rest.indexOf('\n');
  return {
    start: from + content.slice(from, offset).lastIndexOf('\n') + 1,
    end: offset + (end < 0 ? rest.length : end),
  };
}

/** What the lines that hold these cues introduce. No text is walked twice. */
export function listsUnder(text: Text, cues: readonly Span[]): Span[] {
  let walked = -1;
  return cues.flatMap((cue) => {
    if (cue.start <= walked) return [];
    const line = lineAround(text.content, cue.start);
    const list = introducedBy(text, line);
    walked = list.at(-1)?.end ?? line.end;
    return list;
  });
}

/**
 * The list items, table rows and fences that a heading, or a line ending in a colon, introduces. A paragraph speaks
 * for itself: it ends a colon's list, and is passed over under a heading, as is a lesser heading.
 */
function introducedBy(text: Text, leadIn: Span): Span[] {
  const { content, markdown } = text;
  const words = content.slice(leadIn.start, leadIn.end);
  const isHeading = text.language === 'markdown' && HEADING.test(words) && !covers(markdown.fences, leadIn.start);
  if (!isHeading && !LABEL.test(words)) return [];
  const depth = !isHeading && ITEM.test(words) ? indentOf(words) : -1;
  const spans: Span[] = [];
  for (let start = leadIn.end + 1; start < Math.min(content.length, leadIn.end + BLOCK_REACH); ) {
    const fence = markdown.fences[firstFrom(markdown.fences, start)];
    const end = fence?.start === start ? fence.end : lineAround(content, start).end;
    const line = content.slice(start, Math.min(end, start + LINE_REACH));
    if (fence?.start === start) {
      if (!isHeading) return spans.length > 0 ? spans : [fence];
      spans.push(fence);
    } else if (line.trim() !== '') {
      const belongs = (ITEM.test(line) || (spans.length > 0 && indentOf(line) > 0)) && indentOf(line) > depth;
      if (belongs) spans.push({ start, end });
      else if (!isHeading || (HEADING.test(line) && line.indexOf(' ') <= words.indexOf(' '))) break;
    }
    start = end + 1;
  }
  return spans;
}

function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}
