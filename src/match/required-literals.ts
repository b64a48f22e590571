import type { AST } from '@eslint-community/regexpp';
import { rarestPart } from './literal-rate.ts';
import { reachOf } from './reach.ts';
import { type Edges, hasEdge, MOST_SPELLINGS, product, spellingsOf, withEdges } from './spellings.ts';
import { eitherOf, joined, type Need, needOf, trimmed, type Way } from './ways.ts';

/** Every match holds all the needs of at least one of these ways. A way with no needs could match anywhere. */
export function requiredLiterals(pattern: AST.Pattern): Way[] {
  return waysOfChoice(pattern.alternatives, { left: false, right: false }, 0).map(trimmed);
}

function waysOfChoice(alternatives: readonly AST.Alternative[], edges: Edges, start: number): Way[] {
  return eitherOf(alternatives.flatMap(({ elements }) => waysOfSequence(elements, edges, start)));
}

function waysOfSequence(elements: readonly AST.Element[], edges: Edges, start: number): Way[] {
  const edgesOf = (from: number, to: number): Edges => ({
    left: hasEdge(elements.slice(0, from).reverse(), 'left', () => edges.left),
    right: hasEdge(elements.slice(to), 'right', () => edges.right),
  });
  const places = [start];
  for (const element of elements)
    places.push((places.at(-1) as number) + (element.type === 'Assertion' ? 0 : reachOf(element)));

  const needs: Need[] = [];
  const parts: Way[][] = [];
  let run = [''];
  let runStart = 0;
  const endRun = (end: number): void => {
    if (run.includes('')) return;
    const around = edgesOf(runStart, end);
    const literals = run.map((literal) => rarestPart(withEdges(literal, around)));
    const need = needOf(literals, places[runStart] as number, places[end] as number);
    if (Number.isFinite(need.rate)) needs.push(need);
  };
  for (const [index, element] of elements.entries()) {
    const spellings = spellingsOf(element);
    if (spellings && run.length * spellings.length <= MOST_SPELLINGS) {
      run = product(run, spellings);
      continue;
    }
    endRun(index);
    run = spellings ?? [''];
    runStart = spellings ? index : index + 1;
    if (!spellings) parts.push(waysOfElement(element, () => edgesOf(index, index + 1), places[index] as number));
  }
  endRun(elements.length);
  return joined([[needs], ...parts]);
}

function waysOfElement(element: AST.Element, edges: () => Edges, start: number): Way[] {
  if (element.type === 'Group' || element.type === 'CapturingGroup')
    return waysOfChoice(element.alternatives, edges(), start);
  if (element.type !== 'Quantifier' || element.min === 0) return [[]];
  return waysOfSequence([element.element], { left: edges().left, right: false }, start);
}
