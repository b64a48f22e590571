import { lowerBound } from '../formats/sorted.ts';
import type { Fact, Span } from '../model.ts';
import type { FactDefinition, Pattern } from './definitions.ts';
import type { Hits } from './prefilter.ts';
import type { RuleSet } from './rule-set.ts';

// Work is counted, never timed, so that the same bytes give the same report on any machine.
const MOST_HITS = 8_000_000;
const MOST_MATCHES = 200_000;
const MOST_SEARCHED_CHARACTERS = 150_000_000;
const SEARCHED_PER_CHARACTER = 100;
const SEARCHED_AT_LEAST = 1_000_000;
const COST_OF_A_SEARCH = 50;
const NONE: readonly number[] = [];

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
  private readonly hits: Hits;
  private budget: number;

  constructor(text: string, rules: RuleSet) {
    this.text = text;
    this.rules = rules;
    const hits = rules.usesPrefilter && text !== '' ? rules.prefilter.scan(text, MOST_HITS) : new Map();
    if (!hits) throw new TooMuchWork();
    this.hits = hits;
    this.budget = rules.usesPrefilter
      ? Math.min(MOST_SEARCHED_CHARACTERS, SEARCHED_AT_LEAST + SEARCHED_PER_CHARACTER * text.length)
      : Number.POSITIVE_INFINITY;
  }

  /** The facts with a pattern whose literals are all present. */
  possibleFacts(): number[] {
    const facts = this.text === '' ? [] : [...this.rules.factsWithoutLiterals];
    for (const need of this.hits.keys()) {
      for (const { fact, pattern } of this.rules.patternsByNeed.get(need) ?? []) {
        if (pattern.needs.every((other) => this.hits.has(other))) facts.push(fact);
      }
    }
    return facts;
  }

  /** Offsets of which each match holds one, or null when a match could be anywhere. */
  anchors(pattern: Pattern): readonly number[] | null {
    if (!this.rules.usesPrefilter) return null;
    let fewest: readonly number[] | null = null;
    for (const need of pattern.needs) {
      const offsets = this.hits.get(need) ?? NONE;
      if (!fewest || offsets.length < fewest.length) fewest = offsets;
    }
    return fewest;
  }

  mayMatch(pattern: Pattern, start: number, end: number): boolean {
    if (!this.rules.usesPrefilter) return true;
    for (const need of pattern.needs) {
      const offsets = this.hits.get(need);
      if (!offsets || (offsets[lowerBound(offsets, start)] ?? end) >= end) return false;
    }
    return true;
  }

  /** The matches that lie wholly within a span. */
  matches(definition: FactDefinition, pattern: Pattern, span: Span): Fact[] {
    const facts: Fact[] = [];
    let next = span.start;
    for (const window of this.windows(pattern, span)) {
      const expression = this.rules.patternExpression(pattern, definition.exactCase);
      // The margins keep the slice's own ends out of sight of any match that starts in the window.
      const offset = Math.max(0, window.start - pattern.reach - 1);
      const slice = this.text.slice(offset, Math.min(span.end, window.end + pattern.reach + 1));
      expression.lastIndex = Math.max(next, window.start) - offset;
      this.spend(slice.length - expression.lastIndex);
      for (
        let match = expression.exec(slice);
        match && offset + match.index < window.end;
        match = expression.exec(slice)
      ) {
        if (match[0] === '') expression.lastIndex++;
        next = offset + expression.lastIndex;
        const start = offset + match.index;
        facts.push({
          name: definition.name,
          start,
          end: start + match[0].length,
          value: match.groups?.value ?? match[0],
        });
        if (facts.length > MOST_MATCHES) throw new TooMuchWork();
      }
    }
    return facts;
  }

  spend(characters: number): void {
    this.budget -= Math.max(0, characters) + COST_OF_A_SEARCH;
    if (this.budget < 0) throw new TooMuchWork();
  }

  /** Where a match could start. */
  private windows(pattern: Pattern, span: Span): Span[] {
    const anchors = this.anchors(pattern);
    if (!anchors) return [span];
    const windows: Span[] = [];
    for (let index = lowerBound(anchors, span.start); (anchors[index] ?? span.end) < span.end; index++) {
      const anchor = anchors[index] as number;
      const start = Math.max(span.start, anchor - pattern.reach);
      if (pattern.needs.length > 1 && !this.mayMatch(pattern, start, Math.min(span.end, anchor + pattern.reach)))
        continue;
      const last = windows.at(-1);
      if (last && start <= last.end + pattern.reach) last.end = anchor + 1;
      else windows.push({ start, end: anchor + 1 });
    }
    return windows;
  }
}
