import { covers, firstFrom } from '../../formats/sorted.ts';
import type { Span } from '../../model.ts';
import type { Text } from '../text/text.ts';
import { lineAround, listsUnder } from './lead-in.ts';

const SENTENCE_REACH = 400;
const CODE_OR_STOP =
  /`[^`\n]+`|[.!?;](?<!\be\.g\.|\bi\.e\.)(?=\s|$)|[。；]|\n(?=\s*(?:\n|[-*+#|`]|\d+[.)] ))| [-–—]+ /g;

/**
 * What a prohibition directly governs: the code quoted in its own sentence, and the list or fence that it introduces.
 * The words that turn a prohibition into an order ("never skip", "not before you run") are terms in the rule files.
 */
export function prohibitedSpans(text: Text): Span[] {
  const { content } = text;
  const turns = text.find('prose.prohibition-turned');
  const inSentences = text.find('prose.prohibition').flatMap((cue) => {
    const turn = turns[firstFrom(turns, cue.end)]?.start ?? content.length;
    const line = lineAround(content, cue.start);
    const code = codeInRestOfSentence(content, cue.end).filter(({ start }) => start < turn);
    return [...code, ...subjectOf(content, line, cue), ...(turn < line.end ? [] : commentedLine(text, line))];
  });
  return [...inSentences, ...listsUnder(text, text.find('prose.prohibiting-lead-in'))];
}

function codeInRestOfSentence(content: string, from: number): Span[] {
  const code: Span[] = [];
  for (const { 0: match, index } of content.slice(from, from + SENTENCE_REACH).matchAll(CODE_OR_STOP)) {
    if (!match.startsWith('`')) break;
    code.push({ start: from + index, end: from + index + match.length });
  }
  return code;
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
