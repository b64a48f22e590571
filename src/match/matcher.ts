import type { Fact, Span } from '../model.ts';
import type { Meter } from '../packet/budget.ts';
import type { Expression } from './expression.ts';
import { ANYWHERE, type Hits, type Window } from './hits.ts';
import type { Prefilter, Survey } from './prefilter.ts';
import { roomFor } from './slab.ts';

const CHARACTERS_IN_A_STEP = 100;
const STEPS_TO_SEARCH = 0.5;
const STEPS_FOR_A_MATCH = 0.5;
/** How much text `after`, `not-after` and `not-before` see. */
const CONTEXT = 160;

interface Pattern {
  /** The most characters that a match can span or look at. */
  reach: number;
}

interface Definition {
  name: string;
  patterns: readonly Pattern[];
  exactCase?: boolean;
}

/** What the matcher asks of a rule set. */
export interface PatternSet {
  readonly facts: readonly Definition[];
  /** Null runs every pattern over every text. */
  readonly prefilter: Prefilter | null;
  patternExpression(pattern: Pattern, exactCase?: boolean): Expression;
  context(side: 'before' | 'after', source: string): Expression;
}

/** Runs patterns on one text, and only in windows around the literals that they cannot match without. */
export class Matcher {
  private readonly text: string;
  private readonly rules: PatternSet;
  /** Null with the prefilter off. */
  private readonly survey: Survey | null;
  private readonly hits: Hits | null;

  constructor(text: string, rules: PatternSet) {
    this.text = text;
    this.rules = rules;
    this.survey = rules.prefilter?.scan(text) ?? null;
    this.hits = this.survey?.hits ?? null;
  }

  /** The memory that it holds, besides the text. */
  get bytes(): number {
    return (this.hits?.bytes ?? 0) + (this.survey?.plainCopy?.length ?? 0);
  }

  /** By fact: at most how many places its patterns' matches could be at, up to `ANYWHERE`. Zero rules it out. */
  anchorCounts(): Uint16Array {
    const { length } = this.rules.facts;
    const counts = new Uint16Array(...roomFor(2 * length), length);
    if (this.text === '') return counts;
    if (this.hits) this.hits.countAnchors(counts, this.text.length);
    else for (const [fact, { patterns }] of this.rules.facts.entries()) counts[fact] = patterns.length && ANYWHERE;
    return counts;
  }

  /** Ascending offsets such that each match of a fact's patterns holds one. Null when one could be anywhere. */
  anchors(fact: number): readonly number[] | null {
    return this.hits ? this.hits.anchors(fact, this.text.length) : null;
  }

  mayMatch(fact: number, start: number, end: number): boolean {
    return this.hits ? this.hits.mayMatch(fact, start, end) : true;
  }

  /** Visits the matches of a fact's patterns that lie wholly within a span, pattern by pattern. */
  eachMatch(fact: number, { start, end }: Span, meter: Meter, visit: (match: Fact) => void): void {
    const definition = this.rules.facts[fact] as Definition;
    const { patterns } = definition;
    const windows = this.hits?.windows(fact, start, end) ?? patterns.map((_, pattern) => ({ start, end, pattern }));
    let current = -1;
    let next = start;
    for (const window of joinedWindows(windows, patterns)) {
      if (window.pattern !== current) next = start;
      current = window.pattern;
      if (next >= window.end) continue;
      next = this.search(
        definition,
        patterns[current] as Pattern,
        Math.max(next, window.start),
        window.end,
        end,
        meter,
        visit,
      );
    }
  }

  /** Matched backwards from the offset, which takes one try where a search for the pattern's start takes many. */
  endsAt(source: string, offset: number): boolean {
    const start = Math.max(0, offset - CONTEXT);
    return this.testAt(this.rules.context('before', source), start, offset, offset - start);
  }

  startsAt(source: string, offset: number): boolean {
    return this.testAt(this.rules.context('after', source), offset, offset + CONTEXT, 0);
  }

  private plainCopyFor(expression: Expression): string | null {
    return this.survey && expression.fits(this.survey.hasChinese) ? this.survey.plainCopy : null;
  }

  private testAt(expression: Expression, start: number, end: number, index: number): boolean {
    const plain = this.plainCopyFor(expression);
    const sticky = plain === null ? expression.forAnyText : expression.forPlainCopy;
    sticky.lastIndex = index;
    return sticky.test((plain ?? this.text).slice(start, end));
  }

  /** Finds the matches that start from `from` up to `to`, and returns where the next may start. */
  private search(
    definition: Definition,
    pattern: Pattern,
    from: number,
    to: number,
    limit: number,
    meter: Meter,
    visit: (match: Fact) => void,
  ): number {
    const compiled = this.rules.patternExpression(pattern, definition.exactCase);
    const plain = this.plainCopyFor(compiled);
    const expression = plain === null ? compiled.forAnyText : compiled.forPlainCopy;
    // The margin keeps the slice's own end out of sight of any match that starts in the window.
    const slice = (plain ?? this.text).slice(0, Math.min(limit, to + pattern.reach + 1));
    if (this.hits) meter.spend(STEPS_TO_SEARCH + (slice.length - from) / CHARACTERS_IN_A_STEP);
    let next = from;
    expression.lastIndex = from;
    for (let match = expression.exec(slice); match && match.index < to; match = expression.exec(slice)) {
      const start = match.index;
      const end = expression.lastIndex;
      if (end === start) expression.lastIndex++;
      next = expression.lastIndex;
      const group = match.indices?.groups?.value;
      const value = group ? this.text.slice(group[0], group[1]) : this.text.slice(start, end);
      visit({ name: definition.name, start, end, value, fix: undefined });
      meter.spend(STEPS_FOR_A_MATCH);
    }
    return next;
  }
}

/** A pattern's windows that would search the same text are made one. */
function joinedWindows(windows: Window[], patterns: readonly Pattern[]): Window[] {
  if (windows.length < 2) return windows;
  const joined: Window[] = [];
  for (const window of windows) {
    const { reach } = patterns[window.pattern] as Pattern;
    while (joined.length > 0) {
      const last = joined[joined.length - 1] as Window;
      if (last.pattern !== window.pattern || window.start > last.end + reach) break;
      window.start = Math.min(window.start, last.start);
      joined.pop();
    }
    joined.push(window);
  }
  return joined;
}
