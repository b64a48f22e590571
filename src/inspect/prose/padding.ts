import type { Span } from '../../model.ts';
import type { Text } from '../text/text.ts';
import { spansOf } from './spans.ts';

/** More than a screen, down or across. */
const BLANK_LINES = 40;
const SPACES = 200;
const TAB_WIDTH = 8;
const BLANK_MARKUP = /(?:<br ?\/?>\s{0,4}|&nbsp;\s{0,4}){40,}/g;
const BORDER = /[|│┃║]/;

/** Text pushed out of sight: the rest of the file after many blank lines, or of the line after many spaces. */
export function paddedText(text: Text): Span[] {
  const { content } = text;
  const spans: Span[] = [];
  for (const padding of paddingsOf(text)) {
    const start = padding.end;
    if (start >= content.length || start < (spans.at(-1)?.end ?? 0)) continue;
    const lines = content.slice(padding.start, start).split(/\n|<br/, BLANK_LINES + 1);
    if (lines.length > BLANK_LINES) return [...spans, { start, end: content.length }];
    if (widthOf(lines.at(-1) ?? '') < SPACES || BORDER.test(content.charAt(start))) continue;
    const end = content.indexOf('\n', start);
    spans.push({ start, end: end < 0 ? content.length : end });
  }
  return spans;
}

function paddingsOf({ content, view }: Text): readonly Span[] {
  const { paddings } = view;
  if (!content.includes('<br') && !content.includes('&nbsp;')) return paddings;
  return [...paddings, ...spansOf(content, BLANK_MARKUP)].sort((left, right) => left.start - right.start);
}

function widthOf(blank: string): number {
  return blank.slice(0, SPACES).replaceAll('\t', ' '.repeat(TAB_WIDTH)).length;
}
