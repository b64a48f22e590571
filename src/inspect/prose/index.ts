import type { Span } from '../../model.ts';
import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
import { hiddenByMarkup } from './hidden.ts';
import { paddedText } from './padding.ts';
import { prohibitedSpans } from './prohibited.ts';
import { quotedSpans } from './quoted.ts';
import { exhibitSpans, specimenSpans, unusedDataSpans } from './specimens.ts';

/** Marks the places that change what a sentence means, or who sees it. Each is worked out only if a rule asks. */
export function inspectProse(text: Text, inspection: Inspection): void {
  text.mark('prohibited', () => prohibitedSpans(text));
  text.mark('quoted', () => quotedSpans(text));
  text.mark('data', () => unusedDataSpans(text, inspection));
  let found: Span[] | undefined;
  const exhibits = (): Span[] => (found ??= exhibitSpans(text, inspection));
  text.mark('exhibit', exhibits);
  text.mark('specimen', exhibits);
  text.mark('specimen', () => specimenSpans(text));
  if (text.language === 'markdown' || text.language === 'markup') text.mark('hidden', () => hiddenByMarkup(text));
  if (text.language !== 'markdown' && text.language !== 'text') return;
  for (const span of paddedText(text)) {
    text.mark('hidden', span);
    if (text.language === 'markdown') text.add('prose.padded', span);
  }
}
