import type { Span } from '../../model.ts';
import type { Meter } from '../../packet/budget.ts';
import type { Fence } from './markdown-blocks.ts';

/** A line that could open a fence or an HTML block, with the marks of any quote or list item before it. */
const OPENING = /^([ \t>*+\d.)-]*)(?:(`{3,}|~{3,})([^\r\n]*)|<)/gm;
const LINE_REST = /[ \t]*(?:\r?\n|$)/y;
/** These end a line for an expression and not for CommonMark, or the other way round. */
const ODD_LINE_END = /\r(?!\n)|[\u2028\u2029]/;
const PLAIN_CODE = /(?<!\\)`[^`\n]+`(?!`)/y;
const STEPS_FOR_CODE = 0.1;

/**
 * The fences of a document in which each one starts at the margin and no line starts with HTML, or else null. Nothing
 * around such a fence can change its extent, so most documents need no parser.
 */
export function plainFences(content: string, bodyStart: number): Fence[] | null {
  if (ODD_LINE_END.test(content)) return null;
  const fences: Fence[] = [];
  OPENING.lastIndex = 0;
  for (let line = OPENING.exec(content); line; line = OPENING.exec(content)) {
    const { 1: lead, 2: marks, 3: info = '', index: start } = line;
    if (lead !== '' || marks === undefined || start < bodyStart) return null;
    if (marks.startsWith('`') && info.includes('`')) continue;
    const first = content.indexOf('\n', start) + 1;
    const fence =
      first > 0 && closed(content, marks, { start, end: 0, info: info.trim(), body: { start: first, end: 0 } });
    if (!fence) return null;
    fences.push(fence);
    OPENING.lastIndex = fence.end;
  }
  return fences;
}

/**
 * The inline code of such a document, if each span has single backticks and ends on its own line, or else null. Where
 * the paragraphs end then changes nothing.
 */
export function plainInlineCode(content: string, fences: readonly Span[], meter: Meter): Span[] | null {
  if (content.includes('<!--')) return null;
  const code: Span[] = [];
  let next = 0;
  for (let start = content.indexOf('`'); start >= 0; ) {
    while ((fences[next]?.end ?? Number.POSITIVE_INFINITY) <= start) next++;
    const fence = fences[next];
    let end = fence?.end ?? 0;
    if (!fence || start < fence.start) {
      meter.spend(STEPS_FOR_CODE);
      PLAIN_CODE.lastIndex = start;
      if (!PLAIN_CODE.test(content)) return null;
      end = PLAIN_CODE.lastIndex;
      code.push({ start, end });
    }
    start = content.indexOf('`', end);
  }
  return code;
}

function closed(content: string, marks: string, fence: Fence): Fence | null {
  for (let at = content.indexOf(marks, fence.body.start), end = at; at >= 0; at = content.indexOf(marks, end)) {
    let start = at;
    while (at - start < 3 && content[start - 1] === ' ') start--;
    for (end = at; content[end] === marks[0]; ) end++;
    LINE_REST.lastIndex = end;
    if (content[start - 1] !== '\n' || !LINE_REST.test(content)) continue;
    fence.body.end = start;
    fence.end = LINE_REST.lastIndex - Number(content[LINE_REST.lastIndex - 1] === '\n');
    return fence;
  }
  return null;
}
