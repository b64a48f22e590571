import type { Span } from '../../../model.ts';
import type { Meter } from '../../../packet/budget.ts';
import type { Bounds } from './expression.ts';
import { Nesting } from './nesting.ts';

/** A parser's place in some code, with one token in sight. */
export abstract class Tokens {
  readonly source: string;
  readonly nesting: Nesting;
  /** The next token as it is written. */
  next = '';
  start = 0;
  /** Of the last token that was taken. */
  end = 0;
  protected readonly meter: Meter;

  constructor(source: string, bounds: Bounds) {
    this.source = source;
    this.nesting = new Nesting(bounds);
    this.meter = bounds.meter;
  }

  abstract take(): string;

  takeIf(token: string): boolean {
    if (this.next !== token) return false;
    this.take();
    return true;
  }

  /** Whether a sticky expression matches where the next token starts. */
  sees(expression: RegExp): boolean {
    expression.lastIndex = this.start;
    return expression.test(this.source);
  }

  /** What has been taken since an offset. */
  since(start: number): Span {
    return { start, end: this.end };
  }
}

/** Where the next of some characters stands, or the end. */
export function stopFrom(stops: RegExp, source: string, offset: number): number {
  stops.lastIndex = offset;
  return stops.test(source) ? stops.lastIndex - 1 : source.length;
}

export function words(list: string): ReadonlySet<string> {
  return new Set(list.split(' '));
}

/** Each operator's level, from lists that go from the loosest to the tightest. */
export function precedence(levels: readonly string[]): ReadonlyMap<string, number> {
  return new Map(
    levels.flatMap((list, level) => list.split(' ').map((operator): [string, number] => [operator, level])),
  );
}
