import { decodeText } from '../../formats/text.ts';
import { FoldedView } from '../../inspect/text/fold.ts';
import { type FactDefinition, type Rule, symbolFact } from '../../rules/definitions.ts';
import type { Example } from '../../rules/examples.ts';
import type { RuleSet } from '../../rules/rule-set.ts';

/** A rule's only clause goes by the rule's id. */
export function unnamedClauses(rules: readonly Rule[]): string[] {
  return rules
    .filter(({ when }) => when.length > 1 && when.some(({ name }) => !name))
    .map(({ id }) => `${id} has a clause with no name`);
}

/** The patterns of these facts that match in no example's files. */
export function unexercisedPatterns(
  facts: readonly FactDefinition[],
  examples: readonly Example[],
  rules: RuleSet,
): string[] {
  const texts = new Set(examples.flatMap(({ files }) => Array.from(files.values(), (bytes) => decodeText(bytes).text)));
  const folded = Array.from(texts, (text) => new FoldedView(text, rules).text);
  // A class's pattern is matched against single words, and its sayings have the examples.
  const ofTexts = facts.filter(({ name }) => !name.startsWith(symbolFact('')));
  return ofTexts.flatMap(({ name, patterns, exactCase }) =>
    patterns
      .filter((pattern) => {
        const expression = new RegExp(rules.expand(pattern.source, pattern.phrase), exactCase ? 'm' : 'mi');
        return !folded.some((text) => expression.test(text));
      })
      .map(({ source }) => `no example exercises this pattern of ${name}: ${source}`),
  );
}
