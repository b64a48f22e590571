import type { AST } from '@eslint-community/regexpp';
import { type Branch, type Clue, clueOf, eitherOf, joined, trimmed } from './branches.ts';
import { rarestPart } from './literal-rate.ts';
import { reachOf } from './reach.ts';
import { type Edges, hasEdge, MOST_SPELLINGS, product, spellingsOf, withEdges } from './spellings.ts';

/** Every match holds all the clues of at least one of these branches. A branch with no clues could match anywhere. */
export function requiredLiterals(pattern: AST.Pattern): Branch[] {
  return branchesOfChoice(pattern.alternatives, { left: false, right: false }, 0).map(trimmed);
}

function branchesOfChoice(alternatives: readonly AST.Alternative[], edges: Edges, start: number): Branch[] {
  return eitherOf(alternatives.flatMap(({ elements }) => branchesOfSequence(elements, edges, start)));
}

function branchesOfSequence(elements: readonly AST.Element[], edges: Edges, start: number): Branch[] {
  const edgesOf = (from: number, to: number): Edges => ({
    left: hasEdge(elements.slice(0, from).reverse(), 'left', () => edges.left),
    right: hasEdge(elements.slice(to), 'right', () => edges.right),
  });
  const places = [start];
  for (const element of elements)
    places.push((places.at(-1) as number) + (element.type === 'Assertion' ? 0 : reachOf(element)));

  const clues: Clue[] = [];
  const parts: Branch[][] = [];
  let run = [''];
  let runStart = 0;
  const endRun = (end: number): void => {
    if (run.includes('')) return;
    const around = edgesOf(runStart, end);
    const literals = run.map((literal) => rarestPart(withEdges(literal, around)));
    const clue = clueOf(literals, places[runStart] as number, places[end] as number);
    if (Number.isFinite(clue.rate)) clues.push(clue);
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
    if (!spellings) parts.push(branchesOfElement(element, () => edgesOf(index, index + 1), places[index] as number));
  }
  endRun(elements.length);
  return joined([[clues], ...parts]);
}

function branchesOfElement(element: AST.Element, edges: () => Edges, start: number): Branch[] {
  if (element.type === 'Group' || element.type === 'CapturingGroup')
    return branchesOfChoice(element.alternatives, edges(), start);
  if (element.type !== 'Quantifier' || element.min === 0) return [[]];
  return branchesOfSequence([element.element], { left: edges().left, right: false }, start);
}
