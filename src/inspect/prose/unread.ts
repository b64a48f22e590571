import type { Sentence } from './sentence.ts';
import { countMarks } from './tokens.ts';

/** Greek; Armenian to Ethiopic, with Hebrew, Arabic, Thai and the scripts of India; Khmer; and Cyrillic that Russian lacks. */
const OTHER_SCRIPT =
  /[\u0370-\u03ff\u0530-\u10ff\u1200-\u139f\u1780-\u17ff]{2,}|[\u0452\u0454\u0456-\u045f\u0491][\u0400-\u04ff]+/g;
const FEWEST_WORDS = 3;

/** Whether a sentence is in a language for which no class has words. */
export function isUnread({ text, tokens, tongues }: Sentence): boolean {
  const letters = (/[\u0370-\u17ff]/.test(text) && text.match(OTHER_SCRIPT)) || [];
  if (letters.length >= FEWEST_WORDS || letters.some(({ length }) => length > 20)) return true;
  const unread = countMarks(tokens, 'unread');
  return unread >= FEWEST_WORDS - 1 && ['en', ...tongues].every((tongue) => countMarks(tokens, tongue) < unread);
}
