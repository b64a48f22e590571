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
