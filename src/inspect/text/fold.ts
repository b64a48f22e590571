import { lowerBound } from '../../formats/sorted.ts';
import { LONGEST_SPACE } from '../../rules/expand.ts';
import { TooMuchWork } from '../../rules/matcher.ts';
import type { RuleSet } from '../../rules/rule-set.ts';

/** All but plain ASCII, Chinese and box drawing, which fold to themselves. */
const UNUSUAL = /[^\t\n\r -~\u2500-\u259f\u3001\u3002\u4e00-\u9fff]{1,4096}/g;
const PADDING = new RegExp(`[ \\t\\r\\n]{${LONGEST_SPACE + 1},}`, 'g');
const UNSEEN = /[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\ufffd]|[\u0300-\u036f]/u;
const MOST_EDITS = 2_000_000;
const PUNCTUATION: [RegExp, string][] = [
  [/[\v\f\u0085\u2028\u2029]/, '\n'],
  [/[\p{Zs}\u2800]/u, ' '],
  [/[\u2018\u2019\u201b\u02bc]/, "'"],
  [/[\u201c-\u201f]/, '"'],
  [/[\u2010-\u2015\u2212]/, '-'],
  [/[\u2044\u2215]/, '/'],
];
const foldedCharacters = new Map<string, string>();

/** One rewrite of a text, with the offsets at which each change of length ends, before and after. */
class Rewrite {
  readonly before: number[] = [];
  readonly after: number[] = [];
  private readonly source: string;
  private readonly parts: string[] = [];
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
    if (this.parts.length > MOST_EDITS) throw new TooMuchWork('too many unusual characters to read it as text');
  }

  finish(): string {
    return this.copied === 0 ? this.source : this.parts.splice(0).join('') + this.source.slice(this.copied);
  }
}

function translate(offset: number, from: readonly number[], to: readonly number[]): number {
  const next = lowerBound(from, offset + 1);
  const shifted = offset - (from[next - 1] ?? 0) + (to[next - 1] ?? 0);
  return Math.min(shifted, to[next] ?? shifted);
}

/** A text as patterns see it: invisible characters gone, look-alikes and accents made plain, padding shortened. */
export class FoldedView {
  readonly text: string;
  private readonly characters: Rewrite;
  private readonly spaces: Rewrite;

  constructor(content: string, rules: RuleSet) {
    this.characters = new Rewrite(content);
    for (const run of content.matchAll(UNUSUAL)) foldRun(run[0], run.index, this.characters, rules);
    const plain = this.characters.finish();
    this.spaces = new Rewrite(plain);
    for (const run of plain.matchAll(PADDING))
      this.spaces.replace(run.index, run.index + run[0].length, shorten(run[0]));
    this.text = this.spaces.finish();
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

function foldRun(run: string, start: number, rewrite: Rewrite, rules: RuleSet): void {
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
