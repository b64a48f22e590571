import type { RuleSet } from '../../rules/rule-set.ts';
import type { Text } from '../text/text.ts';
import { inlineRegionsOf, mayBeIn, type Region, regionsOf } from './regions.ts';

/** Facts that together make code worth parsing, such as a source and a sink. */
type Gate = number[];

const GATE_TERMS = { shell: 'script-shell-gate', python: 'script-code-gate', javascript: 'script-code-gate' } as const;
const LANGUAGES = ['shell', 'python', 'javascript'] as const;
/** Shorter inline code has no room for both ends of a flow. */
const SHORTEST_INLINE = 24;
const gatesByRules = new WeakMap<RuleSet, Map<string, Gate[]>>();

/** Parsing costs ten times the rest of a scan, so it is kept for code in which patterns find both ends of a flow. */
export function regionsWorthParsing(text: Text, rules: RuleSet): Region[] {
  const { evidence } = text;
  let regions: Region[] | undefined;
  return LANGUAGES.flatMap((language) => {
    const gates = gatesOf(GATE_TERMS[language], rules).filter((gate) => gate.every((fact) => evidence.possible[fact]));
    if (gates.length === 0) return [];
    regions ??= regionsOf(text);
    const inline = language === 'shell' ? inlineRegionsOf(text) : [];
    return [...regions, ...inline.filter(({ start, end }) => end - start >= SHORTEST_INLINE)]
      .filter((region) => {
        const span = { start: evidence.view.toFolded(region.start), end: evidence.view.toFolded(region.end) + 1 };
        const near = gates.filter((gate) => gate.every((fact) => evidence.mayHold(fact, span.start, span.end)));
        if (near.length === 0 || !mayBeIn(language, region, text)) return false;
        return near.some((gate) => gate.every((fact) => evidence.find(fact, span).length > 0));
      })
      .map((region) => ({ ...region, language }));
  });
}

function gatesOf(term: string, rules: RuleSet): Gate[] {
  const known = gatesByRules.get(rules) ?? new Map<string, Gate[]>();
  gatesByRules.set(rules, known);
  const gates =
    known.get(term) ??
    rules.items(term).map((item) => item.split(' ').map((name) => rules.factIndex(`script.${name}`)));
  known.set(term, gates);
  return gates;
}
