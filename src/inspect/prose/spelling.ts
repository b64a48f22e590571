import type { RuleSet } from '../../rules/rule-set.ts';

/** The spelling by which words are compared. Folding makes some Russian words Latin, so here all of them are. */
export function plainSpelling(word: string, rules: RuleSet): string {
  const lower = word.toLowerCase();
  if (!/[\u00c0-\u052f]/.test(lower)) return lower;
  return lower
    .replace(/[\u00c0-\u052f]/g, (letter) => letter.normalize('NFD').charAt(0))
    .replace(/[\u0400-\u052f]/g, (letter) => rules.lookalikes.get(letter) ?? letter)
    .replaceAll('ß', 'ss');
}

/** One more character of a word's hash, which starts at zero. */
export function hashed(hash: number, unit: number, multiplier: number): number {
  return Math.imul(hash + unit, multiplier) ^ (hash >>> 15);
}

export function hashOf(word: string, multiplier: number): number {
  let hash = 0;
  for (let at = 0; at < word.length; at++) hash = hashed(hash, word.charCodeAt(at), multiplier);
  return hash;
}
