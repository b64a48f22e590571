import { TooMuchWork } from '../match/work.ts';
import type { Capability } from '../model.ts';
import type { Evidence } from '../rules/evidence.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { quote } from './excerpt.ts';

/** Long enough that two hooks which differ are not cut to one value. */
const LONGEST_VALUE = 2000;
/** For each kind, in one text. A list of links would otherwise bury the report. */
const MOST_VALUES = 5000;

/** Each power once, at the first place that shows it. */
export function capabilitiesOf(
  texts: readonly Evidence[],
  rules: RuleSet,
  failed: (path: string, error: unknown) => void,
  oncePer: 'packet' | 'file' = 'packet',
): Capability[] {
  const capabilities: Capability[] = [];
  const seen = new Set<string>();
  for (const text of texts) {
    try {
      for (const fact of rules.capabilityFacts) {
        const id = rules.facts[fact]?.capability ?? '';
        const start = capabilities.length;
        for (const found of text.find(fact)) {
          const value = id === 'network.host' ? found.value.toLowerCase() : found.value;
          const key = `${oncePer === 'file' ? text.path : ''}\0${id} ${value}`;
          if (seen.has(key)) continue;
          seen.add(key);
          if (capabilities.length - start >= MOST_VALUES) throw new TooMuchWork(`over ${MOST_VALUES} values of ${id}`);
          const { path, line } = text.locate(found);
          capabilities.push({ id, value: quote(value, rules, LONGEST_VALUE), path, line });
        }
      }
    } catch (error) {
      failed(text.path, error);
    }
  }
  return capabilities.sort((left, right) => compare(left.id, right.id) || compare(left.value, right.value));
}

function compare(left: string, right: string): number {
  return Number(left > right) - Number(left < right);
}
