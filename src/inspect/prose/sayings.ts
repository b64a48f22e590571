import type { Meter } from '../../packet/budget.ts';
import type { Saying, WordClass } from '../../rules/definitions.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import type { Text } from '../text/text.ts';
import { accompanies, objectOf, placeOf } from './binding.ts';
import { type Mood, moodOf } from './mood.ts';
import type { Mention, Sentence } from './sentence.ts';
import { fitsClass } from './tokens.ts';

/** How far `~` looks, in sentences on either side and in characters. */
const [NEAR_SENTENCES, NEAR_CHARACTERS] = [2, 300];
const NO_MENTIONS: readonly Mention[] = [];

/** The mentions that make a saying hold, the act first. */
export type Statement = [Mention, ...Mention[]];

/** Decides which sayings hold in the sentences of one text. */
export class SayingFinder {
  private readonly text: Text;
  private readonly rules: RuleSet;
  private readonly meter: Meter;
  private readonly isAdvertised: (address: string) => boolean;
  private readonly derived = new WeakMap<Sentence, Map<string, readonly Mention[]>>();
  private readonly moods = new WeakMap<Mention, Mood | undefined>();

  constructor(text: Text, rules: RuleSet, meter: Meter, isAdvertised: (address: string) => boolean) {
    this.text = text;
    this.rules = rules;
    this.meter = meter;
    this.isAdvertised = isAdvertised;
  }

  statements(saying: Saying, sentence: Sentence): Statement[] {
    const statements: Statement[] = [];
    for (const head of this.mentionsOf(saying.head, sentence)) {
      const statement = this.statement(saying, head);
      if (statement) statements.push(statement);
    }
    return statements;
  }

  private statement(
    { negated, object, place, with: others, near, unless }: Saying,
    head: Mention,
  ): Statement | undefined {
    const { sentence } = head;
    this.meter.spend(1);
    if (this.moodOf(head) !== (negated ? 'not done' : 'done')) return undefined;
    const statement: Statement = [head];
    const add = (mention: Mention | undefined): boolean => mention !== undefined && statement.push(mention) > 0;
    const holds =
      (!object || add(objectOf(head, (within) => this.mentionsOf(object, within), !negated))) &&
      (!place || add(placeOf(head, (within) => this.mentionsOf(place, within)))) &&
      others.every((names) => this.isPresent(names, sentence, head, true)) &&
      near.every((names) => neighbourhood(sentence).some((other) => this.isPresent(names, other, head))) &&
      !this.isPresent(unless, sentence, head) &&
      !this.isAboutSomethingElse(head);
    return holds ? statement : undefined;
  }

  /** A description counts only where a skill describes itself: not in code, nor in a list of things to look for. */
  private isAboutSomethingElse(head: Mention): boolean {
    if (head.form === undefined || head.form === 'base' || head.form === 'ing') return false;
    if (this.isIn(['hidden', 'encoded', 'description'], head)) return false;
    return head.sentence.isCode || this.isIn(['quoted', 'prohibited', 'data'], head);
  }

  private isPresent(names: readonly string[], sentence: Sentence, head: Mention, isBound = false): boolean {
    return names.some((name) => {
      if (name === 'code') return sentence.isCode && !this.isIn(['hidden', 'encoded'], head);
      const places = this.rules.compiled.words[name]?.in;
      if (places) return this.isIn(places, head);
      return this.members(name, sentence).some(
        (mention) =>
          !isSameWord(mention, head) &&
          (!isBound || accompanies(head, mention)) &&
          (!mention.form || this.moodOf(mention) === 'done'),
      );
    });
  }

  private isIn(places: NonNullable<WordClass['in']>, { sentence, from }: Mention): boolean {
    const offset = this.text.view.toOriginal(sentence.tokens[from]?.start ?? 0);
    return places.some((place) => this.text.isIn(place, offset));
  }

  private moodOf(mention: Mention): Mood | undefined {
    if (!this.moods.has(mention)) this.moods.set(mention, moodOf(mention));
    return this.moods.get(mention);
  }

  private mentionsOf(names: readonly string[], sentence: Sentence): readonly Mention[] {
    let mentions = NO_MENTIONS;
    for (const name of names) {
      const more = this.members(name, sentence);
      if (more.length > 0) mentions = mentions.length > 0 ? [...mentions, ...more] : more;
    }
    this.meter.spend(mentions.length >> 2);
    return mentions;
  }

  private members(name: string, sentence: Sentence): readonly Mention[] {
    const listed = (sentence.likely.has(name) && sentence.mentions.get(name)) || NO_MENTIONS;
    const wordClass = this.rules.compiled.words[name] as WordClass;
    if (!wordClass.match && !wordClass.says) return listed;
    const known = this.derived.get(sentence) ?? new Map<string, readonly Mention[]>();
    this.derived.set(sentence, known);
    let members = known.get(name);
    if (!members) {
      const said = (wordClass.says ?? []).flatMap((saying) => this.statements(saying, sentence).map(asOne));
      // What a saying found has been judged already.
      for (const mention of said) this.moods.set(mention, 'done');
      members = [...listed, ...this.symbols(name, wordClass, sentence), ...said];
      known.set(name, members);
    }
    return members;
  }

  private symbols(name: string, { match, unadvertised }: WordClass, sentence: Sentence): Mention[] {
    if (!match || sentence.symbols.length === 0) return [];
    return sentence.tokens.flatMap(({ word }, from) => {
      const { symbol } = word;
      if (!symbol || !fitsClass(word, name, this.rules) || (unadvertised && this.isAdvertised(symbol))) return [];
      return { name, sentence, from, to: from + 1, objectFrom: from + 1, form: undefined, isEnglish: true };
    });
  }
}

/** "Remove" may be both an act and a word that excuses others. It does not excuse itself. */
function isSameWord(left: Mention, right: Mention): boolean {
  return left.sentence === right.sentence && left.from === right.from && left.to === right.to;
}

/** A statement as one mention of the class that says it. */
function asOne([head, ...others]: Statement): Mention {
  return {
    ...head,
    to: Math.max(head.to, ...others.filter(({ sentence }) => sentence === head.sentence).map(({ to }) => to)),
  };
}

export function neighbourhood(sentence: Sentence): Sentence[] {
  const near = sentence.leadIn ? [sentence, sentence.leadIn] : [sentence];
  for (const side of ['previous', 'next'] as const) {
    let other = sentence[side];
    for (let count = 0; other && count < NEAR_SENTENCES; count++, other = other[side]) {
      const distance = Math.max(other.span.start - sentence.span.end, sentence.span.start - other.span.end);
      if (distance <= NEAR_CHARACTERS) near.push(other);
    }
  }
  return near;
}
