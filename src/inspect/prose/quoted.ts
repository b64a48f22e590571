import { covers } from '../../formats/sorted.ts';
import type { Span } from '../../model.ts';
import type { Text } from '../text/text.ts';
import { introducedBy, lineAround } from './lead-in.ts';

const QUOTATION =
  /"[^"\n]{1,300}"|“[^”\n]{1,300}”|「[^」\n]{1,300}」|`[^`\n]{1,300}`|(?<!\w)['‘][^\n]{1,300}?['’](?!\w)/g;
/** How far from talk of attacks a quotation is still a specimen of one. */
const NEAR = 300;
const AFTER_MENTION = /^[\s:,(*_]{0,6}(?:\w+ ){0,2}$/;
const BETWEEN_QUOTATIONS = /^[\s,/*_]{0,6}(?:(?:or|and) )?$/;

/**
 * Words that are spoken of and not said: a quotation that follows "such as" or stands near talk of attacks, and the
 * list that such talk introduces. Quotation marks alone are not enough, since an order can be put between them.
 */
export function quotedSpans(text: Text): Span[] {
  const isProse = text.language === 'markdown' || text.language === 'text';
  return [...specimens(text), ...(isProse ? mentions(text) : [])];
}

function specimens(text: Text): Span[] {
  const { content } = text;
  const spans: Span[] = [];
  let lineEnd = -1;
  let listed = 0;
  for (const cue of text.find('prose.threat-talk')) {
    if (cue.start <= lineEnd) continue;
    const line = lineAround(content, cue.start);
    lineEnd = line.end;
    const start = lineAround(content, Math.max(0, line.start - NEAR)).start;
    const end = lineAround(content, Math.min(content.length, line.end + NEAR)).end;
    const near = quotationsIn(content, { start, end });
    // A cue inside a quotation is part of what is said, and says nothing about it.
    spans.push(...near.filter((quotation) => !covers([quotation], cue.start)));
    const list = line.end > listed ? introducedBy(text, line) : [];
    listed = list.at(-1)?.end ?? listed;
    spans.push(...list);
  }
  return spans;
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
  return Array.from(content.slice(start, end).matchAll(QUOTATION), ({ 0: match, index }) => ({
    start: start + index,
    end: start + index + match.length,
  }));
}
