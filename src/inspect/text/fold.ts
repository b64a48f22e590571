import { lowerBound } from '../../formats/sorted.ts';
import type { Span } from '../../model.ts';
import { LONGEST_SPACE } from '../../rules/expand.ts';
import type { RuleSet } from '../../rules/rule-set.ts';

/** All but plain ASCII, Chinese and box drawing, which fold to themselves. */
const UNUSUAL = /[^\t\n\r -~\u2500-\u259f\u3001\u3002\u4e00-\u9fff]{1,4096}/g;
const UNSEEN = /[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\ufffd]|[\u0300-\u036f]/u;
/** Many short strings take far more memory than their characters. */
const PARTS_JOINED_AT_ONCE = 4096;
const BYTES_FOR_AN_EDIT = 16;
const PUNCTUATION: [RegExp, string][] = [
  [/[\v\f\u0085\u2028\u2029]/, '\n'],
  [/[\p{Zs}\u2800]/u, ' '],
  [/[\u2018\u2019\u201b\u02bc]/, "'"],
  [/[\u201c-\u201f]/, '"'],
  // A long dash parts the words that a hyphen would join.
  [/[\u2014\u2015]/, '--'],
  [/[\u2010-\u2013\u2212]/, '-'],
  [/[\u2044\u2215]/, '/'],
];
const foldedCharacters = new Map<string, string>();

/** One rewrite of a text, with the offsets at which each change of length ends, before and after. */
class Rewrite {
  readonly before: number[] = [];
  readonly after: number[] = [];
  private readonly source: string;
  private readonly parts: string[] = [];
  private joined = '';
  private copied = 0;
  private length = 0;

  constructor(source: string) {
    this.source = source;
  }

  replace(start: number, end: number, replacement: string): void {
    if (start > this.copied) this.parts.push(this.source.slice(this.copied, start));
    if (replacement !== '') this.parts.push(replacement);
    this.length += start - this.copied + replacement.length;
    this.copied = end;
    if (replacement.length !== end - start) {
      if (this.after.at(-1) === this.length) this.before[this.before.length - 1] = end;
      else {
        this.before.push(end);
        this.after.push(this.length);
      }
    }
    if (this.parts.length >= PARTS_JOINED_AT_ONCE) this.joined += this.parts.splice(0).join('');
  }

  finish(): string {
    if (this.copied === 0) return this.source;
    const text = this.joined + this.parts.splice(0).join('') + this.source.slice(this.copied);
    this.joined = '';
    return text;
  }
}

function translate(offset: number, from: readonly number[], to: readonly number[]): number {
  if (from.length === 0) return offset;
  const next = lowerBound(from, offset + 1);
  const shifted = offset - (from[next - 1] ?? 0) + (to[next - 1] ?? 0);
  return Math.min(shifted, to[next] ?? shifted);
}

/** A text as patterns see it: invisible characters gone, look-alikes and accents made plain, padding shortened. */
export class FoldedView {
  readonly text: string;
  /** One of each character that could be a disguise. Testing these spares a search of the whole text. */
  readonly unusualCharacters: string;
  /** The original spans of the runs of white space that were shortened. */
  readonly paddings: Span[];
  /** The memory that it holds, besides the content. */
  readonly bytes: number;
  private readonly characters: Rewrite;
  private readonly spaces: Rewrite;

  constructor(content: string, rules: RuleSet) {
    this.characters = new Rewrite(content);
    const unusual = new Set<string>();
    UNUSUAL.lastIndex = 0;
    for (let run = UNUSUAL.exec(content); run; run = UNUSUAL.exec(content)) {
      if (run[0].length === 1) unusual.add(run[0]);
      else for (const character of run[0]) unusual.add(character);
      foldRun(run[0], run.index, this.characters, rules);
    }
    this.unusualCharacters = [...unusual].join('');
    const plain = this.characters.finish();
    this.spaces = new Rewrite(plain);
    const paddings = longSpaces(plain);
    for (const { start, end } of paddings) this.spaces.replace(start, end, shorten(plain.slice(start, end)));
    const original = (offset: number): number => translate(offset, this.characters.after, this.characters.before);
    this.paddings = paddings.map(({ start, end }) => ({ start: original(start), end: original(end) }));
    this.text = this.spaces.finish();
    const copies = Number(plain !== content) + Number(paddings.length > 0);
    const edits = this.characters.before.length + this.spaces.before.length;
    this.bytes = copies * this.text.length * (unusual.size > 0 ? 2 : 1) + BYTES_FOR_AN_EDIT * edits;
  }

  toOriginal(offset: number): number {
    const { characters, spaces } = this;
    return translate(translate(offset, spaces.after, spaces.before), characters.after, characters.before);
  }

  toFolded(offset: number): number {
    const { characters, spaces } = this;
    return translate(translate(offset, characters.before, characters.after), spaces.before, spaces.after);
  }
}

/** A long run must cover one of every so many offsets, so most characters are never looked at. */
function longSpaces(text: string): Span[] {
  const isSpace = (offset: number): boolean => {
    const unit = offset >= 0 && offset < text.length ? text.charCodeAt(offset) : 0;
    return unit === 32 || unit === 10 || unit === 13 || unit === 9;
  };
  const spans: Span[] = [];
  for (let end = LONGEST_SPACE; end < text.length; end += LONGEST_SPACE + 1) {
    if (!isSpace(end)) continue;
    let start = end;
    while (isSpace(start - 1)) start--;
    while (isSpace(end)) end++;
    if (end - start > LONGEST_SPACE) spans.push({ start, end });
  }
  return spans;
}

function foldRun(run: string, start: number, rewrite: Rewrite, rules: RuleSet): void {
  // Most runs are one dash, arrow or tick.
  const single = run.length === 1 ? foldCharacter(run) : null;
  if (single !== null && !rules.lookalikes.has(single)) {
    if (single !== run) rewrite.replace(start, start + 1, single);
    return;
  }
  const characters = Array.from(run);
  const folded = characters.map(foldCharacter);
  const foreign = folded.filter((character) => character > '\x7f' && /\p{L}/u.test(character));
  // A word with any letter that resembles none of ours is honest foreign text, and stays as it is.
  const isDisguise = foreign.length > 0 && foreign.every((letter) => rules.lookalikes.has(letter));
  let offset = start;
  characters.forEach((character, index) => {
    const plain = folded[index] as string;
    const replacement = (isDisguise && rules.lookalikes.get(plain)) || plain;
    if (replacement !== character) rewrite.replace(offset, offset + character.length, replacement);
    offset += character.length;
  });
}

function foldCharacter(character: string): string {
  let folded = foldedCharacters.get(character);
  if (folded === undefined) {
    const unaccented = character.normalize('NFKD').replace(/[\u0300-\u036f]/g, '');
    folded =
      PUNCTUATION.find(([kind]) => kind.test(character))?.[1] ??
      (UNSEEN.test(character) ? '' : /^[ -~]+$/.test(unaccented) ? unaccented : character);
    foldedCharacters.set(character, folded);
  }
  return folded;
}

function shorten(padding: string): string {
  const firstBreak = padding.indexOf('\n');
  if (firstBreak < 0) return ' ';
  const breaks = padding.lastIndexOf('\n') > firstBreak ? '\n\n' : '\n';
  return padding.endsWith('\n') ? breaks : `${breaks}    `;
}
