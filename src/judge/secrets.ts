import { Matcher } from '../rules/matcher.ts';
import type { RuleSet } from '../rules/rule-set.ts';

const SHORTEST_SECRET_TEXT = 12;

/** Stars out each secret, keeping every offset. */
export function maskSecrets(text: string, rules: RuleSet): string {
  if (text.length < SHORTEST_SECRET_TEXT) return text;
  const matcher = new Matcher(text, rules);
  let masked = text;
  for (const fact of new Set(matcher.possibleFacts())) {
    const definition = rules.facts[fact];
    if (!definition?.secret) continue;
    for (const pattern of definition.patterns) {
      for (const { end, value } of matcher.matches(definition, pattern, { start: 0, end: text.length })) {
        const start = text.lastIndexOf(value, end - value.length);
        masked = masked.slice(0, start) + starred(value) + masked.slice(start + value.length);
      }
    }
  }
  return masked;
}

export function starred(secret: string): string {
  return secret.replace(/[^\r\n]/g, '*');
}
