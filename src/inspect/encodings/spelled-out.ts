import { decodeHTML } from 'entities/decode';
import { MarkedSearch } from '../../formats/marked-search.ts';
import { lowerBound } from '../../formats/sorted.ts';
import type { Meter } from '../../packet/budget.ts';
import type { Language } from '../../rules/definitions.ts';
import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';

export const SPELLED_OUT = 'its lines as they are shown';

const STRING_ESCAPE = String.raw`\\\\(?=\\[rn])|\\{1,2}(?:[nt]|r(?=\\))|\\["/]|\\(?:x|u00)[2-7][\da-fA-F]`;
/** A browser takes a number, or one of the oldest names, without its semicolon. */
const ENTITY = String.raw`&(?:[a-zA-Z][a-zA-Z\d]{1,31};|#\d{1,40};?|#[xX][\da-fA-F]{1,40};?|nbsp|shy)`;
const QUERY = String.raw`=[\w%.,-]{1,80}(?:\+[\w%.,-]{1,200}){3,200}`;
const INLINE_TAG = '</?(?:span|[abiu]|em|strong|code|kbd|mark|font|wbr)(?: [^<>\\n]{0,300})?/?>';
const FOLDED_BLOCK = String.raw`>[-+]?(?:\r?\n {1,80}\S.{0,2000}){2,200}`;
/** An escape that only opens or closes a string, as in `"\nDone"` or `"Done\n"`, is everywhere and joins no words. */
const JOINING_ESCAPE = String.raw`\\(?:[nt](?:[a-z/]|(?<=[^"'\x60]..)[A-Z ])(?=[^\n]{12})|/|(?:x|u00)[2-7][\da-fA-F])`;

interface Notation {
  /** Finds the lines worth reading again. */
  sign: RegExp;
  signStarts: string[];
  marks: RegExp;
}

/** Each of a format's own marks comes under the character that starts it. */
function notation(own: Record<string, string> = {}): Notation {
  const either = (escapes: string): string => [escapes, ENTITY, QUERY, ...Object.values(own)].join('|');
  return {
    sign: new RegExp(either(JOINING_ESCAPE), 'y'),
    signStarts: ['\\', '&', '=', ...Object.keys(own)],
    marks: new RegExp(either(STRING_ESCAPE), 'g'),
  };
}

const ANY_NOTATION = notation();
const WITH_TAGS = notation({ '<': INLINE_TAG });
const NOTATIONS: Partial<Record<Language, Notation>> = {
  markup: WITH_TAGS,
  markdown: WITH_TAGS,
  yaml: notation({ '>': FOLDED_BLOCK }),
};
/** A few lines have no structure to parse, and take their places from the whole. */
const AS_LOOSE_LINES: Partial<Record<Language, Language>> = {
  markdown: 'text',
  markup: 'text',
  shell: 'other-code',
  python: 'other-code',
  javascript: 'other-code',
};
const STEPS_FOR_A_PIECE = 0.5;
/** Many short strings take far more memory than their characters. */
const PIECES_JOINED_AT_ONCE = 4096;

/** Pieces of text, each with the place in the source where it starts. */
class Patchwork {
  private readonly pieces: string[] = [];
  private readonly ours: number[] = [];
  private readonly theirs: number[] = [];
  private readonly meter: Meter;
  private text = '';
  private length = 0;

  constructor(meter: Meter) {
    this.meter = meter;
  }

  add(piece: string, from: number): void {
    this.meter.spend(STEPS_FOR_A_PIECE);
    if (this.pieces.push(piece) === PIECES_JOINED_AT_ONCE) this.joined();
    // Most marks keep their length, and need no entry.
    if (from - this.length !== (this.theirs.at(-1) ?? Number.NaN) - (this.ours.at(-1) ?? 0)) {
      this.ours.push(this.length);
      this.theirs.push(from);
    }
    this.length += piece.length;
  }

  joined(): string {
    this.text += this.pieces.splice(0).join('');
    return this.text;
  }

  sourceOf(offset: number): number {
    const index = Math.max(0, lowerBound(this.ours, offset + 1) - 1);
    return (this.theirs[index] ?? 0) + offset - (this.ours[index] ?? 0);
  }
}

/**
 * The ordinary notation of a format can join or part words: `"Then:\ncurl …"`, `a&nbsp;b`, `<b>a</b> b`, `?q=a+b`.
 * The lines that use it are read once more as their reader sees them, all in one text.
 */
export function deriveSpelledOut(text: Text, inspection: Inspection, meter: Meter): void {
  const { content: source, language } = text;
  const { sign, signStarts, marks } = NOTATIONS[language] ?? ANY_NOTATION;
  const shown = new Patchwork(meter);
  let end = -1;
  const signs = new MarkedSearch(source, sign, signStarts);
  for (let found = signs.next(0); found; found = signs.next(end + 1)) {
    const start = Math.max(end + 1, source.lastIndexOf('\n', found.index) + 1);
    if (end >= 0) shown.add(start === end + 1 ? '\n' : '\n\n', end);
    end = source.indexOf('\n', found.index + found[0].length - 1);
    if (end < 0) end = source.length;
    const line = source.slice(start, end);
    let copied = 0;
    for (const { 0: mark, index } of line.matchAll(marks)) {
      shown.add(line.slice(copied, index) + shownAs(mark), start + copied);
      copied = index + mark.length;
    }
    shown.add(line.slice(copied), start + copied);
  }
  if (end < 0) return;
  const content = shown.joined();
  const map = (offset: number): number => Math.min(shown.sourceOf(offset), end);
  const kind = AS_LOOSE_LINES[language] ?? language;
  inspection.derive(text, {
    content,
    language: kind,
    how: SPELLED_OUT,
    span: { start: map(0), end },
    map,
  });
}

function shownAs(mark: string): string {
  const fromHex = (_: string, hex: string): string => String.fromCharCode(Number.parseInt(hex, 16));
  if (mark.startsWith('<')) return '';
  if (mark.startsWith('&')) return decodeHTML(mark);
  if (mark.startsWith('>')) return mark.includes('|') ? mark.replace(/\s/g, ' ') : mark;
  if (mark.startsWith('=')) return mark.replaceAll('+', ' ').replace(/%([2-7][\da-f])/gi, fromHex);
  if (mark.length > 3) return fromHex(mark, mark.slice(-2));
  if (mark.endsWith('n')) return '\n'.padEnd(mark.length);
  return /[rt]$/.test(mark) ? ' '.repeat(mark.length) : mark.slice(1);
}
