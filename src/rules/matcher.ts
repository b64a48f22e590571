import type { Fact, Span } from '../model.ts';
import type { FactDefinition, Pattern } from './definitions.ts';
import type { Expression } from './expression.ts';
import { type Hits, SATURATED } from './hits.ts';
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
/** The count of anchors for a pattern that could match anywhere. */
export const ANYWHERE = 1 << 24;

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
    const { patternTable: table, facts } = this.rules;
    const counts = new Int32Array(facts.length);
    const { hits } = this;
    for (let row = 0; row < table.length && this.text !== ''; row += 4) {
      const need = table[row] as number;
      let count = hits && need >= 0 ? hits.count(need) : ANYWHERE;
      if (count === 0) continue;
      if (hits && need >= 0)
        count = Math.min(count, hits.count(table[row + 1] as number), hits.count(table[row + 2] as number));
      if (count === SATURATED) count = ANYWHERE;
      const fact = table[row + 3] as number;
      counts[fact] = Math.min(ANYWHERE, (counts[fact] as number) + count);
    }
    return counts;
  }

  /** Adds ascending offsets of which each match in the span holds one. False when a match could be anywhere. */
  addAnchors(pattern: Pattern, start: number, end: number, anchors: number[]): boolean {
    const { hits } = this;
    const { needs, reach } = pattern;
    if (!hits || needs.length === 0) return false;
    let rarest = needs[0] as number;
    for (let index = 1; index < needs.length; index++) {
      if (hits.count(needs[index] as number) < hits.count(rarest)) rarest = needs[index] as number;
    }
    if (hits.count(rarest) === SATURATED) return false;
    const last = hits.starts[rarest + 1] as number;
    for (let index = hits.firstFrom(rarest, start); index < last; index++) {
      const anchor = hits.offsets[index] as number;
      if (anchor >= end) break;
      if (
        needs.length === 1 ||
        this.mayMatch(pattern, Math.max(start, anchor - reach), Math.min(end, anchor + reach))
      ) {
        anchors.push(anchor);
      }
    }
    return true;
  }

  mayMatch({ needs }: Pattern, start: number, end: number): boolean {
    if (!this.hits) return true;
    for (let index = 0; index < needs.length; index++) {
      if (!this.hits.isBetween(needs[index] as number, start, end)) return false;
    }
    return true;
  }

  /** The matches that lie wholly within a span, added to `facts`. */
  matches(definition: FactDefinition, pattern: Pattern, span: Span, facts: Fact[] = []): Fact[] {
    if (!this.mayMatch(pattern, span.start, span.end)) return facts;
    const anchors: number[] = [];
    if (!this.addAnchors(pattern, span.start, span.end, anchors)) {
      this.search(definition, pattern, span.start, span.end, span.end, facts);
    }
    let next = span.start;
    for (let index = 0; index < anchors.length; index++) {
      const from = Math.max(next, (anchors[index] as number) - pattern.reach);
      // Windows that would search the same text are joined.
      while (
        index + 1 < anchors.length &&
        (anchors[index + 1] as number) <= (anchors[index] as number) + 2 * pattern.reach
      )
        index++;
      const to = (anchors[index] as number) + 1;
      if (from < to) next = this.search(definition, pattern, from, to, span.end, facts);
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
