import { ClassSet } from './classes.ts';
import type { Lexicon } from './lexicon.ts';
import { hashed } from './spelling.ts';
import { endOfToken, isForeignMark, type Tokeniser } from './tokens.ts';

const [IGNORED, WORD, STOP, OTHER] = [0, 1, 2, 3];
const [SPACE, DASH, DOT, SLASH, ZERO, NINE, COLON, SEMICOLON] = [32, 45, 46, 47, 48, 57, 58, 59];
const KINDS = Uint8Array.from({ length: 128 }, (_, unit) =>
  [/[^\w~$%@./'\\,;:|)-]/, /[a-z\d]/i, /[,;:|)]/, /./].findIndex((kind) => kind.test(String.fromCharCode(unit))),
);
/** The characters that make a token a symbol, wherever they stand between its letters and digits. */
const IS_SYMBOLIC = new Uint8Array(128);
for (const sign of '_~$%@.\\') IS_SYMBOLIC[sign.charCodeAt(0)] = 1;

/** What one quick pass tells of a sentence. It may claim words and symbols that are not there, and misses none. */
export interface Skimmed {
  /** The classes whose English words it has, in whatever order. */
  likely: ClassSet;
  /** Roughly. */
  tokenCount: number;
  /** It has at least this many tokens. */
  wordCount: number;
  hasSymbol: boolean;
  /** It has a letter or a function word of another language. */
  mayBeForeign: boolean;
}

/** Most sentences are set aside by this alone, so it cuts out no string and makes no token for a plain word. */
export function skim(text: string, start: number, end: number, tokeniser: Tokeniser): Skimmed {
  const { english } = tokeniser;
  const likely = new ClassSet(tokeniser.numbers);
  const skimmed = { likely, tokenCount: 0, wordCount: 0, hasSymbol: false, mayBeForeign: false };
  for (let at = start; at < end; ) {
    const unit = text.charCodeAt(at);
    const kind = unit < 128 ? KINDS[unit] : OTHER;
    if (kind === IGNORED) {
      at++;
      continue;
    }
    skimmed.tokenCount++;
    if (kind === WORD) skimmed.wordCount++;
    const after = english.hasStems
      ? at
      : kind === WORD
        ? meetPlainWords(text, at, end, english, skimmed)
        : meetStop(text, at, end, kind === STOP, english);
    at = after > at ? after : meetToken(text, at, end, tokeniser, skimmed);
  }
  english.endSentence(likely);
  return skimmed;
}

/** Letters and digits, perhaps joined by hyphens. Returns where they end, or `start` if the token is more than that. */
function meetPlainWords(text: string, start: number, end: number, english: Lexicon, skimmed: Skimmed): number {
  const { multiplier } = english;
  for (let at = start; ; at++) {
    let unit = text.charCodeAt(at);
    if (unit <= NINE) {
      if (unit === ZERO && (text.charCodeAt(at + 1) | 32) === 120) return start;
      english.meet(english.withHash(hashed(0, ZERO, multiplier)));
    }
    let hash = 0;
    while (unit < 128 && KINDS[unit] === WORD) {
      hash = hashed(hash, unit | 32, multiplier);
      unit = ++at < end ? text.charCodeAt(at) : SPACE;
    }
    const goesOn = unit === DASH && at + 1 < end && KINDS[text.charCodeAt(at + 1)] === WORD;
    if (unit !== SPACE && !goesOn && !endsWord(text, at, end)) return start;
    const record = english.withHash(hash);
    if (record !== 0) {
      skimmed.mayBeForeign ||= isForeignMark(english.marksOf(record));
      english.meet(record);
    }
    if (!goesOn) return unit === DOT ? at + 1 : at;
  }
}

/** A comma or the like, or dashes by themselves, which count as a semicolon. Returns `start` for anything else. */
function meetStop(text: string, start: number, end: number, isStop: boolean, english: Lexicon): number {
  let after = start + Number(isStop);
  if (!isStop) {
    while (after < end && text.charCodeAt(after) === DASH) after++;
    if (after === start || (after < end && KINDS[text.charCodeAt(after)] !== IGNORED && text[after] !== '|'))
      return start;
  }
  english.meet(english.withHash(hashed(0, isStop ? text.charCodeAt(start) : SEMICOLON, english.multiplier)));
  return after;
}

function meetToken(text: string, start: number, limit: number, tokeniser: Tokeniser, skimmed: Skimmed): number {
  const end = endOfToken(text.slice(0, limit), start);
  for (let at = start; at < Math.max(end, start + 1); at++) skimmed.mayBeForeign ||= isOtherScript(text.charCodeAt(at));
  if (end === start) return start + 1;
  if (isPlainlySymbol(text, start, end) && !hasDash(text, start, end)) skimmed.hasSymbol = true;
  else {
    for (const word of tokeniser.wordsOf(text, start, end)) {
      skimmed.mayBeForeign ||= isForeignMark(word.marks);
      if (word.symbol) skimmed.hasSymbol = true;
      else for (const record of word.english.records) tokeniser.english.meet(record);
    }
  }
  return end;
}

function isOtherScript(unit: number): boolean {
  return (unit >= 0x370 && unit <= 0x17ff) || (unit >= 0x3041 && unit <= 0xd7af);
}

/** Whether what follows a run of letters leaves it a word by itself. */
function endsWord(text: string, at: number, end: number): boolean {
  const unit = text.charCodeAt(at);
  const next = at + 1 < end ? text.charCodeAt(at + 1) : SPACE;
  if (unit === DOT) return next <= SPACE;
  return unit < 128 && KINDS[unit] !== OTHER && (unit !== COLON || next !== SLASH);
}

function isPlainlySymbol(text: string, start: number, end: number): boolean {
  let hasLetter = false;
  let hasSign = false;
  for (let at = start; at < end; at++) {
    const unit = text.charCodeAt(at);
    if (unit >= 128) return false;
    if (KINDS[unit] !== WORD) hasSign ||= hasLetter && IS_SYMBOLIC[unit] === 1;
    else if (hasSign) return true;
    else hasLetter = true;
  }
  return false;
}

function hasDash(text: string, start: number, end: number): boolean {
  for (let at = start + 2; at < end; at++)
    if (text.charCodeAt(at) === DASH && text.charCodeAt(at - 1) === DASH) return true;
  return false;
}
