import type { Fact, Span } from '../model.ts';
import type { FactDefinition, Pattern } from './definitions.ts';
import type { Expression } from './expression.ts';
import { ANYWHERE, type Hits, type Window } from './hits.ts';
import type { Survey } from './prefilter.ts';
import type { RuleSet } from './rule-set.ts';

// Work is counted, never timed, so that the same bytes give the same report on any machine.
const MOST_MATCHES = 200_000;
const HITS_IN_A_TEXT = 6_000_000;
const HITS_WITHOUT_SHARING = 1_000_000;
/** This and the next are shared among a packet's large texts, by size. */
const HITS_IN_A_PACKET = 24_000_000;
const SEARCHED_IN_A_PACKET = 300_000_000;
const SEARCHED_PER_CHARACTER = 100;
const SEARCHED_AT_LEAST = 1_000_000;
const SEARCHED_WITHOUT_SHARING = 10_000_000;
/** How much text `after`, `not-after` and `not-before` see. */
const CONTEXT = 160;
const COST_OF_A_SEARCH = 50;

/** A text that would take unreasonable work. It becomes a gap. */
export class TooMuchWork extends Error {
  constructor(cause = 'too many near-matches to check them all') {
    super(cause);
  }
}

/** Runs patterns on one text, and only in windows around the literals that they cannot match without. */
export class Matcher {
  private readonly text: string;
  private readonly rules: RuleSet;
  /** Null with the prefilter off. */
  private readonly survey: Survey | null;
  private readonly hits: Hits | null;
  private budget: number;

  /** `packetLength` is that of all the texts in its packet. */
  constructor(text: string, rules: RuleSet, packetLength = 0) {
    this.text = text;
    this.rules = rules;
    const share = text.length / Math.max(1, text.length, packetLength);
    const mostHits = Math.max(HITS_WITHOUT_SHARING, Math.min(HITS_IN_A_TEXT, share * HITS_IN_A_PACKET));
    this.survey = rules.usesPrefilter ? rules.prefilter.scan(text, mostHits) : null;
    if (rules.usesPrefilter && !this.survey) throw new TooMuchWork();
    this.hits = this.survey?.hits ?? null;
    const allowed = Math.min(
      SEARCHED_PER_CHARACTER * text.length,
      Math.max(SEARCHED_WITHOUT_SHARING, share * SEARCHED_IN_A_PACKET),
    );
    this.budget = rules.usesPrefilter ? SEARCHED_AT_LEAST + allowed : Number.POSITIVE_INFINITY;
  }

  /** By fact: at most how many places its patterns' matches could be at. Zero rules it out. */
  anchorCounts(): Int32Array {
    const counts = new Int32Array(this.rules.facts.length);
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

  /** The matches of a fact's patterns that lie wholly within a span, pattern by pattern. */
  matches(fact: number, { start, end }: Span): Fact[] {
    const definition = this.rules.facts[fact] as FactDefinition;
    const { patterns } = definition;
    const windows = this.hits?.windows(fact, start, end) ?? patterns.map((_, pattern) => ({ start, end, pattern }));
    const facts: Fact[] = [];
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
        facts,
      );
    }
    return facts;
  }

  /** Matched backwards from the offset, which takes one try where a search for the pattern's start takes many. */
  endsAt(source: string, offset: number): boolean {
    const start = Math.max(0, offset - CONTEXT);
    return this.testAt(this.rules.context('before', source), start, offset, offset - start);
  }

  startsAt(source: string, offset: number): boolean {
    return this.testAt(this.rules.context('after', source), offset, offset + CONTEXT, 0);
  }

  /** A search that is refused costs nothing, so that smaller ones can still find what they would. */
  spend(characters: number): void {
    if (characters + COST_OF_A_SEARCH > this.budget) throw new TooMuchWork();
    this.budget -= characters + COST_OF_A_SEARCH;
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
    definition: FactDefinition,
    pattern: Pattern,
    from: number,
    to: number,
    limit: number,
    facts: Fact[],
  ): number {
    const compiled = this.rules.patternExpression(pattern, definition.exactCase);
    const plain = this.plainCopyFor(compiled);
    const expression = plain === null ? compiled.forAnyText : compiled.forPlainCopy;
    // The margin keeps the slice's own end out of sight of any match that starts in the window.
    const slice = (plain ?? this.text).slice(0, Math.min(limit, to + pattern.reach + 1));
    this.spend(slice.length - from);
    let next = from;
    expression.lastIndex = from;
    for (let match = expression.exec(slice); match && match.index < to; match = expression.exec(slice)) {
      const start = match.index;
      const end = expression.lastIndex;
      if (end === start) expression.lastIndex++;
      next = expression.lastIndex;
      const group = match.indices?.groups?.value;
      const value = group ? this.text.slice(group[0], group[1]) : this.text.slice(start, end);
      facts.push({ name: definition.name, start, end, value, fix: undefined });
      if (facts.length > MOST_MATCHES) throw new TooMuchWork();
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
