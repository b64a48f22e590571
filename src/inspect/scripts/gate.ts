import { firstFrom } from '../../formats/sorted.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import type { Text } from '../text/text.ts';
import { inlineRegionsOf, mayBeIn, type Region, regionsOf } from './regions.ts';

/** Facts that together make code worth parsing, such as a source and a sink. */
type Gate = number[];

const GATE_TERMS = { shell: 'script-shell-gate', python: 'script-code-gate', javascript: 'script-code-gate' } as const;
const LANGUAGES = ['shell', 'python', 'javascript'] as const;
const gatesByRules = new WeakMap<RuleSet, Map<string, Gate[]>>();

/** Parsing costs ten times the rest of a scan, so it is kept for code in which patterns find both ends of a flow. */
export function regionsWorthParsing(text: Text, rules: RuleSet): Region[] {
  const { evidence } = text;
  const worthwhile: Region[] = [];
  for (const language of LANGUAGES) {
    if (!mayHoldCodeIn(language, text)) continue;
    const chosen = new Set<Region>();
    for (const gate of gatesOf(GATE_TERMS[language], rules)) {
      if (gate.some((fact) => evidence.anchorCounts[fact] === 0)) continue;
      for (const region of regionsNear(gate, text, language === 'shell')) {
        if (chosen.has(region)) continue;
        const span = { start: evidence.view.toFolded(region.start), end: evidence.view.toFolded(region.end) + 1 };
        const isOpen =
          gate.every((fact) => evidence.mayHold([fact], span.start, span.end)) &&
          mayBeIn(language, region, text) &&
          gate.every((fact) => evidence.find(fact, span).length > 0);
        if (isOpen) chosen.add(region);
      }
    }
    for (const region of [...chosen].sort((left, right) => left.start - right.start))
      worthwhile.push({ ...region, language });
  }
  return worthwhile;
}

function mayHoldCodeIn(language: string, text: Text): boolean {
  return language === text.language || !(text.language in GATE_TERMS || text.language === 'json');
}

/** In a document, the regions with the literals of the gate's rarest fact. A match in the prose could run over one in code. */
function regionsNear(gate: Gate, text: Text, withInline: boolean): Iterable<Region> {
  if (text.language !== 'markdown') return regionsOf(text);
  const { evidence } = text;
  const count = (fact: number): number => evidence.anchorCounts[fact] ?? 0;
  const anchors = evidence.anchors([gate.reduce((rarest, fact) => (count(fact) < count(rarest) ? fact : rarest))]);
  if (!anchors) return regionsOf(text).concat(withInline ? inlineRegionsOf(text) : []);
  const near = new Set<Region>();
  for (const anchor of anchors) {
    const offset = evidence.view.toOriginal(anchor);
    const region =
      regionAt(regionsOf(text), offset) ?? (withInline ? regionAt(inlineRegionsOf(text), offset) : undefined);
    if (region) near.add(region);
  }
  return near;
}

/** A match may take in the backtick after the code. */
function regionAt(regions: readonly Region[], offset: number): Region | undefined {
  const region = regions[firstFrom(regions, offset + 1) - 1];
  return region && offset <= region.end ? region : undefined;
}

export function gatesOf(term: string, rules: RuleSet): Gate[] {
  const known = gatesByRules.get(rules) ?? new Map<string, Gate[]>();
  gatesByRules.set(rules, known);
  const gates =
    known.get(term) ??
    rules.items(term).map((item) => item.split(' ').map((name) => rules.factIndex(`script.${name}`)));
  known.set(term, gates);
  return gates;
}
