import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
import { deriveDecoded } from './payload.ts';

/** How much is read on each side of the word that gave the cipher away. */
const CONTEXT = 500;

const CIPHERS: [fact: string, how: string, decode: (text: string) => string][] = [
  ['encoded.rot13-word', 'ROT13', (text) => text.replace(/[a-z]/gi, rotated)],
  ['encoded.reversed-word', 'reversed text', (text) => Array.from(text).reverse().join('')],
];

/** These look like any other text, so they are undone only around a telling word. */
export function deriveDeciphered(text: Text, inspection: Inspection): void {
  for (const [fact, how, decode] of CIPHERS) {
    // Each is its own inverse, and would bring back the text around it.
    if (text.how === how) continue;
    let readTo = 0;
    for (const span of text.find(fact)) {
      if (span.end + CONTEXT / 2 <= readTo) continue;
      readTo = span.end + CONTEXT;
      deriveDecoded(text, span, how, decode(text.content.slice(Math.max(0, span.start - CONTEXT), readTo)), inspection);
    }
  }
}

function rotated(letter: string): string {
  return String.fromCharCode(letter.charCodeAt(0) + (letter.toLowerCase() < 'n' ? 13 : -13));
}
