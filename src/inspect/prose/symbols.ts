import { symbolFact } from '../../rules/definitions.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import type { Text } from '../text/text.ts';
import type { ClassNumbers } from './classes.ts';
import type { Sentence } from './sentence.ts';
import type { Word } from './tokens.ts';

const NONE: readonly number[] = [];

/** A class of words that has a `match`. */
interface Matched {
  number: number;
  match: string;
  /** Stands for the pattern in the prefilter. */
  fact: number;
}

const matchedByRules = new WeakMap<RuleSet, readonly Matched[]>();

/** Finds, in one text, the addresses, paths and names that fit a class's `match`. */
export class Symbols {
  private readonly text: Text;
  private readonly rules: RuleSet;
  private readonly numbers: ClassNumbers;
  private readonly all: readonly Matched[];
  private inText: readonly Matched[] | undefined;

  constructor(text: Text, rules: RuleSet, numbers: ClassNumbers) {
    this.text = text;
    this.rules = rules;
    this.numbers = numbers;
    this.all =
      matchedByRules.get(rules) ??
      numbers.names.flatMap((name, number) => {
        const match = rules.compiled.words[name]?.match;
        return match ? { number, match, fact: rules.factIndex(symbolFact(name)) } : [];
      });
    matchedByRules.set(rules, this.all);
  }

  /** The classes of which a sentence could have a symbol, by their literals alone. */
  possibleIn(sentence: Sentence): readonly number[] {
    if (!sentence.hasSymbol) return NONE;
    const { text } = this;
    this.inText ??= this.all.filter(({ fact }) => text.viewMayHold(fact, { start: 0, end: text.view.text.length }));
    // After an escaped line break a symbol starts in the middle of a word, where the prefilter would not look.
    sentence.possibleSymbols ??= (
      sentence.text.includes('\\') ? this.all : this.inText.filter(({ fact }) => text.viewMayHold(fact, sentence.span))
    ).map(({ number }) => number);
    return sentence.possibleSymbols;
  }

  /** The positions of a class's symbols in a sentence. */
  of(number: number, sentence: Sentence): readonly number[] {
    if (!this.possibleIn(sentence).includes(number)) return NONE;
    return sentence.tokens.flatMap(({ word }, at) => (word.symbol && this.fits(word, word.symbol, number) ? at : NONE));
  }

  named(name: string, sentence: Sentence): readonly number[] {
    return this.of(this.numbers.of(name), sentence);
  }

  private fits(word: Word, symbol: string, number: number): boolean {
    word.fits ??= new Map();
    let isMember = word.fits.get(number);
    if (isMember === undefined) {
      isMember = this.rules.matches(this.all.find((one) => one.number === number)?.match ?? '', symbol);
      word.fits.set(number, isMember);
    }
    return isMember;
  }
}
