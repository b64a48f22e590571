/** One reason code, as a person reads it and as JSON gives it. */
export interface Refusal {
  code: string;
  /** It can hold packet text. */
  message: string;
  /** The option that clears it. */
  flag: string | null;
}

/** Unescaped. */
export function refusalLines(refusals: readonly Refusal[]): string[] {
  return refusals.map(({ message, flag }) => `- ${message}${flag ? ` To go ahead: ${flag}` : ''}`);
}
