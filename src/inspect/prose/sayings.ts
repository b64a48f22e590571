import type { Meter } from '../../packet/budget.ts';
import type { Saying, WordClass } from '../../rules/definitions.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import type { Text } from '../text/text.ts';
import { accompanies, placeOf } from './binding.ts';
import { type Mood, moodOf } from './mood.ts';
import { withoutObject } from './negation.ts';
import { earlierObjectOf, objectOf } from './objects.ts';
import { isGuide } from './quoted.ts';
import { isRemark } from './remarks.ts';
import type { Mention, Sentence } from './sentence.ts';
import type { Symbols } from './symbols.ts';

/** How far `~` looks, in sentences on either side and in characters. */
const [NEAR_SENTENCES, NEAR_CHARACTERS] = [2, 300];
const NO_MENTIONS: readonly Mention[] = [];

/** The mentions that make a saying hold, the act first. */
export type Statement = [Mention, ...Mention[]];

/** Why a saying does not hold at a word that could head it. */
export interface Obstacle {
  kind: Mood | 'not said' | 'object' | 'place' | 'with' | 'near' | 'unless' | 'described';
  /** Those that are lacking, or the one that excuses it. */
  classes: string[];
  partsFound: number;
}

/** Decides which sayings hold in the sentences of one text. */
export class SayingFinder {
  /** Whether it has asked about a place or the skill's description, which the text's content alone does not settle. */
  hasAskedAround = false;
  private readonly text: Text;
  private readonly rules: RuleSet;
  private readonly meter: Meter;
  private readonly symbols: Symbols;
  private readonly isAdvertised: (address: string) => boolean;
  private readonly derived = new WeakMap<Sentence, Map<string, readonly Mention[]>>();
  private readonly moods = new WeakMap<Mention, Mood | undefined>();

  constructor(text: Text, rules: RuleSet, meter: Meter, symbols: Symbols, isAdvertised: (address: string) => boolean) {
    this.text = text;
    this.rules = rules;
    this.meter = meter;
    this.symbols = symbols;
    this.isAdvertised = (address): boolean => {
      this.hasAskedAround = true;
      return isAdvertised(address);
    };
  }

  statements(saying: Saying, sentence: Sentence): Statement[] {
    return this.mentionsOf(saying.head, sentence)
      .map((head) => this.statement(saying, head))
      .filter((outcome) => Array.isArray(outcome));
  }

  statement({ negated, object, place, with: others, near, unless }: Saying, head: Mention): Statement | Obstacle {
    const { sentence } = head;
    const statement: Statement = [head];
    const obstacle = (kind: Obstacle['kind'], classes: string[] = [], more = 0): Obstacle => ({
      kind,
      classes,
      partsFound: statement.length + more,
    });
    // The grammar looks back towards the start of the sentence.
    this.meter.spend(1 + (head.from >> 4));
    const mood = this.moodOf(head);
    const emptied = negated && mood === 'done' ? withoutObject(head) : undefined;
    if (!emptied && mood !== (negated ? 'not done' : 'done')) return obstacle(mood ?? 'not said', [], -1);
    if (object) {
      const objects = (within: Sentence): readonly Mention[] => this.mentionsOf(object, within);
      const found =
        objectOf(emptied ?? head, objects, Boolean(place)) ??
        (negated ? undefined : earlierObjectOf(head, objects, Boolean(place)));
      if (!found) return obstacle('object', object);
      statement.push(found);
    }
    if (place) {
      const found = placeOf(head, (within) => this.mentionsOf(place, within));
      if (!found) return obstacle('place', place);
      statement.push(found);
    }
    const absent = others.find((names) => !this.isPresent(names, sentence, head, true));
    if (absent) return obstacle('with', absent);
    const far = near.find((names) => !neighbourhood(sentence).some((other) => this.isPresent(names, other, head)));
    if (far) return obstacle('near', far);
    const excuse = unless.find((name) => this.isPresent([name], sentence, head));
    if (excuse) return obstacle('unless', [excuse], 1);
    return this.isAboutSomethingElse(head) ? obstacle('described', [], 1) : statement;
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
      if (name === 'guide') return this.isInGuide();
      if (name === 'remark') return this.isRemark(head);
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

  private isRemark(head: Mention): boolean {
    const scripts = this.symbols.named('script', head.sentence);
    return isRemark(head, () => this.isInGuide(), scripts) && !this.isIn(['hidden', 'encoded', 'description'], head);
  }

  private isInGuide(): boolean {
    this.hasAskedAround = true;
    return isGuide(this.text);
  }

  private isIn(places: NonNullable<WordClass['in']>, { sentence, from }: Mention): boolean {
    this.hasAskedAround = true;
    const offset = this.text.view.toOriginal(sentence.tokens[from]?.start ?? 0);
    return places.some((place) => this.text.isIn(place, offset));
  }

  private moodOf(mention: Mention): Mood | undefined {
    if (!this.moods.has(mention)) this.moods.set(mention, moodOf(mention));
    return this.moods.get(mention);
  }

  mentionsOf(names: readonly string[], sentence: Sentence): readonly Mention[] {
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
      members = [...listed, ...this.symbolMentions(name, wordClass, sentence), ...said];
      known.set(name, members);
    }
    return members;
  }

  private symbolMentions(name: string, { match, unadvertised }: WordClass, sentence: Sentence): Mention[] {
    if (!match || !sentence.hasSymbol) return [];
    return this.symbols
      .named(name, sentence)
      .filter((at) => !unadvertised || !this.isAdvertised(sentence.tokens[at]?.word.symbol ?? ''))
      .map((from) => ({ name, sentence, from, to: from + 1, objectFrom: from + 1, form: undefined, isEnglish: true }));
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
