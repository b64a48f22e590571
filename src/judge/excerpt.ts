import { visible } from '../formats/visible.ts';
import type { Span } from '../model.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { maskSecrets, starred } from './secrets.ts';

const BEFORE = 80;
const MATCH = 160;
const AFTER = 80;
/** Secrets are sought this far outside the excerpt, so that one cut by its edge is still known. */
const MARGIN = 4000;
const LONGEST_QUOTE = 160;
const LONGEST_SPELLED_OUT = 240;

export interface Excerpt {
  excerpt: string;
  highlight: Span;
}

/** The line on which a span starts, cut to a readable length, masked and made visible. */
export function excerptOf(content: string, span: Span, rules: RuleSet, isSecret = false): Excerpt {
  const offset = Math.max(0, span.start - MARGIN);
  const around = maskSecrets(content.slice(offset, span.start + MARGIN), rules);
  const start = span.start - offset;
  const lineStart = start === 0 ? 0 : around.lastIndexOf('\n', start - 1) + 1;
  const lineLength = around.slice(start).search(/\r?\n/);
  const lineEnd = lineLength < 0 ? around.length : start + lineLength;
  const end = whole(around, Math.min(span.end - offset, start + MATCH, lineEnd));
  const from = whole(around, Math.max(lineStart, start - BEFORE));
  const to = whole(around, Math.min(lineEnd, end + AFTER));

  const before = (from > lineStart ? '…' : '') + visible(around.slice(from, start));
  const matched = around.slice(start, end);
  // A secret with an invisible character in it is known only by its fact.
  const match = spelledOut(isSecret && !matched.includes('**') ? starred(matched) : matched);
  const after = match.endsWith('…') ? '' : spelledOut(around.slice(end, to)) + (to < lineEnd ? '…' : '');
  return { excerpt: before + match + after, highlight: { start: before.length, end: before.length + match.length } };
}

/** Packet text for use inside a message: one line, short, masked and visible. */
export function quote(value: string, rules: RuleSet, longest = LONGEST_QUOTE): string {
  const line = maskSecrets(value.slice(0, MARGIN), rules)
    .replace(/[ \t\r\n]+/g, ' ')
    .trim();
  return visible(line.length > longest ? `${line.slice(0, whole(line, longest))}…` : line);
}

/** A long run of invisible characters would fill the screen once each is spelled out. */
function spelledOut(text: string): string {
  const shown = visible(text);
  if (shown.length <= LONGEST_SPELLED_OUT) return shown;
  return `${shown.slice(0, whole(shown, LONGEST_SPELLED_OUT)).replace(/<[U+\dA-F]{0,8}$/, '')}…`;
}

/** Moves an offset out of the middle of a surrogate pair. */
function whole(text: string, offset: number): number {
  return (text.codePointAt(offset - 1) ?? 0) > 0xffff ? offset + 1 : offset;
}
