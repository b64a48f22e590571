import type { Tongue } from '../../rules/definitions.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import type { ClassNumbers } from './classes.ts';
import { type Form, inflections, singular } from './inflect.ts';

/** How many words may stand in a phrase's gap. */
const GAPS = new Map([
  ['..', 3],
  ['...', 7],
]);
const LONGEST_STEM = 20;
const NO_ENTRIES: readonly Entry[] = [];

/** One position in a phrase. */
export interface Slot {
  words: Set<string>;
  /** The starts of words, for languages with many endings. */
  stems: string[];
  gap: number;
}

export interface Phrase {
  /** The class that it belongs to. */
  name: string;
  number: number;
  isEnglish: boolean;
  parts: string[];
  /** The slots after the first, which are worked out when the first has matched. */
  rest: Slot[] | undefined;
  /** A bit for each slot that a sentence must fill before the order of its words is worth looking at. */
  telling: number;
  /** The bits that the last sentence to have any of its words filled. */
  filled: number;
  filledBy: number;
}

/** A word's place in a phrase. */
export interface Entry {
  phrase: Phrase;
  isFirst: boolean;
  /** Zero where the word is too common to tell anything. */
  bit: number;
  form: Form | undefined;
}

/** The spelling by which words are compared. Folding makes some Russian words Latin, so here all of them are. */
export function plainSpelling(word: string, rules: RuleSet): string {
  const lower = word.toLowerCase();
  if (!/[\u00c0-\u052f]/.test(lower)) return lower;
  return lower
    .replace(/[\u00c0-\u052f]/g, (letter) => letter.normalize('NFD').charAt(0))
    .replace(/[\u0400-\u052f]/g, (letter) => rules.lookalikes.get(letter) ?? letter)
    .replaceAll('ß', 'ss');
}

export function phrasesOf(list: string | undefined): string[] {
  return list ? list.trim().split(/\s*,\s*/) : [];
}

/** The phrases of one language, by their words. */
export class Lexicon {
  private readonly rules: RuleSet;
  private readonly isEnglish: boolean;
  private readonly common: Set<string>;
  private readonly byWord = new Map<string, Entry[]>();
  private readonly byStem = new Map<string, Entry[]>();
  private readonly slots = new Map<string, { choices: string[]; isCommon: boolean }>();
  private longest = 0;

  constructor(rules: RuleSet, tongue: Tongue | 'en', numbers: ClassNumbers) {
    const { words } = rules.compiled;
    this.rules = rules;
    this.isEnglish = tongue === 'en';
    this.common = new Set(phrasesOf(words['common-word']?.words));
    for (const [name, wordClass] of Object.entries(words)) {
      // The tokeniser keeps these two.
      if (name === 'common-word' || name === 'unread-word') continue;
      const number = numbers.of(name);
      if (tongue === 'en') for (const verb of phrasesOf(wordClass.verbs)) this.add(name, number, verb, true);
      const list = wordClass[tongue === 'en' ? 'words' : tongue];
      for (const phrase of phrasesOf(list && plainSpelling(list, rules))) this.add(name, number, phrase, false);
    }
  }

  entriesOf(word: string): readonly Entry[] {
    let entries = this.byWord.get(word) ?? NO_ENTRIES;
    const one = singular(word);
    const ofOne = one === word ? undefined : this.byWord.get(one);
    if (ofOne) entries = entries.concat(ofOne.filter(({ form }) => !form));
    for (let length = 2; this.byStem.size > 0 && length <= Math.min(word.length, LONGEST_STEM); length++) {
      const ofStem = this.byStem.get(word.slice(0, length));
      if (ofStem) entries = entries.concat(ofStem);
    }
    return entries;
  }

  /** For writing that has no spaces: the length of the longest listed word at an offset, or zero. */
  wordAt(run: string, offset: number): number {
    let length = Math.min(this.longest, run.length - offset);
    while (length > 0 && !this.byWord.has(run.slice(offset, offset + length))) length--;
    return length;
  }

  restOf(phrase: Phrase): Slot[] {
    phrase.rest ??= phrase.parts.slice(1).flatMap((part, index) => {
      if (GAPS.has(part)) return [];
      const { choices } = this.slotOf(part);
      const stems = choices.filter((word) => word.endsWith('*')).map((word) => word.slice(0, -1));
      return { words: new Set(choices), stems, gap: GAPS.get(phrase.parts[index] as string) ?? 0 };
    });
    return phrase.rest;
  }

  private add(name: string, number: number, source: string, isVerb: boolean): void {
    const parts = source.split(' ');
    const { isEnglish } = this;
    const phrase: Phrase = { name, number, isEnglish, parts, rest: undefined, telling: 0, filled: 0, filledBy: 0 };
    for (let slot = parts.length - 1; slot >= 0; slot--) {
      const part = parts[slot] as string;
      if (GAPS.has(part)) continue;
      const isFirst = slot === 0;
      const { choices, isCommon } = this.slotOf(part);
      const isTelling = (isFirst && phrase.telling === 0) || !isCommon;
      const bit = isTelling ? 1 << slot : 0;
      phrase.telling |= bit;
      if (!isTelling && !isFirst) continue;
      const entry: Entry = { phrase, isFirst, bit, form: undefined };
      for (let at = 0; at < choices.length; at++) {
        const word = choices[at] as string;
        if (!isVerb || !isFirst) this.list(word, entry);
        else for (const [spelling, form] of inflections(word)) this.list(spelling, { phrase, isFirst, bit, form });
      }
    }
  }

  /** Many phrases share a slot, and building this table is much of a short scan. */
  private slotOf(part: string): { choices: string[]; isCommon: boolean } {
    let slot = this.slots.get(part);
    if (!slot) {
      const choices = this.choicesOf(part);
      slot = { choices, isCommon: choices.some((word) => this.common.has(word)) };
      this.slots.set(part, slot);
    }
    return slot;
  }

  private list(word: string, entry: Entry): void {
    const isStem = word.endsWith('*');
    const table = isStem ? this.byStem : this.byWord;
    const key = isStem ? word.slice(0, -1) : word;
    const entries = table.get(key);
    if (entries) entries.push(entry);
    else table.set(key, [entry]);
    this.longest = Math.max(this.longest, key.length);
  }

  /** `a/b` is either word, and `{name}` is any single word of that class. */
  private choicesOf(slot: string): string[] {
    if (!slot.includes('{')) return slot.split('/');
    return slot.split('/').flatMap((choice) => {
      if (!choice.startsWith('{')) return choice;
      const members = phrasesOf(this.rules.compiled.words[choice.slice(1, -1)]?.words);
      return members.filter((member) => !member.includes(' ')).flatMap((member) => this.choicesOf(member));
    });
  }
}
