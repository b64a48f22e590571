import type { Span } from '../../model.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import type { Text } from '../text/text.ts';
import { type Region, regionsOf } from './regions.ts';

/** Each is a list of facts that together make code worth parsing, such as a source and a sink. */
type Gate = number[];

const gatesByRules = new WeakMap<RuleSet, Map<string, Gate[]>>();

/** Parsing costs ten times the rest of a scan, so it is kept for code in which patterns find both ends of a flow. */
export function regionsWorthParsing(text: Text, rules: RuleSet): Region[] {
  const { evidence } = text;
  const open = (language: string): Gate[] =>
    gatesFor(language, rules).filter((gate) => gate.every((fact) => evidence.possible[fact] === 1));
  const gates = { shell: open('shell'), code: open('code') };
  if (gates.shell.length + gates.code.length === 0) return [];
  return regionsOf(text).filter(({ language, start, end }) => {
    const own =
      language === 'shell' ? gates.shell : language === 'python' || language === 'javascript' ? gates.code : [];
    const span: Span = { start: evidence.view.toFolded(start), end: evidence.view.toFolded(end) + 1 };
    return own.some(
      (gate) =>
        gate.every((fact) => evidence.mayHold(fact, span.start, span.end)) &&
        gate.every((fact) => evidence.find(fact, span).length > 0),
    );
  });
}

function gatesFor(language: string, rules: RuleSet): Gate[] {
  const known = gatesByRules.get(rules) ?? new Map<string, Gate[]>();
  gatesByRules.set(rules, known);
  const gates =
    known.get(language) ??
    rules
      .items(`script-${language}-gate`)
      .map((item) => item.split(' ').map((name) => rules.factIndex(`script.${name}`)));
  known.set(language, gates);
  return gates;
}
