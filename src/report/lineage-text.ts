import { counted } from '../formats/words.ts';
import type { Lineage } from '../model.ts';

const MOST_RANGES = 6;

/** It holds packet text: escape it before printing. */
export function lineageInWords({ name, signer, samePublisher, added, removed }: Lineage): string {
  const whose = [signer ? `signed by key ${signer}` : 'unsigned', ...(samePublisher ? ['the same publisher'] : [])];
  const ranges = added.slice(0, MOST_RANGES).map(({ path, from, to }) => `${path}:${from}${to > from ? `-${to}` : ''}`);
  const rest = added.length > MOST_RANGES ? ` and ${added.length - MOST_RANGES} more` : '';
  const additions = added.length > 0 ? `added ${ranges.join(', ')}${rest}` : 'no line added';
  return `${name} (${whose.join(', ')}): ${additions}; ${counted(removed, 'line')} removed`;
}
