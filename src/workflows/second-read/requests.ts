import { messageOf } from '../../model.ts';
import { LastingFailure, MOST_OUTPUT_TOKENS, type Reply } from '../../node/models/model.ts';
import { answerFile, storeAnswer, storedAnswer } from '../../node/stores/answers.ts';
import { Meter } from '../../second-read/meter.ts';
import { concernsIn, type Outcome, type Question } from '../../second-read/reader.ts';
import type { OpenModel } from './open-model.ts';
import type { SecondReadSettings } from './settings.ts';

/** Errs high for English and for code. */
const BYTES_A_TOKEN = 3;
const USUAL_OUTPUT_TOKENS = 300;

/** A run's requests: from the cache if they can be, and otherwise within its caps. */
export class Requests {
  readonly meter: Meter;
  private readonly model: OpenModel;
  private readonly settings: SecondReadSettings;
  private lastingFailure: string | null = null;

  constructor(model: OpenModel, settings: SecondReadSettings) {
    this.model = model;
    this.settings = settings;
    this.meter = new Meter(settings.secondReadMaxCost);
  }

  /** An answer also serves `unpointed`, which is what a later audit, `accept` or update asks about the same part. */
  async answer(question: Question, unpointed: Question, allowance: { tokens: number }): Promise<Outcome> {
    const { model, settings, meter } = this;
    const fileFor = (asked: Question): string => answerFile([model.kind, model.identity, asked]);
    const [file, sharedFile] = [fileFor(question), fileFor(unpointed)];
    const stored = storedAnswer(file);
    if (stored) {
      meter.usage.cached++;
      return stored;
    }
    const tokens = Math.ceil(Buffer.byteLength(question.system + question.user) / BYTES_A_TOKEN);
    if (tokens > allowance.tokens) {
      return {
        failure: `the packet needs more than ${settings.secondReadMaxTokens} tokens. Raise --second-read-max-tokens, or use --second-read-skip`,
      };
    }
    allowance.tokens -= tokens;
    if (settings.secondReadDryRun) {
      this.record({ text: '' }, tokens);
      return { failure: 'this is a dry run' };
    }
    const most = model.price?.(tokens, MOST_OUTPUT_TOKENS) ?? null;
    const outcome = await meter.within(most, () => this.send(question, tokens));
    if (outcome && 'concerns' in outcome) {
      storeAnswer(file, outcome);
      if (!storedAnswer(sharedFile)) storeAnswer(sharedFile, outcome);
    }
    return (
      outcome ?? {
        failure: `one more request could pass the cap of $${settings.secondReadMaxCost} (--second-read-max-cost)`,
      }
    );
  }

  private async send(question: Question, tokens: number): Promise<Outcome> {
    if (this.lastingFailure) return { failure: this.lastingFailure };
    try {
      const reply = await this.model.ask(question);
      this.record(reply, tokens);
      if (reply.failure) return { failure: reply.failure };
      const concerns = concernsIn(reply.text);
      if (!concerns) return { failure: 'the answer is not the JSON that was asked for' };
      return { concerns, model: reply.model || (this.model.kind === 'command' ? 'unnamed' : this.model.name) };
    } catch (error) {
      if (error instanceof LastingFailure) this.lastingFailure = error.message;
      return { failure: messageOf(error) };
    }
  }

  private record(reply: Reply, estimate: number): void {
    const { inputTokens = estimate, outputTokens = USUAL_OUTPUT_TOKENS } = reply;
    this.meter.record({
      inputTokens,
      outputTokens,
      cost: reply.cost ?? this.model.price?.(inputTokens, outputTokens) ?? null,
    });
  }
}
