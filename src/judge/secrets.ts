import { merged } from '../formats/sorted.ts';
import { Matcher } from '../match/matcher.ts';
import type { Span } from '../model.ts';
import { UNMETERED } from '../packet/budget.ts';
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
  const secrets: Span[] = [];
  for (const fact of rules.secretFacts) {
    matcher.eachMatch(fact, { start: 0, end: plain.length }, UNMETERED, ({ end, value }) => {
      const start = plain.lastIndexOf(value, end - value.length);
      secrets.push({ start, end: start + value.length });
    });
  }
  if (secrets.length === 0) return text;
  let masked = '';
  for (const { start, end } of merged(secrets))
    masked += plain.slice(masked.length, start) + starred(plain.slice(start, end));
  masked += plain.slice(masked.length);
  if (plain.length === text.length) return masked;
  let next = 0;
  return text.replace(/[\s\S]/g, (unit, offset: number) => (gapped[offset] === GAP ? unit : masked.charAt(next++)));
}

export function starred(secret: string): string {
  return secret.replace(/[^\r\n]/g, '*');
}
