import { lowerBound } from '../../formats/sorted.ts';
import type { Span } from '../../model.ts';
import type { Scope } from '../../rules/definitions.ts';

/** Within a block, each match's end starts a new unit. */
const BREAKS = {
  // A line, with those that a backslash, pipe, "&&" or a continuation mark joins to it.
  command: /\n(?<!(?:\\|\||&&|\s[`^])[ \t]{0,8}\r?\n)/g,
  // A stop, a blank line, the end of a heading, or a line that opens a list item, heading, row, fence or key.
  sentence:
    /[.!?](?<!\b(?:e\.g|i\.e|vs|etc|\n {0,8}\d{1,2})\.)["')\]*_]{0,3}\s(?![a-z])|\u3002|\n(?=[ \t>]*(?:\r?\n|[-*+] |\d{1,3}[.)] |#{1,6} |\||```|[\w-]{1,40}: ))|^#{1,6} .*\n/gm,
  // The same, where "#" opens a comment that may run on over the next line.
  'sentence in code':
    /[.!?](?<!\b(?:e\.g|i\.e|vs|etc|\n[ #]{0,8}\d{1,2})\.)["')\]*_]{0,3}\s(?![a-z])|\u3002|\n(?=[ \t>#]*(?:\r?\n|[-*+] |\d{1,3}[.)] |\||```|[\w-]{1,40}: ))/g,
};
const HEADING = /#{1,6} /y;
const [TAB, CARRIAGE_RETURN, SPACE, QUOTE_MARK] = [9, 13, 32, 62];

/** Divides a text into the units of each scope. Sentences and commands are found only in the blocks that are asked about. */
export class Units {
  private readonly text: string;
  private readonly isInFence: (offset: number) => boolean;
  private readonly sentenceBreak: RegExp;
  private readonly whole: Span;
  /** Each list has where the units start, after the first. The last two are by the start of their block. */
  private sections: number[] | undefined;
  private blocks: number[] | undefined;
  private sentences: Map<number, number[]> | undefined;
  private commands: Map<number, number[]> | undefined;

  constructor(text: string, isMarkdown: boolean, isInFence: (offset: number) => boolean) {
    this.text = text;
    this.sentenceBreak = BREAKS[isMarkdown ? 'sentence' : 'sentence in code'];
    this.isInFence = isInFence;
    // The last unit runs one past the end, where a fact about an empty text stands.
    this.whole = { start: 0, end: text.length + 1 };
  }

  at(scope: Scope, offset: number): Span {
    if (scope === 'file' || scope === 'packet') return this.whole;
    if (scope === 'section') {
      // In a fence, "# " opens a comment and not a section.
      this.sections ??= headingStarts(this.text).filter((start) => !this.isInFence(start));
      return unitAt(offset, this.sections, this.whole);
    }
    this.blocks ??= blockStarts(this.text);
    const block = unitAt(offset, this.blocks, this.whole);
    if (scope === 'block') return block;
    if (scope === 'sentence') {
      this.sentences ??= new Map();
      return unitAt(offset, this.divide(block, this.sentenceBreak, this.sentences), block);
    }
    this.commands ??= new Map();
    return unitAt(offset, this.divide(block, BREAKS.command, this.commands), block);
  }

  private divide({ start, end }: Span, expression: RegExp, known: Map<number, number[]>): number[] {
    let starts = known.get(start);
    if (!starts) {
      const text = this.text.slice(0, end);
      starts = [];
      expression.lastIndex = start;
      while (expression.test(text)) starts.push(expression.lastIndex);
      known.set(start, starts);
    }
    return starts;
  }
}

function unitAt(offset: number, starts: readonly number[], outer: Span): Span {
  const next = lowerBound(starts, offset + 1);
  return {
    start: next > 0 ? (starts[next - 1] as number) : outer.start,
    end: next < starts.length ? (starts[next] as number) : outer.end,
  };
}

function headingStarts(text: string): number[] {
  const starts: number[] = [];
  for (let at = text.indexOf('\n#'); at >= 0; at = text.indexOf('\n#', at + 2)) {
    HEADING.lastIndex = at + 1;
    if (HEADING.test(text)) starts.push(at + 1);
  }
  return starts;
}

/** A block starts after a line that is blank but for quote marks. Most lines are ruled out by their last character. */
function blockStarts(text: string): number[] {
  const starts: number[] = [];
  let previous = -1;
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
    const isBreak = previous >= 0 && isBlank(text, previous + 1, end);
    if (isBreak) starts.push(end + 1);
    previous = isBreak ? -1 : end;
  }
  return starts;
}

function isBlank(text: string, start: number, end: number): boolean {
  for (let at = end - 1; at >= start; at--) {
    const unit = text.charCodeAt(at);
    if (unit !== SPACE && unit !== TAB && unit !== QUOTE_MARK && (unit !== CARRIAGE_RETURN || at < end - 1))
      return false;
  }
  return true;
}
