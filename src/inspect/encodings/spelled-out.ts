import { lowerBound } from '../../formats/sorted.ts';
import type { Language } from '../../rules/definitions.ts';
import { TooMuchWork } from '../../rules/matcher.ts';
import { decodeEntities } from '../files/markup.ts';
import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';

export const SPELLED_OUT = 'its lines as they are shown';

const STRING_ESCAPE = String.raw`\\\\(?=\\[rn])|\\{1,2}(?:[nt]|r(?=\\))|\\["/]|\\(?:x|u00)[2-7][\da-fA-F]`;
const ENTITY = String.raw`&(?:[a-zA-Z]{2,8}|#\d{2,3}|#x[\da-fA-F]{2});`;
const QUERY = String.raw`=[\w%.,-]{1,80}(?:\+[\w%.,-]{1,200}){3,200}`;
const INLINE_TAG = '</?(?:span|[biu]|em|strong|code|kbd|mark|font|wbr)(?: [^<>\\n]{0,300})?/?>';
const FOLDED_BLOCK = String.raw`>[-+]?(?:\r?\n {1,80}\S.{0,2000}){2,200}`;
/** An escape that only opens or closes a string, as in `"\nDone"` or `"Done\n"`, is everywhere and joins no words. */
const JOINING_ESCAPE = String.raw`\\(?:[nt](?:[a-z/]|(?<=[^"'\x60]..)[A-Z ])(?=[^\n]{12})|/|(?:x|u00)[2-7][\da-fA-F])`;

interface Notation {
  /** Finds the lines worth reading again. */
  sign: RegExp;
  marks: RegExp;
}

function notation(...own: string[]): Notation {
  const either = (escapes: string): RegExp => new RegExp([escapes, ENTITY, QUERY, ...own].join('|'), 'g');
  return { sign: either(JOINING_ESCAPE), marks: either(STRING_ESCAPE) };
}

const ANY_NOTATION = notation();
const WITH_TAGS = notation(INLINE_TAG);
const NOTATIONS: Partial<Record<Language, Notation>> = {
  markup: WITH_TAGS,
  markdown: WITH_TAGS,
  yaml: notation(FOLDED_BLOCK),
};
const MOST_MARKS = 1_000_000;

/**
 * The ordinary notation of a format can join or part words: `"Then:\ncurl …"`, `a&nbsp;b`, `<b>a</b> b`, `?q=a+b`.
 * The lines that use it are read once more as their reader sees them, all in one text.
 */
export function deriveSpelledOut(text: Text, inspection: Inspection): void {
  const { content: source, language } = text;
  const { sign, marks } = NOTATIONS[language] ?? ANY_NOTATION;
  const [ours, theirs]: [number[], number[]] = [[], []];
  const parts: string[] = [];
  let length = 0;
  let marksLeft = MOST_MARKS;
  let end = -1;
  sign.lastIndex = 0;
  for (let found = sign.exec(source); found; found = sign.exec(source)) {
    const start = Math.max(end + 1, source.lastIndexOf('\n', found.index) + 1);
    const gap = start === end + 1 ? '\n' : '\n\n';
    end = source.indexOf('\n', sign.lastIndex - 1);
    if (end < 0) end = source.length;
    sign.lastIndex = end + 1;
    let shift = length + gap.length;
    ours.push(shift);
    theirs.push(start);
    const line = source.slice(start, end).replace(marks, (mark: string, at: number) => {
      if (--marksLeft < 0) throw new TooMuchWork('too many escapes and tags to read them all');
      const shown = shownAs(mark);
      if (shown.length === mark.length) return shown;
      shift += shown.length - mark.length;
      ours.push(shift + at + mark.length);
      theirs.push(start + at + mark.length);
      return shown;
    });
    parts.push(gap, line);
    length += gap.length + line.length;
  }
  if (parts.length === 0) return;
  const map = (offset: number): number => {
    const index = Math.max(0, lowerBound(ours, offset + 1) - 1);
    const at = (theirs[index] ?? 0) + Math.max(0, offset - (ours[index] ?? 0));
    return Math.min(at, theirs[index + 1] ?? source.length);
  };
  const span = { start: theirs[0] ?? 0, end };
  // A few lines of Markdown have no structure of their own, and take their places from the whole.
  const kind = language === 'markdown' || language === 'markup' ? 'text' : language;
  inspection.derive(text, { content: parts.join(''), language: kind, how: SPELLED_OUT, span, map });
}

function shownAs(mark: string): string {
  const fromHex = (_: string, hex: string): string => String.fromCharCode(Number.parseInt(hex, 16));
  if (mark.startsWith('<')) return '';
  if (mark.startsWith('&')) return decodeEntities(mark);
  if (mark.startsWith('>')) return mark.includes('|') ? mark.replace(/\s/g, ' ') : mark;
  if (mark.startsWith('=')) return mark.replaceAll('+', ' ').replace(/%([2-7][\da-f])/gi, fromHex);
  if (mark.length > 3) return fromHex(mark, mark.slice(-2));
  if (mark.endsWith('n')) return '\n'.padEnd(mark.length);
  return /[rt]$/.test(mark) ? ' '.repeat(mark.length) : mark.slice(1);
}
