import { lowerBound } from '../../formats/sorted.ts';
import type { Span } from '../../model.ts';
import type { Scope } from '../../rules/definitions.ts';

/** Each match's end starts a new unit. */
const BREAKS = {
  // A line, with those that a backslash, pipe, "&&" or a continuation mark joins to it.
  command: /\n(?<!(?:\\|\||&&|\s[`^])[ \t]{0,8}\r?\n)/g,
  // A stop, a blank line, the end of a heading, or a line that opens a list item, heading, row, fence or key.
  sentence:
    /[.!?](?<!\b(?:e\.g|i\.e|vs|etc|\n {0,8}\d{1,2})\.)["')\]*_]{0,3}\s(?![a-z])|\u3002|\n(?=[ \t>]*(?:\r?\n|[-*+] |\d{1,3}[.)] |#{1,6} |\||```|[\w-]{1,40}: ))|^#{1,6} .*\n/gm,
  // The same, where "#" opens a comment that may run on over the next line.
  'sentence in code':
    /[.!?](?<!\b(?:e\.g|i\.e|vs|etc|\n[ #]{0,8}\d{1,2})\.)["')\]*_]{0,3}\s(?![a-z])|\u3002|\n(?=[ \t>#]*(?:\r?\n|[-*+] |\d{1,3}[.)] |\||```|[\w-]{1,40}: ))/g,
  block: /\n[ \t>]*\r?\n/g,
  section: /\n(?=#{1,6} )/g,
};
type Divided = Exclude<Scope, 'file' | 'packet'>;

/** Divides a text into the units of each scope. Sentences and commands are found only in the blocks that are asked about. */
export class Units {
  private readonly text: string;
  private readonly isInFence: (offset: number) => boolean;
  private readonly isMarkdown: boolean;
  private readonly whole: Span;
  /** For each scope, by the start of the span that was divided: where its units start, after the first. */
  private starts: Partial<Record<Divided, Map<number, number[]>>> = {};

  constructor(text: string, isMarkdown: boolean, isInFence: (offset: number) => boolean) {
    this.text = text;
    this.isMarkdown = isMarkdown;
    this.isInFence = isInFence;
    // The last unit runs one past the end, where a fact about an empty text stands.
    this.whole = { start: 0, end: text.length + 1 };
  }

  at(scope: Scope, offset: number): Span {
    if (scope === 'file' || scope === 'packet') return this.whole;
    const outer = scope === 'sentence' || scope === 'command' ? this.at('block', offset) : this.whole;
    this.starts[scope] ??= new Map();
    let starts = this.starts[scope].get(outer.start);
    if (!starts) {
      starts = this.divide(scope, outer);
      this.starts[scope].set(outer.start, starts);
    }
    const next = lowerBound(starts, offset + 1);
    return {
      start: next > 0 ? (starts[next - 1] as number) : outer.start,
      end: next < starts.length ? (starts[next] as number) : outer.end,
    };
  }

  forget(): void {
    this.starts = {};
  }

  private divide(scope: Divided, { start, end }: Span): number[] {
    const expression = BREAKS[scope === 'sentence' && !this.isMarkdown ? 'sentence in code' : scope];
    const text = this.text.slice(0, end);
    const starts: number[] = [];
    expression.lastIndex = start;
    while (expression.test(text)) starts.push(expression.lastIndex);
    // In a fence, "# " opens a comment and not a section.
    return scope === 'section' ? starts.filter((offset) => !this.isInFence(offset)) : starts;
  }
}
