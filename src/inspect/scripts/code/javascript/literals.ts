// Templates and JSX: text with expressions set into it.

import { type Expression, group, pieced, text, unescaped } from '../expression.ts';
import { stopFrom } from '../tokens.ts';
import { type JavaScriptTokens, pastComment, pastLine } from './tokens.ts';

const TEMPLATE_STOP = /[\\`$]/g;
const TAG_STOP = /[{"'<>/]/g;
const TEXT_STOP = /[{<]/g;
const TAG_NAME = /<([\w$.:-]*)(?!\s{0,9}(?:,|extends\b)|[\w$.:-])/y;
const SELF_CLOSED = /<[\w$.:-]+(?:\s{0,80}\/>|\s{1,80}(?:[\w-]+[=\s/]|[{/]))/y;

/** Reads an expression from an offset, and leaves the tokens at the brace that ends it. */
type Insert = (start: number) => Expression;

export function template(tokens: JavaScriptTokens, insert: Insert): Expression {
  const { source } = tokens;
  const parts: Expression[] = [];
  let from = tokens.start + 1;
  let at = stopFrom(TEMPLATE_STOP, source, from);
  while (at < source.length && source[at] !== '`') {
    if (source.startsWith('${', at)) {
      parts.push(text(unescaped(source.slice(from, at))), insert(at + 2));
      from = at = pastInsert(tokens);
    } else at += source[at] === '\\' ? 2 : 1;
    at = stopFrom(TEMPLATE_STOP, source, at);
  }
  parts.push(text(unescaped(source.slice(from, at))));
  tokens.resumeAt(Math.min(at + 1, source.length));
  return pieced(parts);
}

/** The names of the tags that some code closes. */
export function closedTags(source: string): ReadonlySet<string> {
  return new Set(Array.from(source.matchAll(/<\/([\w$.:-]{0,80})\s{0,9}>/g), ([, name = '']) => name));
}

/** Whether a "<" opens an element, and not a type, a page's script or a document's stand-in such as `<your key>`. */
export function opensElement(tokens: JavaScriptTokens, closed: ReadonlySet<string>): boolean {
  TAG_NAME.lastIndex = tokens.start;
  const name = TAG_NAME.exec(tokens.source)?.[1];
  return name !== undefined && name !== 'script' && (closed.has(name) || tokens.sees(SELF_CLOSED));
}

/** The expressions in an element and its children, or undefined if it runs on to the end of the code. */
export function element(tokens: JavaScriptTokens, closed: ReadonlySet<string>, insert: Insert): Expression | undefined {
  const { source } = tokens;
  const parts: Expression[] = [];
  let [at, open] = [tokens.start, 0];
  /** What the tag that is being read adds to the elements that are open. One that nothing closes has no children. */
  let tag: number | undefined;
  do {
    at = stopFrom(tag === undefined ? TEXT_STOP : TAG_STOP, source, at);
    const stop = source.charAt(at++);
    if (stop === '') return undefined;
    if (stop === '{') {
      parts.push(insert(at));
      at = pastInsert(tokens);
    } else if (tag === undefined) {
      TAG_NAME.lastIndex = at - 1;
      tag = source[at] === '/' ? -1 : Number(closed.has(TAG_NAME.exec(source)?.[1] ?? '?'));
    } else if (stop === '>') {
      open += source[at - 2] === '/' && tag === 1 ? 0 : tag;
      tag = undefined;
    } else at = pastPartOfTag(source, at - 1);
  } while (open > 0 || tag !== undefined);
  tokens.resumeAt(at);
  return group(parts);
}

/** A value in quotation marks, a list of types, a comment, or a slash by itself. */
function pastPartOfTag(source: string, start: number): number {
  if (source.startsWith('//', start)) return pastLine(source, start);
  if (source.startsWith('/*', start)) return pastComment(source, start);
  const opening = source.charAt(start);
  return opening === '/' ? start + 1 : source.indexOf(opening === '<' ? '>' : opening, start + 1) + 1 || source.length;
}

function pastInsert({ start, next }: JavaScriptTokens): number {
  return start + Number(next === '}');
}
