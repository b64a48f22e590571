import { type Bounds, EMPTY, type Expression } from './expression.ts';

/** Counts how deep a parser is. What lies too deep is left to be read as part of the code around it. */
export class Nesting {
  private readonly bounds: Bounds;
  private depth = 0;

  constructor(bounds: Bounds) {
    this.bounds = bounds;
  }

  /** If this is true, `leave` must follow. */
  enter(): boolean {
    if (this.bounds.isTooDeep(this.depth + 1)) return false;
    this.depth++;
    return true;
  }

  leave(): void {
    this.depth--;
  }

  around(read: () => Expression): Expression {
    if (!this.enter()) return EMPTY;
    const expression = read();
    this.leave();
    return expression;
  }
}
