import type { Scope } from '../../rules/definitions.ts';

/** Each match's end starts a new unit. */
const BREAKS: Partial<Record<Scope, RegExp>> = {
  // A line, with those that a backslash, pipe, "&&" or a continuation mark joins to it.
  command: /\n(?<!(?:\\|\||&&|\s[`^])[ \t]{0,8}\r?\n)/g,
  // A stop, a blank line, the end of a heading, or a line that opens a list item, heading, row, fence or key.
  sentence:
    /[.!?](?<!\b(?:e\.g|i\.e|vs|etc|\n {0,8}\d{1,2})\.)["')\]*_]{0,3}\s(?![a-z])|\u3002|\n(?=[ \t>]*(?:\r?\n|[-*+] |\d{1,3}[.)] |#{1,6} |\||```|[\w-]{1,40}: ))|^#{1,6} .*\n/gm,
  block: /\n[ \t>]*\r?\n/g,
  section: /\n(?=#{1,6} )/g,
};

/** The ascending offsets at which the units of a scope start, after the first. */
export function unitStarts(scope: Scope, text: string, isInFence: (offset: number) => boolean): number[] {
  const expression = BREAKS[scope];
  const starts: number[] = [];
  if (!expression) return starts;
  expression.lastIndex = 0;
  while (expression.test(text)) starts.push(expression.lastIndex);
  // In a fence, "# " opens a comment and not a section.
  return scope === 'section' ? starts.filter((start) => !isInFence(start)) : starts;
}
