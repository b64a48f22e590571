import type { Job } from '../regions.ts';
import type { Value } from '../values.ts';

/** The variables of one module, class or call, and what it has returned so far. */
export class Frame {
  readonly variables = new Map<string, Value>();
  readonly returned: Value[] = [];
  /** The variables whose objects had something put into them. */
  readonly changed = new Set<string>();
  readonly job: Job;
  /** What the calls around it were given. A function defined here can see that, so its results depend on it. */
  readonly context: string;
  private readonly outer: Frame | undefined;

  constructor(job: Job, outer?: Frame, context = '') {
    this.job = job;
    this.outer = outer;
    this.context = (outer?.context ?? '') + context;
  }

  /** The frame that holds a name, or the outermost. */
  ownerOf(name: string): Frame {
    let frame: Frame = this;
    while (frame.outer && !frame.variables.has(name)) frame = frame.outer;
    return frame;
  }

  get(name: string): Value | undefined {
    return this.ownerOf(name).variables.get(name);
  }
}
