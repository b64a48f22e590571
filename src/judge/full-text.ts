import { visible } from '../formats/visible.ts';
import type { Fact, Location, Span } from '../model.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { maskSecrets } from './secrets.ts';

/** A message or an excerpt shows about this much. */
const SHOWN = 300;
/** Ten pages on each side. Beyond them, a report would be a copy of the file. */
const REACH = 25_000;
/** Secrets are sought this far outside, so that one cut by the edge is still known. */
const MARGIN = 4000;

/** The text that a finding is about, where it is longer than the finding shows and a reader cannot simply look it up. */
export function fullTextOf(
  facts: readonly Fact[],
  { content, span, decoded }: Location,
  rules: RuleSet,
): string | undefined {
  if (decoded) return shown(decoded.content, decoded.span, rules);
  const value = facts.find((fact) => fact.value.length > SHOWN)?.value;
  return shown(value ?? commentAround(content, span), { start: 0, end: REACH }, rules);
}

function commentAround(content: string, { start }: Span): string {
  const before = content.slice(Math.max(0, start - REACH), start + '<!--'.length);
  const opened = before.lastIndexOf('<!--');
  if (opened < 0 || before.slice(opened, -'<!--'.length).includes('-->')) return '';
  const comment = before.slice(opened) + content.slice(start + '<!--'.length, start + REACH);
  return comment.split('-->', 1)[0]?.slice('<!--'.length) ?? '';
}

function shown(text: string, { start, end }: Span, rules: RuleSet): string | undefined {
  if (text.length <= SHOWN) return undefined;
  const [from, to] = [Math.max(0, start - REACH), Math.min(text.length, Math.min(end, start + REACH) + REACH)];
  const offset = Math.max(0, from - MARGIN);
  const masked = maskSecrets(text.slice(offset, to + MARGIN), rules).slice(from - offset, to - offset);
  const lines = masked.trim().split(/\r?\n/).map(visible);
  return `${from > 0 ? '…' : ''}${lines.join('\n')}${to < text.length ? '…' : ''}`;
}
