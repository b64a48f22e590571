import { Matcher } from '../match/matcher.ts';
import type { RuleSet } from '../rules/rule-set.ts';

const SHORTEST_SECRET_TEXT = 12;
const UNSEEN = /(?![\t\n\r])[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu;
const GAP = '\0';

/** Stars out each secret, keeping every offset. An invisible character inside one does not keep it from being known. */
export function maskSecrets(text: string, rules: RuleSet): string {
  if (text.length < SHORTEST_SECRET_TEXT) return text;
  const gapped = /[^\t\n\r -~]/.test(text) ? text.replace(UNSEEN, (unseen) => GAP.repeat(unseen.length)) : text;
  const plain = gapped.replaceAll(GAP, '');
  const matcher = new Matcher(plain, rules);
  let masked = plain;
  for (const fact of rules.secretFacts) {
    for (const { end, value } of matcher.matches(fact, { start: 0, end: plain.length })) {
      const start = plain.lastIndexOf(value, end - value.length);
      masked = masked.slice(0, start) + starred(value) + masked.slice(start + value.length);
    }
  }
  if (masked === plain) return text;
  let next = 0;
  return text.replace(/[\s\S]/g, (unit, offset: number) => (gapped[offset] === GAP ? unit : masked.charAt(next++)));
}

export function starred(secret: string): string {
  return secret.replace(/[^\r\n]/g, '*');
}
