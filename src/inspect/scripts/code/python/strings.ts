import { type Expression, pieced, text, unescaped } from '../expression.ts';
import { stopFrom } from '../tokens.ts';
import type { PythonTokens } from './tokens.ts';

const STRING_STOP = /[\\'"{}\r\n]/g;

/**
 * The string that the next token opens. One in single quotes that is never closed ends with its line. `field` reads the
 * expression after a brace, and those within a format are added to `effects`.
 */
export function string(tokens: PythonTokens, field: (start: number) => Expression, effects: Expression[]): Expression {
  const { source, next: opening } = tokens;
  const prefix = opening.slice(0, opening.search(/['"]/)).toLowerCase();
  const quote = opening.slice(prefix.length);
  const isFormatted = prefix.includes('f') || prefix.includes('t');
  const parts: Expression[] = [];
  let from = tokens.start + opening.length;
  const addLiteral = (to: number): void => {
    const literal = source.slice(from, to);
    parts.push(text(prefix.includes('r') ? literal : unescaped(literal)));
  };
  let [at, openFields] = [from, 0];
  for (;;) {
    at = stopFrom(STRING_STOP, source, at);
    const stop = source.charAt(at);
    const endsLine = quote.length === 1 && (stop === '\n' || stop === '\r') && openFields === 0;
    if (stop === '' || endsLine || source.startsWith(quote, at)) break;
    at++;
    if (stop === '\\') at += source.startsWith('\r\n', at) ? 2 : Number(source[at] !== '{' && source[at] !== '}');
    else if (stop === '}' && openFields > 0) [from, openFields] = [at, openFields - 1];
    else if (stop === '{' && isFormatted && openFields === 0 && source[at] === '{') at++;
    else if (stop === '{' && isFormatted) {
      if (openFields === 0) addLiteral(at - 1);
      const value = field(at);
      (openFields === 0 ? parts : effects).push(value);
      if (/^[}:!=]/.test(tokens.next)) openFields++;
      from = at = tokens.start;
    }
  }
  addLiteral(at);
  tokens.resumeAt(source.startsWith(quote, at) ? at + quote.length : at);
  return pieced(parts);
}
