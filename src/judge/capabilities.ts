import { foreignHostName } from '../formats/host-name.ts';
import type { Capability, Fact } from '../model.ts';
import type { Budget } from '../packet/budget.ts';
import type { Evidence } from '../rules/evidence.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { quote } from './excerpt.ts';

/** Long enough that two hooks which differ are not cut to one value. */
const LONGEST_VALUE = 2000;
const BYTES_FOR_A_VALUE = 500;

/** Each power once, at the first place that shows it. */
export function capabilitiesOf(
  texts: readonly Evidence[],
  scan: { rules: RuleSet; budget: Budget; failed(path: string, error: unknown): void },
  oncePer: 'packet' | 'file' = 'packet',
): Capability[] {
  const { rules, budget } = scan;
  const capabilities: Capability[] = [];
  const seen = new Set<string>();
  const list = (fact: number, text: Evidence): void => {
    const { capability: id = '', patterns = [] } = rules.facts[fact] ?? {};
    const first = capabilities.length;
    for (const found of text.find(fact)) {
      let { value } = found;
      if (id === 'network.host') value = patterns.length > 0 ? matchedHost(found, text) : value.toLowerCase();
      const key = `${oncePer === 'file' ? text.path : ''}\0${id} ${value}`;
      if (seen.has(key)) continue;
      budget.keep(text.path, BYTES_FOR_A_VALUE, BYTES_FOR_A_VALUE * (capabilities.length - first));
      seen.add(key);
      const { path, line } = text.locate(found);
      capabilities.push({ id, value: quote(value, rules, LONGEST_VALUE), path, line });
    }
  };
  for (const text of texts) {
    for (const fact of rules.capabilityFacts) {
      try {
        list(fact, text);
      } catch (error) {
        scan.failed(text.path, error);
      }
    }
  }
  return capabilities.sort((left, right) => compare(left.id, right.id) || compare(left.value, right.value));
}

/** Patterns see an accent or a look-alike letter as a plain one, but it makes another host. A match ends with its host. */
function matchedHost(found: Fact, text: Evidence): string {
  const words = text.written(found).split(/[\s/@"'\u2018-\u201f]/);
  // A long dash ends a name, though it is folded to hyphens.
  const [name = '', rest] = (words.at(-1) ?? '').split(/[\u2013\u2014]/);
  return foreignHostName(name) ?? (rest === undefined ? found.value : name).toLowerCase();
}

function compare(left: string, right: string): number {
  return Number(left > right) - Number(left < right);
}
