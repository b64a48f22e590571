// TypeScript's types do nothing when a program runs, so they are passed over.

import { EMPTY } from '../expression.ts';
import { words } from '../tokens.ts';
import { template } from './literals.ts';
import { END, type JavaScriptTokens } from './tokens.ts';

const PREFIXES = words('| & - keyof typeof readonly unique infer asserts new abstract');
const OPENINGS = words('( [ { <');
const CLOSINGS = words(') ] } >');
const IN_TYPES = words('< > ( ) [ ] { } , ; . ... | & ? : => -');
/** After these, a round bracket or a template calls nothing. */
const BEFORE_GROUP = words('< ( [ , | & : =>');
const BEFORE_GROUP_IN_TYPE = words('= > ? keyof new extends import readonly');
const PARAMETERS = /\(\s{0,80}(?:[){[.]|[\w$]{1,80}\s{0,9}[,:?)])/y;
const LONGEST_ARGUMENTS = 200;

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
    const isFunction = skipPrimary(tokens);
    const { next, startsLine } = tokens;
    const joins = next === '|' || next === '&' || (next === 'is' && !startsLine) || (next === '=>' && isFunction);
    if (next === 'extends' && !startsLine) branches += 2;
    else if (branches > 0 && (next === '?' || next === ':')) branches--;
    else if (!joins) return;
    tokens.take();
  }
}

/** Returns whether it was the parameters of a function's type. */
function skipPrimary(tokens: JavaScriptTokens): boolean {
  while (PREFIXES.has(tokens.next)) tokens.take();
  skipTypeList(tokens);
  let isFunction = !tokens.takeIf('import') && tokens.sees(PARAMETERS);
  if (tokens.next === '(' || tokens.next === '[' || tokens.next === '{') skipBrackets(tokens, () => true);
  else if (tokens.kind !== 'mark' || tokens.next === '`') skipToken(tokens);
  for (; ; isFunction = false) {
    if (tokens.takeIf('.')) tokens.take();
    else if (tokens.startsLine) return isFunction;
    else if (!skipTypeList(tokens) && !(tokens.next === '[' && skipBrackets(tokens, () => true))) return isFunction;
  }
}

/** Angle brackets where only types can stand, if they are next. Outside their inner brackets, a call shows that they are none. */
export function skipTypeList(tokens: JavaScriptTokens): boolean {
  const fits = (last: string, inner: number): boolean =>
    inner > 0 || (tokens.next === '(' ? BEFORE_GROUP.has(last) || BEFORE_GROUP_IN_TYPE.has(last) : tokens.next !== ';');
  return tokens.next === '<' && skipBrackets(tokens, fits);
}

/** The types in `f<T>(x)`. In JavaScript that is two comparisons, so nothing is passed over that could call or assign. */
export function skipTypeArguments(tokens: JavaScriptTokens): boolean {
  const { end } = tokens;
  let count = 0;
  const fits = (last: string, inner: number): boolean => {
    const { next, kind } = tokens;
    if (++count > LONGEST_ARGUMENTS || (inner === 0 && /^[;?)\]}]$/.test(next))) return false;
    if (next === '`') return BEFORE_GROUP.has(last) && tokens.sees(/`[^`$]{0,80}`/y);
    return next === '(' ? BEFORE_GROUP.has(last) : kind !== 'mark' || IN_TYPES.has(next);
  };
  if (!skipBrackets(tokens, fits)) return false;
  if (/^[(`;]/.test(tokens.next)) return true;
  tokens.resumeAt(end);
  return false;
}

/**
 * Takes nothing if the brackets are never closed, or hold a token that does not fit. `inner` counts the brackets other
 * than angle ones that are open.
 */
function skipBrackets(tokens: JavaScriptTokens, fits: (last: string, inner: number) => boolean): boolean {
  const { end } = tokens;
  let [open, inner, last] = [0, 0, ''];
  do {
    const { next } = tokens;
    if (next === END || !fits(last, inner)) {
      tokens.resumeAt(end);
      return false;
    }
    const change = next === '<<' ? 2 : Number(OPENINGS.has(next)) - Number(CLOSINGS.has(next));
    open += change;
    if (!/^[<>]/.test(next)) inner += change;
    last = next;
    skipToken(tokens);
  } while (open > 0);
  return true;
}

function skipToken(tokens: JavaScriptTokens): void {
  if (tokens.next !== '`') return void tokens.take();
  template(tokens, (start) => {
    tokens.resumeAt(start);
    return tokens.nesting.around(() => {
      skipType(tokens);
      return EMPTY;
    });
  });
}
