import { Budget, type Meter } from '../../packet/budget.ts';
import { DEFAULT_LIMITS } from '../../packet/limits.ts';

/** The scan that a text belongs to. Outside one, a text has a budget of its own and its failures are thrown. */
export interface Scan {
  budget?: Budget;
  failed?(path: string, error: unknown): void;
}

/** One text's use of the budget. */
export class Bounds {
  private readonly path: string;
  private readonly length: number;
  private readonly scan: Scan;
  private readonly budget: Budget;

  constructor(path: string, length: number, scan: Scan = {}) {
    this.path = path;
    this.length = length;
    this.scan = scan;
    this.budget = scan.budget ?? new Budget(DEFAULT_LIMITS);
  }

  startJob(): Meter {
    return this.budget.meter(this.path, this.length);
  }

  keep(bytes: number, keptByJob = 0): void {
    this.budget.keep(this.path, bytes, keptByJob);
  }

  /** Past the limit on nesting it leaves a gap. */
  allowsDepth(depth: number): boolean {
    return this.attempt(() => this.budget.checkDepth(depth));
  }

  /** A step that fails leaves a gap and returns false, so that the rest of the text is still judged. */
  attempt(step: () => void): boolean {
    try {
      step();
      return true;
    } catch (error) {
      if (!this.scan.failed) throw error;
      this.scan.failed(this.path, error);
      return false;
    }
  }
}
