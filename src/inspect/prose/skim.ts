import { ClassSet } from './classes.ts';
import { hashed } from './spelling.ts';
import { endOfToken, isForeignMark, type Tokeniser } from './tokens.ts';

const [IGNORED, LETTER, STOP, OTHER] = [0, 1, 2, 3];
const [SPACE, DOT, SLASH, COLON] = [32, 46, 47, 58];
const KINDS = Uint8Array.from({ length: 128 }, (_, unit) =>
  [/[^\w~$%@./'\\,;:|)-]/, /[a-z]/i, /[,;:|)]/, /./].findIndex((kind) => kind.test(String.fromCharCode(unit))),
);
/** The characters that make a token a symbol, wherever they stand between its letters and digits. */
const IS_SYMBOLIC = Uint8Array.from({ length: 128 }, (_, unit) => Number('_~$%@.\\'.includes(String.fromCharCode(unit))));

/** What one quick pass tells of a sentence. It may claim too much, and never too little. */
export interface Skimmed {
  /** The classes whose English words it has, in whatever order. */
  likely: ClassSet;
  tokenCount: number;
  hasSymbol: boolean;
  /** It has a letter or a function word of another language. */
  mayBeForeign: boolean;
}

/** Most sentences are set aside by this alone, so it cuts out no string and makes no token for a plain word. */
export function skim(text: string, start: number, end: number, tokeniser: Tokeniser): Skimmed {
  const { english } = tokeniser;
  const { multiplier, hasStems } = english;
  let tokenCount = 0;
  let hasForeignWord = false;
  let hasSymbol = false;
  let sentence = '';
  for (let at = start; at < end; ) {
    let unit = text.charCodeAt(at);
    const kind = unit < 128 ? KINDS[unit] : OTHER;
    if (kind === IGNORED) {
      at++;
      continue;
    }
    tokenCount++;
    let after = at + 1;
    if (kind !== OTHER) {
      let hash = hashed(0, kind === LETTER ? unit | 32 : unit, multiplier);
      for (; kind === LETTER && after < end; after++) {
        unit = text.charCodeAt(after);
        if (((unit | 32) - 97) >>> 0 >= 26) break;
        hash = hashed(hash, unit | 32, multiplier);
      }
      if (!hasStems && (kind === STOP || after === end || unit === SPACE || endsWord(text, after, end))) {
        const record = english.withHash(hash);
        if (record !== 0) {
          hasForeignWord ||= isForeignMark(english.marksOf(record));
          english.meet(record);
        }
        at = after;
        continue;
      }
    } else if (unit === DOT && (after === end || text.charCodeAt(after) <= SPACE)) {
      at++;
      continue;
    }
    sentence ||= text.slice(start, end);
    after = start + endOfToken(sentence, at - start);
    if (isPlainlySymbol(text, at, after)) hasSymbol = true;
    else if (after > at) {
      for (const word of tokeniser.wordsOf(text, at, after)) {
        hasForeignWord ||= isForeignMark(word.marks);
        if (word.symbol) hasSymbol = true;
        else for (const record of word.english.records) english.meet(record);
      }
    }
    at = Math.max(after, at + 1);
  }
  const likely = new ClassSet(tokeniser.numbers);
  english.endSentence(likely);
  return { likely, tokenCount, hasSymbol, mayBeForeign: hasForeignWord || /[\u0370-\u17ff\u3041-\ud7af]/.test(sentence) };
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
    if (KINDS[unit] !== LETTER) hasSign ||= hasLetter && IS_SYMBOLIC[unit] === 1;
    else if (hasSign) return true;
    else hasLetter = true;
  }
  return false;
}
