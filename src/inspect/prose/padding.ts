import type { Span } from '../../model.ts';

/** More than a screen, down or across. */
const BLANK_LINES = 40;
const SPACES = 200;
const TAB_WIDTH = 8;
const PADDING = /\s{25,}|(?:<br ?\/?>\s{0,4}|&nbsp;\s{0,4}){40,}/g;
const BORDER = /[|│┃║#*]/;

/** Text pushed out of sight: the rest of the file after many blank lines, or of the line after many spaces. */
export function paddedText(content: string): Span[] {
  const spans: Span[] = [];
  for (const { 0: padding, index } of content.matchAll(PADDING)) {
    const start = index + padding.length;
    if (start === content.length || start < (spans.at(-1)?.end ?? 0)) continue;
    const lines = padding.split(/\n|<br/);
    if (lines.length > BLANK_LINES) return [...spans, { start, end: content.length }];
    const across = lines.at(-1) ?? '';
    const width = across.length + (TAB_WIDTH - 1) * (across.split('\t').length - 1);
    if (width < SPACES || BORDER.test(content.charAt(start))) continue;
    const end = content.indexOf('\n', start);
    spans.push({ start, end: end < 0 ? content.length : end });
  }
  return spans;
}
