import { parse, type SyntaxNode } from 'unbash';
import type { Flow } from '../flow.ts';

/** unbash reads the rest of the text again for each substitution that is still open. */
const DEEPEST_SUBSTITUTION = 24;
/** Its nodes, and what following it leaves behind. */
const BYTES_FOR_A_WORD = 1500;

export function parsed(flow: Flow, source: string): SyntaxNode {
  let depth = 0;
  let cost = source.length;
  for (const { 0: token, index } of source.matchAll(/[$<>]?[({]|[)}]/g)) {
    if (token.length === 2) depth++;
    else if (depth > 0 && /[)}]/.test(token)) depth--;
    if (depth > DEEPEST_SUBSTITUTION && token.length === 2) cost += source.length - index;
  }
  // A bracket in quotes can make an open one look closed, and open here-documents cost as much.
  const openings = source.match(/[$<>]\(|<</g)?.length ?? 0;
  flow.step(cost / 8 + (openings * source.length) / 2000);
  flow.inspection.budget.checkRoom(BYTES_FOR_A_WORD * wordsIn(source));
  return parse(source);
}

function wordsIn(source: string): number {
  let words = 0;
  for (const word = /[^\s;|&()]+/g; word.test(source); ) words++;
  return words;
}
