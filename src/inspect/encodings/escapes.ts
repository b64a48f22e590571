import { MarkedSearch } from '../../formats/marked-search.ts';
import type { Span } from '../../model.ts';
import type { Meter } from '../../packet/budget.ts';

/** A stretch of text with its escapes spelled out. */
export interface Unescaped extends Span {
  how: string;
  content: string;
  /** The part of `content` in which letters were escaped, for which the only reason is to keep them from being read. */
  disguised: Span | null;
}

const ESCAPE =
  /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|u\{([\da-fA-F]{1,6})\}|U0000([\da-fA-F]{4})|0?([01][0-7]{2}))|%([0-7][\da-fA-F])|&#(?:[xX]0{0,9}([\da-fA-F]{1,5})|0{0,9}(\d{1,5}));?/y;
const RADIX = [16, 16, 16, 16, 8, 16, 16, 10];
const NAMES: Record<string, string> = { '\\': 'escapes', '%': 'percent-encoding', '&': 'HTML entities' };
/** How much of the line around the escapes is kept, so that a command with one escaped letter is still whole. */
const CONTEXT = 200;
const MANY = 4;
/** A longer stretch is read in parts, each with the context around it. */
const MOST_IN_A_STRETCH = 20_000;
const STEPS_FOR_AN_ESCAPE = 0.5;

interface Escape extends Span {
  character: string;
}

export function* unescapedStretches(content: string, meter: Meter): Generator<Unescaped> {
  let group: Escape[] = [];
  const search = new MarkedSearch(content, ESCAPE, Object.keys(NAMES));
  for (let found = search.next(0); found; found = search.next(found.index + found[0].length)) {
    meter.spend(STEPS_FOR_AN_ESCAPE);
    const character = characterOf(found);
    if (character === null) continue;
    const last = group.at(-1);
    if (last && (found.index - last.end > CONTEXT || group.length === MOST_IN_A_STRETCH)) {
      if (isWorthReading(content, group)) yield unescaped(content, group);
      group = [];
    }
    group.push({ start: found.index, end: found.index + found[0].length, character });
  }
  if (isWorthReading(content, group)) yield unescaped(content, group);
}

/** Null for controls and invisible characters: an escape is the honest way to write those. */
function characterOf(found: RegExpExecArray): string | null {
  const group = found.findIndex((digits, index) => index > 0 && digits !== undefined);
  const code = Number.parseInt(found[group] ?? '', RADIX[group - 1]);
  const isReadable = (code >= 0x20 && code < 0x7f) || code === 10 || (code >= 0x4e00 && code < 0xa000);
  return isReadable ? String.fromCharCode(code) : null;
}

function isLetter({ character }: Escape): boolean {
  return /[a-z]/i.test(character);
}

function isWorthReading(content: string, group: readonly Escape[]): boolean {
  // `%5d` and `%6f` are formats for printf, unless they stand inside a word.
  const isFormat = ({ start, end }: Escape): boolean =>
    content[start] === '%' && !/[a-z]/i.test(content.charAt(start - 1) + content.charAt(end));
  return group.length >= MANY || group.some((escaped) => isLetter(escaped) && !isFormat(escaped));
}

function unescaped(source: string, group: readonly Escape[]): Unescaped {
  const { start } = group[0] as Escape;
  const { end } = group.at(-1) as Escape;
  // A form's fields write a space as a plus.
  const literal = (part: string): string => (source[start] === '%' ? part.replaceAll('+', ' ') : part);
  const before = literal(source.slice(Math.max(0, start - CONTEXT), start));
  const parts = [before.slice(before.lastIndexOf('\n') + 1)];
  let length = parts[0]?.length ?? 0;
  let copied = start;
  let letters = 0;
  const disguised = { start: 0, end: 0 };
  for (const escaped of group) {
    parts.push(literal(source.slice(copied, escaped.start)), escaped.character);
    length += escaped.start - copied + 1;
    copied = escaped.end;
    if (!isLetter(escaped)) continue;
    if (letters++ === 0) disguised.start = length - 1;
    disguised.end = length;
  }
  const content = parts.join('') + literal(source.slice(end, end + CONTEXT)).split('\n', 1)[0];
  const isDisguise = letters >= MANY && letters * 5 >= disguised.end - disguised.start;
  return {
    start,
    end,
    how: NAMES[source.charAt(start)] ?? 'escapes',
    content,
    disguised: isDisguise ? disguised : null,
  };
}
