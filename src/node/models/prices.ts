import type { Model } from './model.ts';

/** US dollars for so many tokens. */
export type Price = (inputTokens: number, outputTokens: number) => number;

/** From dollars for a million tokens in, and for a million out. */
export function flatPrice(input: number, output: number): Price {
  return (inputTokens, outputTokens) => (input * inputTokens + output * outputTokens) / 1e6;
}

/** From the list that the library carries. It fetches nothing. Null for a model that the list lacks. */
export async function listPrice(providerId: Model['provider'], model: string): Promise<Price | null> {
  if (!providerId) return null;
  const { calcPrice } = await import('@pydantic/genai-prices');
  const total = (input_tokens: number, output_tokens: number): number | undefined =>
    calcPrice({ input_tokens, output_tokens }, model, { providerId })?.total_price;
  return total(1, 1) === undefined ? null : (input, output) => total(input, output) ?? 0;
}

/** The listed model that stands for each name. An id of no known family is taken for the dearest. */
const PRICED_AS: [name: RegExp, model: string][] = [
  [/haiku/i, 'claude-haiku-4-5'],
  [/sonnet/i, 'claude-sonnet-4-5'],
  [/^opus(?:plan)?$/i, 'claude-opus-4-5'],
  [/claude|opus|^(?:default|best)$/i, 'claude-opus-4-1'],
];

/** For a model as Claude Code takes it. An alias, a cloud's id or a model newer than the list is priced by its name. */
export async function claudePrice(model: string): Promise<Price | null> {
  const id = model.replace(/[@[].*/, '');
  const [, standIn] = PRICED_AS.find(([name]) => name.test(id)) ?? [];
  return (await listPrice('anthropic', id)) ?? (standIn ? listPrice('anthropic', standIn) : null);
}
