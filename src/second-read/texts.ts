import picomatch from 'picomatch';
import { visible } from '../formats/visible.ts';
import type { ReadText } from '../judge/draft.ts';
import { maskSecrets } from '../judge/secrets.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { maskedTexts } from './masking.ts';

/** A text as it may be sent. `masked` has the offsets of the text's own content. */
export interface Sendable {
  text: ReadText;
  masked: string;
  shownPath: string;
  shownHow: string;
}

const PRESETS = new Map([
  ['data', '*.{csv,tsv,jsonl,ndjson,geojson,xsd,lock}'],
  ['vendored', '**/{node_modules,vendor,third_party,site-packages}/**'],
]);

/** Whether the operator's choices leave a file out. A pattern with no slash is for a name at any depth. */
export function leavesOut(skip: readonly string[]): (path: string) => boolean {
  const patterns = skip.map((choice) => PRESETS.get(choice) ?? choice.replace(/^\.\//, '').replace(/\/$/, '/**'));
  return picomatch(
    patterns.map((pattern) => (pattern.includes('/') ? pattern : `**/${pattern}`)),
    { dot: true },
  );
}

/** Each text with its secrets masked, without those that only repeat a stretch of the text that they were cut from. */
export function sendableTexts(texts: readonly ReadText[], rules: RuleSet): Sendable[] {
  const shown = (name: string): string => visible(maskSecrets(name, rules));
  return Array.from(maskedTexts(texts, rules))
    .filter(([text]) => text.content.trim() !== '' && !isRepeat(text))
    .map(([text, masked]) => ({ text, masked, shownPath: shown(text.path), shownHow: shown(text.how ?? '') }));
}

function isRepeat({ content, origin }: ReadText): boolean {
  return origin?.parent.content.slice(origin.span.start, origin.span.end).includes(content) ?? false;
}
