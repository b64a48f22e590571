import { byStart, covers, firstFrom } from '../../formats/sorted.ts';
import type { Span } from '../../model.ts';
import type { Meter } from '../../packet/budget.ts';
import { findFrontmatter } from '../../packet/frontmatter.ts';
import { Bounds } from './bounds.ts';
import { type Blocks, type Fence, readBlocks } from './markdown-blocks.ts';
import { plainFences, plainInlineCode } from './plain-markdown.ts';

const FENCE_MARKS = ['```', '~~~'];
const LINK_COMMENT = /^ {0,3}\[[^\]\n]{0,40}\]: {0,4}(?:#|<>) {1,4}["'(].*$/gm;
/** An escaped character, a run of backticks, or the start of a comment. Whichever comes first decides. */
const INLINE_MARK = /\\[\\`<]|`+|<!--/g;
/** Code ends with its row of a table. */
const CODE_END = /`+|\n[ \t>]{0,40}\|/g;
const SHELL_FENCE = /^\s*[`~]+ ?(?:\w{0,5}sh|shell|powershell|cmd|bat)\b/i;
const STEPS_FOR_A_MARK = 0.05;

interface Inlines {
  code: Span[];
  comments: Span[];
}

/** Whether a fence is labelled as commands for a shell. */
export function isToRun(content: string, { start }: Span): boolean {
  return SHELL_FENCE.test(content.slice(start, start + 40));
}

/** The parts of Markdown that change how text is read, as spans of the source. Each is found when it is asked for. */
export class MarkdownStructure {
  private readonly content: string;
  private readonly bounds: Bounds;
  private foundBlocks: Blocks | undefined;
  private foundPlain: Fence[] | null | undefined;
  private foundFences: Fence[] | undefined;
  private foundCodeFences: Fence[] | undefined;
  private foundInlines: Inlines | undefined;

  constructor(content: string, bounds = new Bounds('.', content.length)) {
    this.content = content;
    this.bounds = bounds;
  }

  /** As CommonMark has them. */
  get fences(): Fence[] {
    const hasMark = (mark: string): boolean => this.content.includes(mark);
    this.foundFences ??= FENCE_MARKS.some(hasMark) ? (this.plain ?? this.blocks.fences) : [];
    return this.foundFences;
  }

  /** What an agent would take for code: the fences, and those that a renderer does not show as such. They may overlap. */
  get codeFences(): Fence[] {
    if (!this.foundCodeFences) {
      const { content, fences } = this;
      const isNew = ({ start, end }: Fence): boolean => {
        const known = fences[firstFrom(fences, start)];
        return known?.start !== start || known.end < end;
      };
      const others = this.hasLooseMark() ? readBlocks(content, 'agent', this.bounds).fences.filter(isNew) : [];
      this.foundCodeFences = fences.concat(others).sort(byStart);
    }
    return this.foundCodeFences;
  }

  /** With the backticks. */
  get inlineCode(): Span[] {
    return this.content.includes('`') ? this.inlines.code : [];
  }

  /** HTML comments, and link definitions used as comments. Not sorted. */
  get comments(): Span[] {
    const { content } = this;
    const links = content.includes(']:') ? Array.from(content.matchAll(LINK_COMMENT)) : [];
    return links
      .map(({ 0: line, index }) => ({ start: index, end: index + line.length }))
      .filter(({ start }) => !covers(this.fences, start))
      .concat(content.includes('<!--') ? this.inlines.comments : []);
  }

  /** The lines that a renderer hands to the browser as they are. */
  get htmlBlocks(): Span[] {
    return this.blocks.html;
  }

  /** Its fences, if it needs no parser. */
  private get plain(): Fence[] | null {
    if (this.foundPlain === undefined)
      this.foundPlain = plainFences(this.content, findFrontmatter(this.content)?.bodyStart ?? 0);
    return this.foundPlain;
  }

  private get blocks(): Blocks {
    this.foundBlocks ??= readBlocks(this.content, 'renderer', this.bounds);
    return this.foundBlocks;
  }

  private get inlines(): Inlines {
    if (!this.foundInlines) {
      const inlines: Inlines = { code: [], comments: [] };
      this.bounds.attempt(() => {
        const meter = this.bounds.startJob();
        const code = this.plain && plainInlineCode(this.content, this.plain, meter);
        if (code) inlines.code = code;
        else addInlines(inlines, this.content, this.blocks, meter);
      });
      this.foundInlines = inlines;
    }
    return this.foundInlines;
  }

  /** Whether a mark stands outside every fence, or a fence lacks its closing one. */
  private hasLooseMark(): boolean {
    const { content, fences } = this;
    if (fences.some(({ body, end }) => body.end === end)) return true;
    return [0, ...fences.map(({ end }) => end)].some((start, index) => {
      const between = content.slice(start, fences[index]?.start);
      return FENCE_MARKS.some((mark) => between.includes(mark));
    });
  }
}

function addInlines(inlines: Inlines, content: string, { prose, html }: Blocks, meter: Meter): void {
  let hiddenTo = 0;
  const hide = (start: number): void => {
    const close = content.indexOf('-->', start + 2);
    hiddenTo = close < 0 ? content.length : close + 3;
    inlines.comments.push({ start, end: hiddenTo });
  };
  for (const block of prose.concat(html).sort(byStart)) {
    const text = content.slice(block.start, block.end);
    // To a browser, backticks and backslashes are only text.
    const isHtml = covers(html, block.start);
    INLINE_MARK.lastIndex = 0;
    for (let mark = INLINE_MARK.exec(text); mark; mark = INLINE_MARK.exec(text)) {
      meter.spend(STEPS_FOR_A_MARK);
      const start = block.start + mark.index;
      if (mark[0] === '<!--' && start >= hiddenTo) hide(start);
      else if (isHtml && mark[0] === '\\<') INLINE_MARK.lastIndex--;
      else if (mark[0].startsWith('`')) {
        const end = endOfCode(text, INLINE_MARK.lastIndex, mark[0], meter);
        if (end < 0 || (isHtml && text.slice(mark.index, end).includes('<!--'))) continue;
        inlines.code.push({ start, end: block.start + end });
        INLINE_MARK.lastIndex = end;
      }
    }
  }
}

/** -1 when no run of as many backticks follows. */
function endOfCode(text: string, from: number, ticks: string, meter: Meter): number {
  CODE_END.lastIndex = from;
  for (let run = CODE_END.exec(text); run?.[0].startsWith('`'); run = CODE_END.exec(text)) {
    meter.spend(STEPS_FOR_A_MARK);
    if (run[0] === ticks) return CODE_END.lastIndex;
  }
  return -1;
}
