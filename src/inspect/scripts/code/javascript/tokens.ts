import type { Bounds } from '../expression.ts';
import { stopFrom, Tokens } from '../tokens.ts';

/** What the next token is taken for at the end of the code. */
export const END = '';

const [NUMBER, NAME] = [1, 2];
/** A ">" stands by itself, since it may close a list of types. */
const TOKEN =
  /(0[box][\da-f_]+n?|(?:\d[\d_]*\.?|\.\d)[\d_]*(?:e[+-]?[\d_]+)?n?)|(#?[^\s\0-#%-/:-@[\]^`{-\x7f]+)|\.\.\.|=>|[=!]==?|\+\+|--|\?\.(?!\d)|(?:\*\*|<<|&&|\|\||\?\?|[-+*/%&|^<])=?|[\s\S]/iy;
const BLANK = /\s+|(?:\/\/|^#!).*/y;
const REST_OF_LINE = /.*/y;
/** Any other file may be run as a script, which also takes HTML's marks for comments. */
const NEVER_SCRIPT = /^\.(?:mjs|[mc]?ts|tsx)$/;
const LINE_BREAK = /[\r\n\u2028\u2029]/;
const QUOTE_STOP = /[\\'"\r\n]/g;
const EXPRESSION_STOP = /[\\/[\]\r\n]/g;
const FLAGS = /\w*/y;
const GREATER = />{1,3}=?/y;
const SPACE = 32;

/** The tokens of JavaScript and TypeScript, one at a time. What a slash or a backtick starts is for the parser to say. */
export class JavaScriptTokens extends Tokens {
  /** A keyword is a name. */
  kind: 'name' | 'number' | 'string' | 'mark' = 'mark';
  /** Whether the next token is the first of its line. */
  startsLine = false;
  private readonly mayBeScript: boolean;

  constructor(source: string, bounds: Bounds, ending: string) {
    super(source, bounds);
    this.mayBeScript = !NEVER_SCRIPT.test(ending);
    this.resumeAt(0);
  }

  take(): string {
    const { next } = this;
    this.resumeAt(this.start + next.length);
    return next;
  }

  /** The next token as an operator, with each ">" and "=" that belongs to it. */
  operator(): string {
    if (this.next === '>' && this.sees(GREATER)) this.next = this.source.slice(this.start, GREATER.lastIndex);
    return this.next;
  }

  /** Takes the regular expression that the next token opens. One that is never closed ends with its line. */
  takeExpression(): void {
    const { source } = this;
    let at = this.start + 1;
    for (let isInClass = false, stop = ''; stop !== '/' || isInClass; ) {
      at = stopFrom(EXPRESSION_STOP, source, at);
      stop = source.charAt(at);
      if (stop === '' || stop === '\n' || stop === '\r') break;
      at += stop === '\\' ? 2 : 1;
      isInClass = stop === '[' || (isInClass && stop !== ']');
    }
    FLAGS.lastIndex = at;
    this.resumeAt(FLAGS.test(source) ? FLAGS.lastIndex : at);
  }

  resumeAt(offset: number): void {
    const { source } = this;
    this.end = offset;
    const start = this.pastBlanks(offset);
    TOKEN.lastIndex = this.start = start;
    const match = TOKEN.exec(source);
    const written = match?.[0] ?? END;
    const isString = written === '"' || written === "'";
    this.next = isString ? source.slice(start, endOfString(source, start)) : written;
    this.kind = isString ? 'string' : match?.[NAME] ? 'name' : match?.[NUMBER] ? 'number' : 'mark';
    // By its length too, since the parser sometimes reads ahead and comes back.
    this.meter.spend(1 + (start + this.next.length - offset) / 256);
  }

  private pastBlanks(offset: number): number {
    const { source } = this;
    let at = source.charCodeAt(offset) === SPACE ? offset + 1 : offset;
    this.startsLine = offset === 0;
    for (let from = at; ; from = at) {
      BLANK.lastIndex = at;
      if (BLANK.test(source)) at = BLANK.lastIndex;
      else if (source.startsWith('/*', at)) at = pastComment(source, at);
      else if (this.opensHtmlComment(at)) at = pastLine(source, at);
      else return at;
      this.startsLine ||= LINE_BREAK.test(source.slice(from, at));
    }
  }

  private opensHtmlComment(at: number): boolean {
    const { source } = this;
    if (source.startsWith('<!--', at)) return this.mayBeScript;
    return source.startsWith('-->', at) && this.mayBeScript && this.startsLine;
  }
}

export function pastLine(source: string, offset: number): number {
  REST_OF_LINE.lastIndex = offset;
  return REST_OF_LINE.test(source) ? REST_OF_LINE.lastIndex : offset;
}

export function pastComment(source: string, start: number): number {
  const close = source.indexOf('*/', start + 2);
  return close < 0 ? source.length : close + 2;
}

/** One that is never closed ends with its line. */
function endOfString(source: string, start: number): number {
  for (let at = start + 1; ; ) {
    at = stopFrom(QUOTE_STOP, source, at);
    const stop = source.charAt(at);
    if (stop === '' || stop === '\n' || stop === '\r') return at;
    at += stop !== '\\' ? 1 : source.startsWith('\r\n', at + 1) ? 3 : 2;
    if (stop === source[start]) return at;
  }
}
