import type { Span } from '../../model.ts';

/** The only flags spelled with tags that fonts show: England, Scotland and Wales. */
const FLAG_TAGS = ['gbeng', 'gbsct', 'gbwls'].map((region) =>
  String.fromCodePoint(...Array.from(`${region}\x7f`, (letter) => 0xe0000 + letter.charCodeAt(0))),
);
const BLACK_FLAG = '\u{1f3f4}';
const NEARBY = 200;
const RIGHT_TO_LEFT = /[\u0590-\u061b\u061d-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
/** A letter of a script that joins its letters, or writes no spaces between words. */
const isShaped = (text: string): boolean =>
  /[^\P{L}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}]|[^\P{M}\p{sc=Inherited}]|[\u064b-\u065f]/u.test(text);
const isEmoji = (text: string): boolean => /[\p{Extended_Pictographic}\p{Emoji_Modifier}]/u.test(text);
const LONGEST_HONEST_RUN = 3;

/** A run of invisible characters with the visible ones on either side. */
interface Setting {
  run: string;
  before: string;
  after: string;
  content: string;
  span: Span;
}

const HONEST_USES: ((setting: Setting) => boolean)[] = [
  // Editors often leave a presentation selector doubled, or behind when its emoji is deleted.
  ({ run, before, after }) => /^[\ufe0e\ufe0f]+$/.test(run) && !(/[a-z]/i.test(before) && /[a-z]/i.test(after)),
  ({ run, before }) => /^\ufe0f?\u200d\ufe0f?$/.test(run) && isEmoji(before),
  ({ run, before }) => /^[\ufe00-\ufe0d]$/.test(run) && before > '\xff',
  ({ run, before }) => /^[\u{e0100}-\u{e011f}]$/u.test(run) && /\p{sc=Han}/u.test(before),
  ({ run, before, after }) =>
    /^(?:[\u180b-\u180f\u200b\u200c\u2060]|\u200d|\u034f|\u17b4|\u17b5){1,2}$/.test(run) && isShaped(before + after),
  ({ run, content, span }) => /^[\u061c\u200c\u200e\u200f]+$/.test(run) && isRightToLeft(content, span),
  // Function application and invisible times, as in MathML. In the middle of a word they are neither.
  ({ run, content, span }) =>
    /^[\u2061-\u2064]$/.test(run) && !/^[a-z]{2}.[a-z]{2}$/i.test(content.slice(span.start - 2, span.end + 2)),
];

/** The part of a run that no writing system, emoji or formula accounts for, or null. */
export function unexplained(content: string, span: Span): Span | null {
  const before = Array.from(content.slice(Math.max(0, span.start - 2), span.start)).at(-1) ?? '';
  const flag = before === BLACK_FLAG ? FLAG_TAGS.find((tags) => content.startsWith(tags, span.start)) : undefined;
  const start = span.start + (flag?.length ?? 0);
  if (start === span.end) return null;
  if (span.end - start > LONGEST_HONEST_RUN) return { start, end: span.end };
  const [after = ''] = content.slice(span.end, span.end + 2);
  const setting = { run: content.slice(start, span.end), before, after, content, span };
  return HONEST_USES.some((isHonest) => isHonest(setting)) ? null : { start, end: span.end };
}

export function isRightToLeft(content: string, span: Span): boolean {
  return RIGHT_TO_LEFT.test(content.slice(Math.max(0, span.start - NEARBY), span.end + NEARBY));
}
