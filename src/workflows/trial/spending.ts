import type { TrialResult } from '../../report/trial/json.ts';
import { Meter } from '../../second-read/meter.ts';
import type { Call, Estimator } from '../../trial/estimate.ts';
import type { Transcript } from '../../trial/runs.ts';

/** A call may cost this many times the dearest of its kind so far. */
const MARGIN = 1.5;

/** Lets no call start that could take the trial past its cap. */
export class Spending {
  readonly spent: TrialResult['spent'] = { inputTokens: 0, outputTokens: 0, cost: 0, unpriced: 0, retries: 0 };
  private readonly cap: number | null;
  private readonly estimator: Estimator;
  private readonly meter: Meter;
  private readonly dearest = new Map<string, number>();
  /** No call starts while one of uncertain cost is under way: the first of its kind, or any without a list price. */
  private uncertain: Promise<unknown> | null = null;

  constructor(cap: number | null, estimator: Estimator) {
    this.cap = cap;
    this.estimator = estimator;
    this.meter = new Meter(cap ?? undefined);
  }

  most(call: Call, model: string): number {
    return Math.max(this.estimator.most(call, model), MARGIN * (this.dearest.get(`${call} ${model}`) ?? 0));
  }

  /** Null when it does not fit under the cap, or when `send` thinks better of it. */
  async on(call: Call, model: string, send: () => Promise<Transcript | null>): Promise<Transcript | null> {
    while (this.uncertain) await this.uncertain;
    if (this.cap === 0) return null;
    const kind = `${call} ${model}`;
    const most = (): number => this.most(call, model);
    const result = this.meter.within(most, async () => {
      const transcript = await send();
      if (transcript) this.record(kind, transcript, most());
      return transcript;
    });
    if (this.cap !== null && !(this.dearest.get(kind) && this.estimator.isPriced(model))) {
      this.uncertain = Promise.allSettled([result]).then(() => {
        this.uncertain = null;
      });
    }
    return result;
  }

  private record(kind: string, { usage, charged }: Transcript, most: number): void {
    // A run that was cut off reports no cost, so the worst is assumed.
    this.meter.record({ ...usage, cost: charged ?? most });
    this.dearest.set(kind, Math.max(this.dearest.get(kind) ?? 0, charged ?? 0));
    this.spent.inputTokens += usage.inputTokens;
    this.spent.outputTokens += usage.outputTokens;
    if (usage.cost === null) this.spent.unpriced++;
    else this.spent.cost += usage.cost;
  }
}
