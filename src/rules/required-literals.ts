import type { AST } from '@eslint-community/regexpp';
import { WORD_EDGE } from './automaton.ts';

/** Literals of which every match holds at least one. */
type Need = string[];

/** Whether the character just outside is known to be no letter or digit. */
interface Edges {
  left: boolean;
  right: boolean;
}

const NO_EDGES: Edges = { left: false, right: false };
const MOST_SPELLINGS = 64;
const MOST_NEEDS = 3;
const TOO_COMMON = 2;
const ALPHANUMERIC = /[a-z0-9]/i;
/** Words that say little about a text, however long they are. */
const COMMON = /^(?:the|and|for|with|that|this|from|your|you|are|not|all|any|into|when|file|files|data|user|use)$/;

/** The most telling sets of literals that a match cannot lack. Empty when the pattern has no literal to speak of. */
export function requiredLiterals(pattern: AST.Pattern): Need[] {
  return best(needsOfChoice(pattern.alternatives, NO_EDGES), MOST_NEEDS);
}

function needsOfChoice(alternatives: readonly AST.Alternative[], edges: Edges): Need[] {
  const each = alternatives.map(({ elements }) => needsOfSequence(elements, edges));
  if (each.length === 1) return each.flat();
  const ranked = each.map((needs) => best(needs, 2));
  if (ranked.some((needs) => needs.length === 0)) return [];
  const union = (pick: (needs: Need[]) => Need | undefined): Need => [...new Set(ranked.flatMap((n) => pick(n) ?? []))];
  const first = union((needs) => needs[0]);
  return ranked.every((needs) => needs.length === 1) ? [first] : [first, union((needs) => needs.at(-1))];
}

function needsOfSequence(elements: readonly AST.Element[], edges: Edges): Need[] {
  const edgesOf = (from: number, to: number): Edges => ({
    left: hasEdge(elements.slice(0, from).reverse(), 'left', edges.left),
    right: hasEdge(elements.slice(to), 'right', edges.right),
  });
  const needs: Need[] = [];
  let run = [''];
  let runStart = 0;
  const endRun = (end: number): void => {
    const around = edgesOf(runStart, end);
    needs.push([...new Set(run)].map((literal) => withEdges(literal, around)));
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
    if (!spellings) needs.push(...needsOfElement(element, edgesOf(index, index + 1)));
  }
  endRun(elements.length);
  return needs;
}

function needsOfElement(element: AST.Element, edges: Edges): Need[] {
  if (element.type === 'Group' || element.type === 'CapturingGroup') return needsOfChoice(element.alternatives, edges);
  if (element.type !== 'Quantifier' || element.min === 0) return [];
  return needsOfSequence([element.element], { left: edges.left, right: false });
}

/** Every string that an element matches, or null when they are too many to list. */
function spellingsOf(element: AST.Element): string[] | null {
  switch (element.type) {
    case 'Character': {
      const character = String.fromCharCode(element.value);
      // The prefilter folds the case of ASCII only.
      const isCased = element.value > 0x7f && character.toLowerCase() !== character.toUpperCase();
      return isCased || character === WORD_EDGE ? null : [character.toLowerCase()];
    }
    case 'CharacterClass': {
      if (element.negate || element.elements.length > 6) return null;
      return allOrNull(element.elements.map((item) => (item.type === 'Character' ? spellingsOf(item) : null)));
    }
    case 'Group':
    case 'CapturingGroup':
      return allOrNull(element.alternatives.map(({ elements }) => spellingsOfSequence(elements)));
    case 'Quantifier': {
      const once = element.max === 1 ? spellingsOf(element.element) : null;
      return once && element.min === 0 ? ['', ...once] : once;
    }
    default:
      return null;
  }
}

function spellingsOfSequence(elements: readonly AST.Element[]): string[] | null {
  let spellings = [''];
  for (const element of elements) {
    const next = spellingsOf(element);
    if (!next || spellings.length * next.length > MOST_SPELLINGS) return null;
    spellings = product(spellings, next);
  }
  return spellings;
}

function allOrNull(lists: readonly (string[] | null)[]): string[] | null {
  return lists.every((list) => list !== null) ? lists.flat() : null;
}

function product(starts: readonly string[], ends: readonly string[]): string[] {
  return starts.flatMap((start) => ends.map((end) => start + end));
}

/** Whether `outward`, the elements leading away from a literal, must begin with something that is no letter or digit. */
function hasEdge(outward: readonly AST.Element[], side: keyof Edges, beyond: boolean): boolean {
  const [nearest, ...rest] = outward;
  if (!nearest) return beyond;
  const further = (): boolean => hasEdge(rest, side, beyond);
  switch (nearest.type) {
    case 'Assertion':
      if (nearest.kind === 'word') return !nearest.negate;
      if (nearest.kind === 'start' || nearest.kind === 'end') return true;
      return nearest.raw.startsWith(side === 'left' ? '(?<!' : '(?!') &&
        /^\(\?<?!\[(?:a-zA-Z0-9|\\w)[^\]]*\]\)$/.test(nearest.raw)
        ? true
        : further();
    case 'Quantifier':
      return hasEdge([nearest.element], side, false) && (nearest.min > 0 || further());
    case 'Group':
    case 'CapturingGroup': {
      const after = further();
      return nearest.alternatives.every(({ elements }) =>
        hasEdge(side === 'left' ? elements.toReversed() : elements, side, after),
      );
    }
    default:
      return isNeverAlphanumeric(nearest);
  }
}

function isNeverAlphanumeric(node: AST.Node): boolean {
  if (node.type === 'Character') return !ALPHANUMERIC.test(String.fromCharCode(node.value));
  if (node.type === 'CharacterClass') return !node.negate && node.elements.every(isNeverAlphanumeric);
  if (node.type !== 'CharacterSet') return false;
  return (node.kind === 'space' && !node.negate) || (node.kind === 'word' && node.negate);
}

function withEdges(literal: string, { left, right }: Edges): string {
  const edge = (present: boolean, character = ''): string => (present && ALPHANUMERIC.test(character) ? WORD_EDGE : '');
  return edge(left, literal[0]) + literal + edge(right, literal.at(-1));
}

/** The rarest first. One that shares many literals with an earlier choice would rule out little more. */
function best(needs: readonly Need[], most: number): Need[] {
  const ranked = needs
    .map((need) => ({ need, rate: need.reduce((sum, literal) => sum + hitRate(literal), 0) }))
    .filter(({ rate }) => Number.isFinite(rate))
    .sort((left, right) => left.rate - right.rate);
  const chosen: Need[] = [];
  const known = new Set<string>();
  for (const { need, rate } of ranked) {
    const isRepeat = need.filter((literal) => known.has(literal)).length > need.length / 3;
    if (chosen.length > 0 && (isRepeat || rate >= TOO_COMMON)) continue;
    chosen.push(need);
    for (const literal of need) known.add(literal);
  }
  return chosen.slice(0, most);
}

/** A rough guess at how often a literal occurs, on a scale where the commonest words are 1. */
function hitRate(literal: string): number {
  const bare = literal.replaceAll(WORD_EDGE, '');
  if (bare.length < 2 && !/[^\0-\x7f]|@/.test(bare)) return Number.POSITIVE_INFINITY;
  if (COMMON.test(bare) || /^(?:to|in|of|on|at|as|is|it|or|an|be|do|by|if)$/.test(bare)) return 1;
  const weight = literal.length + 2 * bare.replace(/[\0-\x7f]/g, '').length;
  return 4 / 2 ** Math.min(weight, 12);
}
