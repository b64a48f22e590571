import { firstFrom, lowerBound } from '../../formats/sorted.ts';
import type { Fact, Span } from '../../model.ts';
import type { FactDefinition, Pattern, Place, Scope } from '../../rules/definitions.ts';
import type { Evidence, Location } from '../../rules/evidence.ts';
import { ANYWHERE, Matcher, TooMuchWork } from '../../rules/matcher.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import { FoldedView } from './fold.ts';
import { unitStarts } from './scopes.ts';
import type { Text } from './text.ts';

/** How much text `after`, `not-after` and `not-before` see. */
const CONTEXT = 160;
const MOST_ADDED = 200_000;
const NO_FACTS: readonly Fact[] = [];

/** One text's facts: those that inspectors added, and those of patterns, found when asked for. */
export class FactIndex implements Evidence {
  readonly path: string;
  readonly length: number;
  readonly anchorCounts: Int32Array;
  readonly view: FoldedView;
  private readonly text: Text;
  private readonly rules: RuleSet;
  private readonly matcher: Matcher;
  private readonly added = new Map<number, Fact[]>();
  private readonly unsorted = new Set<Fact[]>();
  /** An inspector's own span, which folding would lose when the fact is an invisible character. */
  private readonly originals = new Map<Span, Span>();
  private readonly found = new Map<number, readonly Fact[]>();
  /** By fact: its patterns' matches in the span that was last asked about, before places are looked at. */
  private readonly worded = new Map<number, { span: Span; facts: Fact[] }>();
  private readonly whole: Span;
  private readonly units = new Map<Scope, number[]>();

  constructor(text: Text, rules: RuleSet) {
    this.text = text;
    this.rules = rules;
    this.path = text.path;
    this.view = new FoldedView(text.content, rules);
    this.length = this.view.text.length;
    this.matcher = new Matcher(this.view.text, rules);
    this.whole = { start: 0, end: this.length + 1 };
    this.anchorCounts = new Int32Array(rules.facts.length);
    if (this.length > 0) this.countAnchors();
  }

  add(index: number, fact: Fact, original: Span): void {
    if (this.originals.size >= MOST_ADDED) throw new TooMuchWork('too many facts to keep them all');
    const facts = this.added.get(index) ?? [];
    facts.push(fact);
    this.added.set(index, facts);
    this.unsorted.add(facts);
    this.originals.set(fact, { start: original.start, end: original.end });
    this.allow(index, 1);
    this.forget();
  }

  /** Drops the answers that a new fact or place could change. */
  forget(): void {
    if (this.found.size > 0) this.found.clear();
  }

  anchors(facts: readonly number[]): readonly number[] | null {
    const anchors: number[] = [];
    for (const fact of facts) if (!this.addAnchors(fact, anchors)) return null;
    for (let index = 1; index < anchors.length; index++) {
      if ((anchors[index] as number) < (anchors[index - 1] as number))
        return anchors.sort((left, right) => left - right);
    }
    return anchors;
  }

  get possible(): Int32Array {
    return this.anchorCounts.map(Math.sign);
  }

  mayHold(facts: number | readonly number[], start: number, end: number): boolean {
    for (const fact of typeof facts === 'number' ? [facts] : facts) {
      if (this.anchorCounts[fact] === 0) continue;
      const { patterns, from } = this.definition(fact);
      for (const pattern of patterns) if (this.matcher.mayMatch(pattern, start, end)) return true;
      if (patterns.length > 0) continue;
      if (from.length > 0 ? this.mayHold(from, start, end) : this.addedIn(fact, start, end).length > 0) return true;
    }
    return false;
  }

  hasWords(fact: number, span: Span): boolean {
    return this.search(fact, span, false).length > 0;
  }

  find(fact: number, span = this.whole): readonly Fact[] {
    if (this.anchorCounts[fact] === 0) return NO_FACTS;
    if (span.start > 0 || span.end <= this.length) return this.search(fact, span, true);
    const facts = this.found.get(fact) ?? this.search(fact, this.whole, true);
    this.found.set(fact, facts);
    return facts;
  }

  unitAt(scope: Scope, offset: number): Span {
    if (scope === 'file') return this.whole;
    const starts = this.units.get(scope) ?? unitStarts(scope, this.view.text, (at) => this.isIn('fence', at));
    this.units.set(scope, starts);
    const next = lowerBound(starts, offset + 1);
    // The last unit runs one past the end, where a fact about an empty text stands.
    return { start: starts[next - 1] ?? 0, end: starts[next] ?? this.length + 1 };
  }

  isIn(place: Place, offset: number): boolean {
    return this.text.isIn(place, this.view.toOriginal(offset));
  }

  original(span: Span): Span {
    return this.originals.get(span) ?? { start: this.view.toOriginal(span.start), end: this.view.toOriginal(span.end) };
  }

  locate(span: Span): Location {
    return this.text.locate(this.original(span));
  }

  spend(characters: number): void {
    this.matcher.spend(characters);
  }

  private definition(fact: number): FactDefinition {
    return this.rules.facts[fact] as FactDefinition;
  }

  private countAnchors(): void {
    const { facts } = this.rules;
    for (let fact = 0; fact < facts.length; fact++) {
      const { patterns } = facts[fact] as FactDefinition;
      let count = 0;
      for (let index = 0; index < patterns.length; index++)
        count += this.matcher.anchorCount(patterns[index] as Pattern);
      if (count > 0) this.allow(fact, count);
    }
  }

  private allow(fact: number, count: number): void {
    const { languages, paths } = this.definition(fact);
    if (languages && !languages.includes(this.text.language)) return;
    if (paths && !this.rules.expression(paths).test(this.path)) return;
    this.anchorCounts[fact] = Math.min(ANYWHERE, (this.anchorCounts[fact] as number) + count);
    for (const dependant of this.rules.dependants[fact] as number[]) this.allow(dependant, count);
  }

  private addAnchors(fact: number, anchors: number[]): boolean {
    if (this.anchorCounts[fact] === 0) return true;
    const { patterns, from } = this.definition(fact);
    for (const pattern of patterns) if (!this.matcher.addAnchors(pattern, 0, this.whole.end, anchors)) return false;
    for (const source of from) if (!this.addAnchors(source, anchors)) return false;
    for (const { start } of this.addedFacts(fact)) anchors.push(start);
    return true;
  }

  private addedFacts(fact: number): readonly Fact[] {
    const facts = this.added.get(fact);
    if (facts && this.unsorted.delete(facts)) facts.sort(byStart);
    return facts ?? NO_FACTS;
  }

  private addedIn(fact: number, start: number, end: number): readonly Fact[] {
    const added = this.addedFacts(fact);
    return added.slice(firstFrom(added, start), firstFrom(added, end));
  }

  private search(fact: number, span: Span, asksPlaces: boolean): readonly Fact[] {
    if (this.anchorCounts[fact] === 0) return NO_FACTS;
    const definition = this.definition(fact);
    const facts =
      definition.patterns.length > 0
        ? this.matches(fact, span)
        : this.gathered(fact, span, asksPlaces).filter((found) => this.hasRightWords(definition, found));
    if (facts.length === 0 || !asksPlaces || !(definition.in || definition.notIn)) return facts;
    const isIn = (places: readonly Place[], { start }: Fact): boolean =>
      places.some((place) => this.isIn(place, start));
    return facts.filter(
      (found) => (!definition.in || isIn(definition.in, found)) && !isIn(definition.notIn ?? [], found),
    );
  }

  private gathered(fact: number, span: Span, asksPlaces: boolean): readonly Fact[] {
    const { from } = this.definition(fact);
    if (from.length === 0) return this.addedIn(fact, span.start, span.end);
    let facts = NO_FACTS;
    for (const source of from) {
      const more = this.search(source, span, asksPlaces);
      if (more.length > 0) facts = facts.length > 0 ? facts.concat(more).sort(byStart) : more;
    }
    return facts;
  }

  private matches(fact: number, span: Span): readonly Fact[] {
    const last = this.worded.get(fact);
    if (last && last.span.start === span.start && last.span.end === span.end) return last.facts;
    const definition = this.definition(fact);
    let facts: Fact[] = [];
    for (const pattern of definition.patterns) this.matcher.matches(definition, pattern, span, facts);
    if (facts.length > 0) facts = facts.filter((found) => this.hasRightWords(definition, found)).sort(byStart);
    // The answer for the whole text costs the most to find again.
    if (last?.span !== this.whole) this.worded.set(fact, { span, facts });
    return facts;
  }

  private hasRightWords({ value, except, after, notAfter, notBefore }: FactDefinition, fact: Fact): boolean {
    const { rules } = this;
    if (value && !rules.expression(value).test(fact.value)) return false;
    if (except && rules.expression(except).test(fact.value)) return false;
    if (after && !this.follows(after, fact.start)) return false;
    if (notAfter && this.follows(notAfter, fact.start)) return false;
    return !notBefore || !rules.expression(notBefore).test(this.view.text.slice(fact.end, fact.end + CONTEXT));
  }

  /** Matched backwards from the fact, which takes one try where a search for the pattern's start takes many. */
  private follows(source: string, offset: number): boolean {
    const before = this.view.text.slice(Math.max(0, offset - CONTEXT), offset);
    const expression = this.rules.lookBehind(source);
    expression.lastIndex = before.length;
    return expression.test(before);
  }
}

function byStart(left: Span, right: Span): number {
  return left.start - right.start;
}
