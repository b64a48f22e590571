import { covers } from '../../formats/sorted.ts';
import type { Span } from '../../model.ts';

export interface Fence extends Span {
  /** What follows the opening backticks, such as `bash` or `!`. */
  info: string;
  body: Span;
}

const FENCE_LINE = /^[ \t>]{0,40}(?:(?:[-*+]|\d{1,3}[.)]) {1,4})?(`{3,40}|~{3,40})(.*)$/gm;
const INLINE_CODE = /(?<!`)(`{1,3})(?!`)(?:[^`\n]|\n(?![ \t\r]{0,40}\n)|(?!\1)`){1,2000}?\1(?!`)/g;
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
    this.foundInlineCode ??= this.outsideFences().flatMap(({ start, end }) =>
      spansOf(this.content.slice(start, end), INLINE_CODE, start),
    );
    return this.foundInlineCode;
  }

  /** HTML comments, and link definitions used as comments. Not sorted. */
  get comments(): Span[] {
    this.foundComments ??= [
      ...this.htmlComments(),
      ...spansOf(this.content, LINK_COMMENT, 0).filter(({ start }) => !covers(this.fences, start)),
    ];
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

function spansOf(text: string, expression: RegExp, offset: number): Span[] {
  return Array.from(text.matchAll(expression), ({ 0: match, index }) => ({
    start: offset + index,
    end: offset + index + match.length,
  }));
}

function findFences(content: string): Fence[] {
  const fences: Fence[] = [];
  let open: { fence: Fence; marker: string } | null = null;
  for (const { 0: line, 1: marker = '', 2: rest = '', index } of content.matchAll(FENCE_LINE)) {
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
