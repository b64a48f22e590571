import type { AST } from '@eslint-community/regexpp';

/** The most characters that a node can match or look at. Throws on a repeat with no upper bound. */
export function reachOf(node: AST.Pattern | AST.Alternative | AST.Element): number {
  switch (node.type) {
    case 'Pattern':
    case 'Group':
    case 'CapturingGroup':
      return Math.max(...node.alternatives.map(reachOf));
    case 'Alternative':
      return node.elements.reduce((sum, element) => sum + reachOf(element), 0);
    case 'Assertion':
      return 'alternatives' in node ? Math.max(...node.alternatives.map(reachOf)) : 0;
    case 'Quantifier':
      if (node.max === Number.POSITIVE_INFINITY) {
        throw new Error(`the repeat in "${node.raw.slice(-40)}" has no upper bound; write it as {1,80} or the like`);
      }
      return node.max * reachOf(node.element);
    case 'Backreference':
      return Math.max(...[node.resolved].flat().map(reachOf));
    default:
      return 1;
  }
}
