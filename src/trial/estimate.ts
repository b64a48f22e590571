import type { Arm, PlannedRun, Settings } from './runs.ts';

/** Something that is paid for. */
export type Call = Arm | 'judge';

/** US dollars for so many tokens in and out on a model. Null when its price is not known. */
export type PriceOf = (model: string, inputTokens: number, outputTokens: number) => number | null;

/** The longest reply that the agent is allowed in one request. */
export const REPLY_TOKENS: Record<Call, number> = { trigger: 2048, with: 16_384, without: 16_384, judge: 4096 };

/** The agent asks for the rest of a reply that was cut off, three times, whatever its limit on turns. */
const MOST_REPLIES = 4;

type Tokens = [input: number, output: number];
const TASK: [Tokens, Tokens] = [
  [15_000, 500],
  [120_000, 8000],
];
/** Assumed for a short and for a long call, besides the skill list and the prompt. */
const USUAL: Record<Call, [low: Tokens, high: Tokens]> = {
  trigger: [
    [3000, 50],
    [12_000, 1500],
  ],
  with: TASK,
  without: TASK,
  judge: [
    [1500, 200],
    [15_000, 1500],
  ],
};
/** New input in one request, with the surcharge for writing it to the cache. */
const REQUEST_TOKENS: Record<Call, number> = { trigger: 15_000, with: 50_000, without: 50_000, judge: 40_000 };

export class Estimator {
  private readonly priceOf: PriceOf;
  private readonly settings: Settings;
  /** The skill list and the longest prompt. */
  private readonly ownTokens: number;

  constructor(priceOf: PriceOf, settings: Settings, listCharacters: number, promptCharacters: number) {
    this.priceOf = priceOf;
    this.settings = settings;
    this.ownTokens = Math.ceil((Math.min(listCharacters, 30_000) + promptCharacters) / 3);
  }

  isPriced(model: string): boolean {
    return this.priceOf(model, 1, 1) !== null;
  }

  /** Null when a model has no known price. */
  range(runs: readonly PlannedRun[]): [low: number, high: number] | null {
    const total: [number, number] = [0, 0];
    for (const { case: one, model, arm } of runs) {
      const calls: [Call, string][] = [[arm, model]];
      if (arm !== 'trigger' && one.rubric.length > 0) calls.push(['judge', this.settings.judge]);
      for (const [call, payee] of calls) {
        for (const end of [0, 1] as const) {
          const [input, output] = USUAL[call][end];
          const price = this.priceOf(payee, input + this.ownTokens, output);
          if (price === null) return null;
          total[end] += price;
        }
      }
    }
    return total;
  }

  /**
   * The most that a call can cost. The agent checks a task's limit only after each request, so one more is added.
   * Without a list price, the user's limit for a run stands for a request.
   */
  most(call: Call, model: string): number {
    const { maxRunCost } = this.settings;
    const priceWith = (replies: number): number =>
      this.priceOf(model, REQUEST_TOKENS[call] + this.ownTokens, replies * REPLY_TOKENS[call]) ?? maxRunCost;
    return call === 'trigger' || call === 'judge' ? priceWith(MOST_REPLIES) : maxRunCost + priceWith(1);
  }
}
