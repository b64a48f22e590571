import { diffArrays } from 'diff';
import { decodeText } from '../formats/text.ts';
import type { PacketFile, Span } from '../model.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { maskSecrets } from './secrets.ts';

/** Packet text, with secrets masked. Escape it before printing. */
export interface ChangedLine {
  kind: 'added' | 'removed';
  /** From 1, in the version that has the line. */
  line: number;
  text: string;
  /** The words that differ from the line it replaces. Empty when it has none of its own, or is wholly new or gone. */
  words: Span[];
}

export interface FileChange {
  path: string;
  lines: ChangedLine[];
  /** Why no line is given. `encoding` means that only line ends or the encoding differ. */
  noLines: 'not-text' | 'too-large' | 'encoding' | null;
}

const LARGEST_TEXT = 2 * 1024 * 1024;
/** The search for the fewest edits takes time in their square. Past these, the answer is coarser and still whole. */
const MOST_EDITS = { lines: 1000, words: 200 };
/** With less in common than this, two lines read better as one gone and one new. */
const LEAST_SHARED = 0.4;
/** Changes this close together are marked as one. */
const LONGEST_BRIDGE = 5;
const TOKEN = /[\p{L}\p{N}_]+|\s+|./gsu;

/** The lines and words in which a file differs from its old version, or all its lines when it has none. */
export function changedWords(old: PacketFile | undefined, now: PacketFile, rules: RuleSet): FileChange {
  const { path } = now;
  if ([old, now].some((file) => file && file.bytes.length > LARGEST_TEXT))
    return { path, lines: [], noLines: 'too-large' };
  const [before, after] = [old ? textOf(old) : '', textOf(now)];
  if (isBinary(after)) return { path, lines: [], noLines: 'not-text' };
  if (old && before === after) return { path, lines: [], noLines: 'encoding' };
  return { path, lines: changedLines(isBinary(before) ? '' : before, after, rules), noLines: null };
}

/** For a file whose old version is known only by hashes. */
export function linesAdded(
  file: PacketFile,
  ranges: readonly { from: number; to: number }[],
  rules: RuleSet,
): FileChange {
  const all = changedWords(undefined, file, rules);
  const wanted = new Set(ranges.flatMap(({ from, to }) => Array.from({ length: to - from + 1 }, (_, at) => from + at)));
  return { ...all, lines: all.lines.filter(({ line }) => wanted.has(line)) };
}

function textOf({ bytes }: PacketFile): string {
  return decodeText(bytes).text.replaceAll('\r\n', '\n');
}

/** By the share of stray bytes, since one zero byte must not hide a script's changes. */
export function isBinary(text: string): boolean {
  const sample = text.slice(0, 64 * 1024);
  return (sample.match(/[\0\ufffd]/g)?.length ?? 0) > sample.length / 10;
}

function changedLines(before: string, after: string, rules: RuleSet): ChangedLine[] {
  const linesOf = (text: string): string[] => (text === '' ? [] : text.replace(/\n$/, '').split('\n'));
  const shown = { removed: linesOf(maskSecrets(before, rules)), added: linesOf(maskSecrets(after, rules)) };
  const rowsOf = (kind: ChangedLine['kind'], indexes: number[]): ChangedLine[] =>
    indexes.map((index) => ({ kind, line: index + 1, text: shown[kind][index] ?? '', words: [] }));
  return hunksOf(linesOf(before), linesOf(after)).flatMap((hunk) =>
    paired(rowsOf('removed', hunk.removed), rowsOf('added', hunk.added)),
  );
}

interface Hunk {
  removed: number[];
  added: number[];
}

function hunksOf(old: string[], now: string[]): Hunk[] {
  const edits = diffArrays(old, now, { maxEditLength: MOST_EDITS.lines });
  if (!edits) return [{ removed: old.map((_, index) => index), added: now.map((_, index) => index) }];
  const hunks: Hunk[] = [{ removed: [], added: [] }];
  const at = { removed: 0, added: 0 };
  for (const { added, removed, count } of edits) {
    const kind = added ? 'added' : 'removed';
    if (added || removed) for (let left = count; left > 0; left--) hunks.at(-1)?.[kind].push(at[kind]++);
    else {
      hunks.push({ removed: [], added: [] });
      at.removed += count;
      at.added += count;
    }
  }
  return hunks;
}

/** Sets each removed line beside the next added one that resembles it, and marks the words between them. */
function paired(removed: ChangedLine[], added: ChangedLine[]): ChangedLine[] {
  if (removed.length + added.length > MOST_EDITS.lines) return [...removed, ...added];
  const rows: ChangedLine[] = [];
  let next = 0;
  for (const old of removed) {
    const skipped = added.slice(next, next + 3).findIndex((now) => markWords(old, now));
    if (skipped < 0) rows.push(old);
    else rows.push(...added.slice(next, next + skipped), old, ...added.slice(next + skipped, next + skipped + 1));
    next += skipped + 1;
  }
  return [...rows, ...added.slice(next)];
}

/** False, with nothing marked, when the two have too little in common. */
function markWords(old: ChangedLine, now: ChangedLine): boolean {
  const tokensOf = ({ text }: ChangedLine): string[] => text.match(TOKEN) ?? [];
  const edits = diffArrays(tokensOf(old), tokensOf(now), { maxEditLength: MOST_EDITS.words }) ?? [];
  const spans: Record<ChangedLine['kind'], Span[]> = { removed: [], added: [] };
  const at = { removed: 0, added: 0 };
  let shared = 0;
  for (const { added, removed, value } of edits) {
    const text = value.join('');
    if (added || removed) {
      const kind = added ? 'added' : 'removed';
      extend(spans[kind], at[kind], at[kind] + text.length);
    } else shared += text.replace(/\s/g, '').length;
    if (!added) at.removed += text.length;
    if (!removed) at.added += text.length;
  }
  const shorter = Math.min(...[old, now].map(({ text }) => text.replace(/\s/g, '').length));
  if (shared === 0 || shared < shorter * LEAST_SHARED) return false;
  [old.words, now.words] = [spans.removed, spans.added];
  return true;
}

function extend(spans: Span[], start: number, end: number): void {
  const last = spans.at(-1);
  if (last && start - last.end <= LONGEST_BRIDGE) last.end = end;
  else spans.push({ start, end });
}

/** A line as pieces, of which every second one is changed words. */
export function piecesOf({ text, words }: ChangedLine): string[] {
  const cuts = [0, ...words.flatMap(({ start, end }) => [start, end]), text.length];
  return cuts.slice(1).map((end, index) => text.slice(cuts[index], end));
}
