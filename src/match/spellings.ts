import type { AST } from '@eslint-community/regexpp';
import { WORD_EDGE } from './automaton.ts';

/** Whether the character just outside is known to be no letter or digit. */
export interface Edges {
  left: boolean;
  right: boolean;
}

export const MOST_SPELLINGS = 64;
const ALPHANUMERIC = /[a-z0-9]/i;

/** Every string that an element matches, or null when they are too many to list. */
export function spellingsOf(element: AST.Element): string[] | null {
  switch (element.type) {
    case 'Character': {
      const character = String.fromCharCode(element.value);
      // The prefilter folds the case of ASCII only.
      const isCased = element.value > 0x7f && character.toLowerCase() !== character.toUpperCase();
      // Half of a surrogate pair has no bytes of its own.
      const isHalf = element.value >= 0xd800 && element.value <= 0xdfff;
      return isCased || isHalf || character === WORD_EDGE ? null : [character.toLowerCase()];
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

export function product(starts: readonly string[], ends: readonly string[]): string[] {
  return starts.flatMap((start) => ends.map((end) => start + end));
}

/** Whether `outward`, the elements leading away from a literal, must begin with something that is no letter or digit. */
export function hasEdge(outward: readonly AST.Element[], side: keyof Edges, beyond: () => boolean): boolean {
  const [nearest] = outward;
  if (!nearest) return beyond();
  let isFurther: boolean | undefined;
  const further = (): boolean => (isFurther ??= hasEdge(outward.slice(1), side, beyond));
  switch (nearest.type) {
    case 'Assertion':
      if (nearest.kind === 'word') return !nearest.negate;
      if (nearest.kind === 'start' || nearest.kind === 'end') return true;
      return nearest.raw.startsWith(side === 'left' ? '(?<!' : '(?!') &&
        /^\(\?<?!\[(?:a-zA-Z0-9|\\w)[^\]]*\]\)$/.test(nearest.raw)
        ? true
        : further();
    case 'Quantifier':
      return hasEdge([nearest.element], side, () => false) && (nearest.min > 0 || further());
    case 'Group':
    case 'CapturingGroup':
      return nearest.alternatives.every(({ elements }) =>
        hasEdge(side === 'left' ? elements.toReversed() : elements, side, further),
      );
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

export function withEdges(literal: string, { left, right }: Edges): string {
  const edge = (present: boolean, character = ''): string => (present && ALPHANUMERIC.test(character) ? WORD_EDGE : '');
  return edge(left, literal[0]) + literal + edge(right, literal.at(-1));
}
