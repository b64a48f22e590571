// TypeScript's types do nothing when a program runs, so they are passed over.
import { END, type JavaScriptTokens } from './tokens.ts';

const PREFIXES = new Set('| & - keyof typeof readonly unique infer asserts new abstract'.split(' '));
const OPENINGS = new Set(['(', '[', '{', '<']);
const CLOSINGS = new Set([')', ']', '}', '>']);
/** The marks that a list of types can hold, and those of them after which a round bracket calls nothing. */
const IN_TYPES = new Set('< > ( ) [ ] { } , ; . ... | & ? : => -'.split(' '));
const BEFORE_GROUP = new Set('< ( [ , | & : => keyof new extends import'.split(' '));
const LONGEST_ARGUMENTS = 400;

/** A colon and its type, if one is next. */
export function skipAnnotation(tokens: JavaScriptTokens): boolean {
  if (!tokens.takeIf(':')) return false;
  skipType(tokens);
  return true;
}

export function skipType(tokens: JavaScriptTokens): void {
  // Each "extends" is followed by a "?" and a ":".
  let branches = 0;
  for (;;) {
    const isGroup = skipPrimary(tokens);
    const { next } = tokens;
    if (next === 'extends' && !tokens.startsLine) branches += 2;
    else if (branches > 0 && (next === '?' || next === ':')) branches--;
    else if (next !== '|' && next !== '&' && !(next === '=>' && isGroup) && (next !== 'is' || tokens.startsLine))
      return;
    tokens.take();
  }
}

/** Returns whether it was in round brackets, as the parameters of a function's type are. */
function skipPrimary(tokens: JavaScriptTokens): boolean {
  while (PREFIXES.has(tokens.next)) tokens.take();
  skipTypeList(tokens);
  const isGroup = !tokens.takeIf('import') && tokens.next === '(';
  if (OPENINGS.has(tokens.next)) skipBrackets(tokens);
  else if (tokens.kind !== 'mark' || tokens.next === '`') skipToken(tokens);
  for (;;) {
    if ((tokens.next === '[' || tokens.next === '<') && !tokens.startsLine) skipBrackets(tokens);
    else if (tokens.takeIf('.')) tokens.take();
    else return isGroup;
  }
}

/** Angle brackets and what they hold, if they are next. */
export function skipTypeList(tokens: JavaScriptTokens): void {
  if (tokens.next === '<') skipBrackets(tokens);
}

function skipBrackets(tokens: JavaScriptTokens): void {
  let open = 0;
  do {
    open += tokens.next === '<<' ? 2 : Number(OPENINGS.has(tokens.next)) - Number(CLOSINGS.has(tokens.next));
    skipToken(tokens);
  } while (open > 0 && tokens.next !== END);
}

function skipToken(tokens: JavaScriptTokens): void {
  if (tokens.next !== '`') tokens.take();
  else tokens.resumeAt(tokens.source.indexOf('`', tokens.start + 1) + 1 || tokens.source.length);
}

/**
 * The types in `f<T>(x)`. In JavaScript that is two comparisons, so nothing is passed over that could call or assign.
 * Returns false, having taken nothing, if a "<" starts anything else.
 */
export function skipTypeArguments(tokens: JavaScriptTokens): boolean {
  const { end } = tokens;
  let open = 0;
  for (let count = 0, last = ''; count < LONGEST_ARGUMENTS; count++) {
    const { next, kind } = tokens;
    if ((kind === 'mark' && !IN_TYPES.has(next)) || (next === '(' && !BEFORE_GROUP.has(last))) break;
    if (open === 1 && /^[;)\]}]$/.test(next)) break;
    open += Number(OPENINGS.has(next)) - Number(CLOSINGS.has(next));
    last = tokens.take();
    if (open > 0) continue;
    if (/^[(`;]/.test(tokens.next)) return true;
    break;
  }
  tokens.resumeAt(end);
  return false;
}
