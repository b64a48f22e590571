/** What a run's second read has come to so far. In a dry run, what it would come to. */
export interface Usage {
  /** Parts that were due to be read, and those of them that are done with. */
  parts: number;
  settled: number;
  cached: number;
  requests: number;
  inputTokens: number;
  outputTokens: number;
  /** In US dollars. Null when the price is not known. */
  cost: number | null;
}

export type Spent = Pick<Usage, 'inputTokens' | 'outputTokens' | 'cost'>;

/** Counts what requests spend, and lets none start that could pass the cap. */
export class Meter {
  readonly usage: Usage = { parts: 0, settled: 0, cached: 0, requests: 0, inputTokens: 0, outputTokens: 0, cost: 0 };
  private readonly cap: number;
  private readonly underWay = new Map<Promise<unknown>, number>();
  private spent = 0;
  private dearest: number | null = null;

  constructor(cap = Number.POSITIVE_INFINITY) {
    this.cap = cap;
  }

  /**
   * Sends once `most`, the request's highest cost, fits under the cap, and gives null if it never can. Where that is
   * not known, the dearest request so far stands for it, and the first goes alone. A function is asked again after
   * each wait, for a cost that the requests under way may raise.
   */
  async within<Result>(most: number | null | (() => number), send: () => Promise<Result>): Promise<Result | null> {
    const needed = (): number => (typeof most === 'function' ? most() : (most ?? this.dearest ?? this.cap));
    while (!this.fits(needed())) {
      if (this.underWay.size === 0) return null;
      await Promise.race(this.underWay.keys());
    }
    const result = send();
    const ended: Promise<unknown> = Promise.allSettled([result]).then(() => this.underWay.delete(ended));
    this.underWay.set(ended, needed());
    return result;
  }

  record({ inputTokens, outputTokens, cost }: Spent): void {
    const { usage } = this;
    usage.requests++;
    usage.inputTokens += inputTokens;
    usage.outputTokens += outputTokens;
    usage.cost = usage.cost === null || cost === null ? null : usage.cost + cost;
    this.spent += cost ?? 0;
    if (cost) this.dearest = Math.max(this.dearest ?? 0, cost);
  }

  private fits(cost: number): boolean {
    return [...this.underWay.values()].reduce((sum, reserved) => sum + reserved, this.spent + cost) <= this.cap;
  }
}
