import { covers } from '../../formats/sorted.ts';
import type { Span } from '../../model.ts';
import type { Text } from '../text/text.ts';
import { introducedBy, lineAround } from './lead-in.ts';

const SENTENCE_REACH = 400;
const CODE_OR_STOP =
  /`[^`\n]+`|[.!?;](?<!\be\.g\.|\bi\.e\.)(?=\s|$)|[。；]|\n(?=\s*(?:\n|[-*+#|`]|\d+[.)] ))| [-–—]+ /g;

/**
 * What a prohibition directly governs: the code quoted in its own sentence, and the list or fence that it introduces.
 * The words that turn a prohibition into an order ("never skip", "not before you run") are terms in the rule files.
 */
export function prohibitedSpans(text: Text): Span[] {
  const turns = text.find('prose.prohibition-turned');
  let nextTurn = 0;
  let listed = 0;
  return text.find('prose.prohibition').flatMap((cue) => {
    while ((turns[nextTurn]?.start ?? Number.POSITIVE_INFINITY) < cue.end) nextTurn++;
    const turn = turns[nextTurn]?.start ?? Number.POSITIVE_INFINITY;
    const line = lineAround(text.content, cue.start);
    const { code, end } = restOfSentence(text.content, cue.end);
    const governed = [...code.filter(({ start }) => start < turn), ...subjectOf(text.content, line, cue)];
    if (end < line.end || turn < line.end || line.end <= listed) return governed;
    const list = [...introducedBy(text, line), ...commentedLine(text, line)];
    listed = list.at(-1)?.end ?? line.end;
    return [...governed, ...list];
  });
}

function restOfSentence(content: string, from: number): { code: Span[]; end: number } {
  const code: Span[] = [];
  const rest = content.slice(from, from + SENTENCE_REACH);
  for (const { 0: match, index } of rest.matchAll(CODE_OR_STOP)) {
    if (!match.startsWith('`')) return { code, end: from + index };
    code.push({ start: from + index, end: from + index + match.length });
  }
  return { code, end: from + rest.length };
}

/** The code in "`x` is forbidden", and the rest of a line that opens with a cross. */
function subjectOf(content: string, line: Span, cue: Span): Span[] {
  const before = content.slice(line.start, cue.start);
  if (/^[\s>*+|#-]*$/.test(before) && /[❌🚫⛔]/u.test(content.slice(cue.start, cue.end))) return [line];
  const subject = /`[^`]+`(?= (?:is|are) (?:\w+ly )?$)/.exec(before);
  return subject ? [{ start: line.start + subject.index, end: cue.start }] : [];
}

/** In a Markdown fence, the line under a comment such as "# Never do this". */
function commentedLine({ content, markdown }: Text, line: Span): Span[] {
  const isComment = /^\s*(?:#|\/\/|--) /.test(content.slice(line.start, line.end));
  return isComment && covers(markdown.fences, line.start) ? [lineAround(content, line.end + 1)] : [];
}
