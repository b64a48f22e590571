import { covers } from '../../formats/sorted.ts';
import type { Span } from '../../model.ts';

export interface Fence extends Span {
  /** What follows the opening backticks, such as `bash` or `!`. */
  info: string;
  body: Span;
}

const FENCE_LINE = /[ \t>]{0,40}(?:(?:[-*+]|\d{1,3}[.)]) {1,4})?(`{3,40}|~{3,40})(.*)/y;
const LONGEST_FENCE_INDENT = 48;
const INLINE_CODE = /(?<!`)(`{1,3})(?!`)(?:[^`\n]|\n(?![ \t\r]{0,40}\n)|(?!\1)`){1,2000}?\1(?!`)/y;
const LINK_COMMENT = /^ {0,3}\[[^\]\n]{0,40}\]: {0,4}(?:#|<>) {1,4}["'(].*$/gm;

/**
 * The parts of Markdown that change how text is read, with their offsets. A renderer's parser gives no columns and
 * drops what it does not display, which is the text that matters most: an agent reads the source.
 */
export class MarkdownStructure {
  readonly fences: Fence[];
  private readonly content: string;
  private foundInlineCode: Span[] | undefined;
  private foundComments: Span[] | undefined;

  constructor(content: string) {
    this.content = content;
    this.fences = findFences(content);
  }

  /** With the backticks. */
  get inlineCode(): Span[] {
    if (!this.foundInlineCode) {
      this.foundInlineCode = [];
      for (const { start, end } of this.outsideFences())
        addInlineCode(this.content.slice(0, end), start, this.foundInlineCode);
    }
    return this.foundInlineCode;
  }

  /** HTML comments, and link definitions used as comments. Not sorted. */
  get comments(): Span[] {
    if (!this.foundComments) {
      const links = this.content.includes(']:') ? Array.from(this.content.matchAll(LINK_COMMENT)) : [];
      this.foundComments = links
        .map(({ 0: line, index }) => ({ start: index, end: index + line.length }))
        .filter(({ start }) => !covers(this.fences, start))
        .concat(this.htmlComments());
    }
    return this.foundComments;
  }

  private outsideFences(): Span[] {
    return [0, ...this.fences.map(({ end }) => end)].map((start, index) => ({
      start,
      end: this.fences[index]?.start ?? this.content.length,
    }));
  }

  private htmlComments(): Span[] {
    const comments: Span[] = [];
    for (let start = this.content.indexOf('<!--'); start >= 0; ) {
      let end = start + 4;
      if (!covers(this.fences, start) && !covers(this.inlineCode, start)) {
        const close = this.content.indexOf('-->', end);
        end = close < 0 ? this.content.length : close + 3;
        comments.push({ start, end });
      }
      start = this.content.indexOf('<!--', end);
    }
    return comments;
  }
}

function addInlineCode(text: string, from: number, spans: Span[]): void {
  for (let start = text.indexOf('`', from); start >= 0; ) {
    INLINE_CODE.lastIndex = start;
    const isCode = INLINE_CODE.test(text);
    if (isCode) spans.push({ start, end: INLINE_CODE.lastIndex });
    start = text.indexOf('`', isCode ? INLINE_CODE.lastIndex : start + 1);
  }
}

function findFences(content: string): Fence[] {
  const fences: Fence[] = [];
  let open: { fence: Fence; marker: string } | null = null;
  for (const { 0: line, 1: marker = '', 2: rest = '', index } of fenceLines(content)) {
    const end = index + line.length;
    const info = rest.trim();
    if (open && info === '' && marker.startsWith(open.marker)) {
      open.fence.end = end;
      open.fence.body.end = index;
      open = null;
    } else if (!open && !(marker.startsWith('`') && info.includes('`'))) {
      const start = Math.min(content.length, end + (content[end] === '\r' ? 2 : 1));
      open = { marker, fence: { start: index, end: content.length, info, body: { start, end: content.length } } };
      fences.push(open.fence);
    }
  }
  return fences;
}

/** Found from their marks, since a search by line starts costs far more. */
function fenceLines(content: string): RegExpExecArray[] {
  const lines: RegExpExecArray[] = [];
  for (const mark of ['```', '~~~']) {
    for (let at = content.indexOf(mark); at >= 0; ) {
      const from = Math.max(0, at - LONGEST_FENCE_INDENT - 1);
      FENCE_LINE.lastIndex = from + content.slice(from, at).lastIndexOf('\n') + 1;
      const isLineStart = FENCE_LINE.lastIndex === 0 || content[FENCE_LINE.lastIndex - 1] === '\n';
      const line = isLineStart ? FENCE_LINE.exec(content) : null;
      if (line?.[1]?.startsWith(mark)) lines.push(line);
      const lineEnd = content.indexOf('\n', at);
      at = lineEnd < 0 ? -1 : content.indexOf(mark, lineEnd);
    }
  }
  return lines.sort((left, right) => left.index - right.index);
}
