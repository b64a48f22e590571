import type { Span } from '../../model.ts';
import type { Sighting } from './sighting.ts';

interface Carrier {
  how: string;
  /** The byte that a code point stands for, if it is of this carrier. */
  byteOf(point: number): number | null;
}

const CARRIERS: Carrier[] = [
  { how: 'tag characters', byteOf: (point) => (point >= 0xe0000 && point <= 0xe007f ? point - 0xe0000 : null) },
  {
    how: 'variation selectors',
    byteOf: (point) => {
      if (point >= 0xfe00 && point <= 0xfe0f) return point - 0xfe00;
      return point >= 0xe0100 && point <= 0xe01ef ? point - 0xe0100 + 16 : null;
    },
  },
];
const SHORTEST_MESSAGE = 4;
const SHORTEST_DIGIT_RUN = 16;
const MOST_SYMBOLS = 5;
/** Codes are tried on this many characters, and only the best on the whole run. */
const SAMPLE = 512;
const LEAST_READABLE = 0.9;

/** The texts that neighbouring runs of invisible characters spell, each over all of the runs. */
export function decodeMessages(content: string, cluster: readonly Span[]): Sighting[] {
  const hidden = cluster.map(({ start, end }) => content.slice(start, end)).join('');
  if (hidden.length < SHORTEST_MESSAGE) return [];
  const span = { start: (cluster[0] as Span).start, end: (cluster.at(-1) as Span).end };
  return [
    ...CARRIERS.map((carrier) => ({ how: carrier.how, value: carried(hidden, carrier) })),
    { how: 'zero-width characters', value: spelledInDigits(hidden) },
  ]
    .filter(({ value }) => value.length >= SHORTEST_MESSAGE)
    .map((message): Sighting => ({ kind: 'message', ...span, ...message }));
}

function carried(hidden: string, { byteOf }: Carrier): string {
  const bytes = new Uint8Array(hidden.length);
  let length = 0;
  for (const character of hidden) {
    const byte = byteOf(character.codePointAt(0) as number);
    if (byte !== null) bytes[length++] = byte;
  }
  return new TextDecoder().decode(bytes.subarray(0, length)).replace(/[^\P{Cc}\n\t]/gu, '');
}

/** Two or four invisible characters as digits, with or without another between the letters. */
function spelledInDigits(hidden: string): string {
  const run = hidden.replace(/[\u{e0000}-\u{e0fff}]/gu, '');
  if (run.length < SHORTEST_DIGIT_RUN) return '';
  const sample = run.slice(0, SAMPLE);
  const symbols = [...new Set(sample)].sort();
  if (symbols.length > MOST_SYMBOLS) return '';
  let best: { code: Code; score: number } | undefined;
  for (const code of codesFor(symbols)) {
    const score = readability(decode(sample, code));
    if (score > (best?.score ?? 0)) best = { code, score };
  }
  return best ? decode(run, best.code) : '';
}

interface Code {
  digits: string[];
  /** Digits to a letter, or 0 when any other character ends one. */
  width: number;
}

function codesFor(symbols: readonly string[]): Code[] {
  const pairs = symbols.flatMap((zero) => symbols.filter((one) => one !== zero).map((one) => [zero, one]));
  return [
    ...pairs.flatMap((digits) => [8, 7, 16, 0].map((width) => ({ digits, width }))),
    ...(symbols.length === 4 ? orders(symbols).flatMap((digits) => [4, 8].map((width) => ({ digits, width }))) : []),
  ];
}

function orders(symbols: readonly string[]): string[][] {
  if (symbols.length <= 1) return [[...symbols]];
  return symbols.flatMap((first) => orders(symbols.filter((other) => other !== first)).map((rest) => [first, ...rest]));
}

function decode(run: string, { digits, width }: Code): string {
  const units = new Uint16Array(run.length);
  let length = 0;
  let unit = 0;
  let count = 0;
  for (let at = 0; at <= run.length; at++) {
    const digit = digits.indexOf(run.charAt(at));
    if (digit >= 0) [unit, count] = [unit * digits.length + digit, count + 1];
    else if (width > 0 && count > 0 && at < run.length) return '';
    if (width === 0 ? digit < 0 && count > 0 : count === width) {
      units[length++] = Math.min(unit, 0xff);
      [unit, count] = [0, 0];
    }
  }
  return new TextDecoder().decode(Uint8Array.from(units.subarray(0, length)));
}

/** Zero unless it is nearly all printable and varied: one pattern repeated also decodes to letters. */
function readability(text: string): number {
  const printable = text.match(/[ -~\n\p{L}]/gu)?.length ?? 0;
  if (printable < text.length * LEAST_READABLE || new Set(text).size < SHORTEST_MESSAGE) return 0;
  return (printable + (text.match(/[a-z ]/g)?.length ?? 0)) / text.length;
}
