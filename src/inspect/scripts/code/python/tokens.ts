import type { Bounds } from '../expression.ts';
import { stopFrom, Tokens, words } from '../tokens.ts';

/** What the next token is taken for while a line has ended outside brackets, and at the end of the code. */
export const LINE_END = '\n';

const [NUMBER, QUOTE] = [1, 2];
const TOKEN =
  /((?:0[box][\da-f_]+|(?:\d[\d_]*\.?|\.\d)[\d_]*(?:e[+-]?[\d_]+)?j?))|([rbuft]{0,2}(?:'''|"""|['"]))|[\w\x80-\uffff]+|\.\.\.|->|<>|(?:\*\*|\/\/|<<|>>|[-+*/%@&|^<>=!:])=?|[\s\S]/iy;
const LINE_BREAK = /[\r\n]/g;
const KEYWORDS = words(
  'and as assert async await break class continue def del elif else except finally for from global if import in is lambda nonlocal not or pass raise return try while with yield',
);
const [TAB, NEWLINE, FORM_FEED, RETURN, SPACE, HASH, BACKSLASH] = [9, 10, 12, 13, 32, 35, 92];
const TAB_STOP = 8;

/** Python's tokens, one at a time. Of a string only the opening is a token, since the rest can hold code. */
export class PythonTokens extends Tokens {
  /** A keyword is a mark. */
  kind: 'name' | 'number' | 'quote' | 'mark' = 'mark';
  /** The next token's column if it is the first of its line, and otherwise -1. */
  indent = -1;
  /** How many are open. Inside them a line break ends nothing. */
  brackets = 0;
  private written = '';
  private writtenKind = this.kind;

  constructor(source: string, bounds: Bounds) {
    super(source, bounds);
    this.resumeAt(0);
  }

  get isDone(): boolean {
    return this.start >= this.source.length;
  }

  /** The next token, even if it is on a new line. */
  get ahead(): string {
    return this.written;
  }

  take(): string {
    const { written } = this;
    this.resumeAt(this.start + written.length);
    return written;
  }

  /** Passes a line's end. */
  enterLine(): void {
    if (this.isDone) return;
    this.next = this.written;
    this.kind = this.writtenKind;
  }

  resumeAt(offset: number): void {
    const { source } = this;
    this.meter.spend(1);
    this.end = offset;
    this.start = TOKEN.lastIndex = this.pastBlanks(offset);
    const match = TOKEN.exec(source);
    const written = match?.[0] ?? '';
    const isName = /^[\w\x80-\uffff]/.test(written) && !KEYWORDS.has(written);
    this.written = written;
    this.writtenKind = match?.[NUMBER] ? 'number' : match?.[QUOTE] ? 'quote' : isName ? 'name' : 'mark';
    this.next = LINE_END;
    this.kind = 'mark';
    if (this.indent < 0 || this.brackets > 0) this.enterLine();
  }

  private pastBlanks(offset: number): number {
    const { source } = this;
    let column = offset === 0 ? 0 : -1;
    let at = offset;
    for (; at < source.length; at++) {
      const unit = source.charCodeAt(at);
      if (unit === NEWLINE || unit === RETURN) column = 0;
      else if (unit === SPACE) column += Number(column >= 0);
      else if (unit === TAB) column += column < 0 ? 0 : TAB_STOP - (column % TAB_STOP);
      else if (unit === FORM_FEED) column = Math.min(column, 0);
      else if (unit === HASH) at = stopFrom(LINE_BREAK, source, at) - 1;
      else if (unit === BACKSLASH) at += source.startsWith('\r\n', at + 1) ? 2 : 1;
      else break;
    }
    this.indent = column;
    return at;
  }
}
