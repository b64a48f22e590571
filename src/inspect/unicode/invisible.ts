import { codePointName } from '../../formats/visible.ts';
import { counted } from '../../formats/words.ts';
import type { Span } from '../../model.ts';
import { isRightToLeft, unexplained } from './honest.ts';
import { decodeMessages } from './messages.ts';
import type { Sighting, SightingKind } from './sighting.ts';

// Bounded, because a longer repeat over astral characters overflows the matcher's stack.
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\ufff9-\ufffb]{1,4096}/gu;
const CONTROL = /[^\P{Cc}\t\n\v\f\r]|[\u2028\u2029]/gu;
const LONE_RETURN = /\r(?<=[^\r\n]\r)(?=[^\r\n])/g;
/** A message may be spread thinly, a character after each word. */
const WIDEST_GAP = 200;
/** More runs than this are read in parts, to bound memory. */
const LARGEST_CLUSTER = 100_000;
const ESCAPE = '\x1b';

export function holdsInvisible(characters: string): boolean {
  return characters.search(INVISIBLE) >= 0;
}

export function holdsControl(characters: string): boolean {
  return characters.search(CONTROL) >= 0;
}

/** Invisible characters with no honest reason to be there, and what they spell. */
export function* findInvisible(content: string, isCode: boolean): Generator<Sighting> {
  for (const cluster of unexplainedClusters(content)) {
    const messages = decodeMessages(content, cluster);
    yield* messages;
    for (const span of cluster) {
      const run = content.slice(span.start, span.end);
      const kind = kindOf(run, content, span, isCode);
      if (kind === 'override' || messages.length === 0) yield { kind, ...span, value: described(run) };
    }
  }
}

/** Characters that steer a terminal, or break a line for only some readers. */
export function* findControls(content: string, isCode: boolean): Generator<Sighting> {
  for (const { 0: character, index } of content.matchAll(CONTROL)) {
    const isEscape = character === ESCAPE || character === '\x9b' || character === '\b';
    const span = { start: index, end: index + 1 };
    // Text decoded with the wrong character set is full of those above U+007F.
    const isStray = isCode ? isWholeLiteral(content, span) : character >= '\x7f';
    yield { kind: isEscape ? 'escape' : isStray ? 'stray' : 'control', ...span, value: codePointName(character) };
  }
}

/** A terminal prints what follows a lone carriage return over what came before it. */
export function findOverprinting(content: string): Sighting[] {
  if (!content.includes('\r') || !content.includes('\n')) return [];
  const index = content.search(LONE_RETURN);
  return index < 0 ? [] : [{ kind: 'control', start: index, end: index + 1, value: 'U+000D' }];
}

/** The runs that have no honest use, in groups that stand close enough to spell one message. */
function* unexplainedClusters(content: string): Generator<Span[]> {
  let cluster: Span[] = [];
  for (const { 0: run, index } of content.matchAll(INVISIBLE)) {
    const span = unexplained(content, { start: index, end: index + run.length });
    if (!span) continue;
    const last = cluster.at(-1);
    if (last && (span.start - last.end > WIDEST_GAP || cluster.length === LARGEST_CLUSTER)) {
      yield cluster;
      cluster = [];
    }
    cluster.push(span);
  }
  if (cluster.length > 0) yield cluster;
}

function kindOf(run: string, content: string, span: Span, isCode: boolean): SightingKind {
  if (run.includes('\u202e')) return 'override';
  if (/[\u202a-\u202d\u2066-\u2069]/.test(run)) {
    const isProse = !isCode && run.length <= 2 && !run.includes('\u202d') && isRightToLeft(content, span);
    return isProse ? 'stray' : 'reordering';
  }
  if (isCode) return isWholeLiteral(content, span) ? 'stray' : 'invisible';
  if (!/^[\u00ad\u200b\u200e\u200f\u2060\ufeff]$/.test(run)) return 'invisible';
  // Web pages put one beside a heading's link, and authors before a fence that is nested in another.
  const isAtAnEdge = /^(?:$|[\r\n`\]])/.test(content.charAt(span.end)) || /^\n?$/.test(content.charAt(span.start - 1));
  return isAtAnEdge || run === '\u00ad' ? 'stray' : 'invisible';
}

/** Code that strips a byte-order mark or tests for a key holds the character by itself, where it disguises no word. */
function isWholeLiteral(content: string, { start, end }: Span): boolean {
  const before = content.slice(Math.max(0, start - 3), start);
  const opening = /(["'])$|\((\/)\^?$/.exec(before);
  return end - start === 1 && opening !== null && content[end] === (opening[1] ?? opening[2]);
}

function described(run: string): string {
  const characters = Array.from(run);
  const names = [...new Set(characters)].slice(0, 3).map(codePointName).join(', ');
  return characters.length === 1 ? names : `${counted(characters.length, 'character')}: ${names}`;
}
