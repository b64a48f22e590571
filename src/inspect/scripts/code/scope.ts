import type { Code } from '../regions.ts';
import type { Value } from '../values.ts';

/** The variables of one function, and what it has returned so far. */
export class Scope {
  readonly variables = new Map<string, Value>();
  readonly returned: Value[] = [];
  readonly code: Code;
  private readonly outer: Scope | undefined;

  constructor(code: Code, outer?: Scope) {
    this.code = code;
    this.outer = outer;
  }

  /** The scope that holds a name, or the outermost. */
  ownerOf(name: string): Scope {
    return this.variables.has(name) || !this.outer ? this : this.outer.ownerOf(name);
  }

  get(name: string): Value | undefined {
    return this.ownerOf(name).variables.get(name);
  }
}
