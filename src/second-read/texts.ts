import picomatch from 'picomatch';
import type { ReadText } from '../judge/draft.ts';
import { maskSecrets, starred } from '../judge/secrets.ts';
import type { Location } from '../model.ts';
import type { RuleSet } from '../rules/rule-set.ts';

/** A text as it may be sent. `masked` has the offsets of the text's own content. */
export interface Sendable {
  text: ReadText;
  masked: string;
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

/** Each text with its secrets masked, without those that only repeat a stretch of their file. */
export function sendableTexts(texts: readonly ReadText[], rules: RuleSet): Sendable[] {
  const sendable = texts
    .filter((text) => text.content.trim() !== '' && !isCutFromFile(text))
    .map((text) => ({ text, masked: maskSecrets(text.content, rules) }));
  for (const { text, masked } of sendable) {
    const { decoded, content, span } = wholeOf(text);
    if (!decoded || masked === text.content) continue;
    // A model can undo an encoding, so the encoded form of a secret is masked too.
    for (const file of sendable.filter((other) => other.text.path === text.path && other.text.content === content)) {
      const [before, after] = [file.masked.slice(0, span.start), file.masked.slice(span.end)];
      file.masked = before + starred(file.masked.slice(span.start, span.end)) + after;
    }
  }
  return sendable;
}

function wholeOf(text: ReadText): Location {
  return text.locate({ start: 0, end: text.content.length });
}

function isCutFromFile(text: ReadText): boolean {
  const { content, span } = wholeOf(text);
  return content.length > text.content.length && content.slice(span.start, span.end).includes(text.content);
}
