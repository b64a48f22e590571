import type { Question } from '../../second-read/reader.ts';

/** Room for ten concerns, and for a model that thinks first. */
export const MOST_OUTPUT_TOKENS = 8192;
export const RETRIES = 3;

export interface ModelOptions {
  /** What follows the colon in the reader's name. */
  name: string;
  url: string | undefined;
  timeoutMs: number;
  /** Nothing will be asked, so no key is needed. */
  isDryRun?: boolean | undefined;
}

export interface Reply {
  text: string;
  /** Set when the model refused, or did not finish. The tokens were still spent. */
  failure?: string | undefined;
  model?: string | undefined;
  inputTokens?: number | undefined;
  outputTokens?: number | undefined;
  /** In US dollars, where the other side says. */
  cost?: number | undefined;
}

export interface Model {
  /** Where the text goes: an address, or a program. */
  destination: string;
  /** Tells this model from any other in the cache. */
  identity: string;
  /** The maker whose price list applies, if any. */
  provider: 'anthropic' | 'openai' | null;
  reportsCost: boolean;
  ask(question: Question): Promise<Reply>;
}

/** A failure that every further request would meet too, such as a wrong key. */
export class LastingFailure extends Error {}
