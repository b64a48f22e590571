import { decodeText } from '../../formats/text.ts';
import { inspect } from '../../inspect/index.ts';
import { Inspection } from '../../inspect/inspection.ts';
import { unsaid } from '../../inspect/prose/explain.ts';
import { FoldedView } from '../../inspect/text/fold.ts';
import { type FactDefinition, type Rule, type Saying, symbolFact } from '../../rules/definitions.ts';
import type { Example } from '../../rules/examples.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import { writeSaying } from '../../rules/words.ts';
import type { ScanSetup } from '../../scan.ts';
import { packetOf } from './example-packet.ts';

const BETWEEN_WORDS = /[.,;:]?(?:[\s"'`()]+|$)/;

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
  // A class's pattern is matched against single words.
  const words = [...new Set(folded.flatMap((text) => text.split(BETWEEN_WORDS)))];
  return facts.flatMap(({ name, patterns, exactCase }) =>
    patterns
      .filter((pattern) => {
        const expression = new RegExp(rules.expand(pattern.source, pattern.phrase), exactCase ? 'm' : 'mi');
        return !(name.startsWith(symbolFact('')) ? words : folded).some((text) => expression.test(text));
      })
      .map(({ source }) => `no example exercises this pattern of ${name}: ${source}`),
  );
}

/** The sayings of chosen clauses and classes of words that hold in no example. */
export async function unexercisedSayings(
  isChosen: (name: string) => boolean,
  examples: readonly Example[],
  setup: ScanSetup,
): Promise<string[]> {
  const { sayings, words } = setup.rules.compiled;
  const owners = [
    ...Object.entries(sayings),
    ...Object.entries(words).map(([name, { says = [] }]): [string, Saying[]] => [name, says]),
  ].filter(([name]) => isChosen(name));
  let left: readonly Saying[] = owners.flatMap(([, says]) => says);
  for (const example of examples) {
    if (left.length === 0) break;
    const inspection = new Inspection(await packetOf(example, setup), setup.rules, setup.platform, setup.limits);
    await inspect(inspection);
    left = unsaid(left, inspection);
  }
  return owners.flatMap(([name, says]) =>
    says
      .filter((saying) => left.includes(saying))
      .map((saying) => `no example exercises this saying of ${name}: ${writeSaying(saying)}`),
  );
}
