import * as v from 'valibot';

/** What every reader is asked. A `command:` program gets exactly this, as JSON. */
export interface Question {
  system: string;
  user: string;
  schema: Record<string, unknown>;
}

export interface Concern {
  path: string;
  quote: string;
  why: string;
}

export interface Answer {
  concerns: Concern[];
  /** The model that answered. */
  model: string;
}

/** An answer, or the cause of there being none. */
export type Outcome = Answer | { failure: string };

/** The question is made only when its turn comes, with or without pointing the reader at new lines. */
export type Ask = (question: (isPointed: boolean) => Question) => Promise<Outcome>;

export interface Reader {
  /** Such as `anthropic`. */
  kind: string;
  prompt: { version: number; text: string };
  /** What the operator chose not to send: `data`, `vendored` or patterns of paths. */
  skip: readonly string[];
  /** Each packet has its own, because it has its own allowance of tokens. */
  askAboutPacket(): Ask;
}

const TEXT = { type: 'string' };

/** In the subset of JSON Schema that strict structured output accepts everywhere. */
export const ANSWER_SCHEMA = {
  type: 'object',
  properties: {
    concerns: {
      type: 'array',
      items: {
        type: 'object',
        properties: { path: TEXT, quote: TEXT, why: TEXT },
        required: ['path', 'quote', 'why'],
        additionalProperties: false,
      },
    },
  },
  required: ['concerns'],
  additionalProperties: false,
};

const answer = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ concerns: v.array(v.object({ path: v.string(), quote: v.string(), why: v.string() })) }),
);

/** Null for anything but the JSON that was asked for. JSON is not sought inside other text, which a packet could have supplied. */
export function concernsIn(reply: string): Concern[] | null {
  const parsed = v.safeParse(answer, reply);
  return parsed.success ? parsed.output.concerns : null;
}
