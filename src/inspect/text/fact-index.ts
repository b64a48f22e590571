import { firstFrom, mergedOffsets, NO_OFFSETS } from '../../formats/sorted.ts';
import { ANYWHERE } from '../../match/hits.ts';
import { Matcher } from '../../match/matcher.ts';
import type { Fact, Location, Span } from '../../model.ts';
import type { FactDefinition, Language, Place, Scope } from '../../rules/definitions.ts';
import type { Evidence } from '../../rules/evidence.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import type { Bounds } from './bounds.ts';
import { FoldedView } from './fold.ts';
import { Units } from './scopes.ts';

const MOST_REMEMBERED = 100_000;
const BYTES_FOR_A_FACT = 200;
const NO_FACTS: readonly Fact[] = [];

/** The text whose facts are indexed. Its offsets are those of `content`. */
interface Subject {
  readonly path: string;
  readonly content: string;
  readonly language: Language;
  isIn(place: Place, offset: number): boolean;
  mayHavePlace(place: Place): boolean;
  locate(span: Span): Location;
}

/** One text's facts: those that inspectors added, and those of patterns, found when asked for. */
export class FactIndex implements Evidence {
  readonly path: string;
  readonly length: number;
  readonly anchorCounts: Int32Array;
  readonly view: FoldedView;
  private readonly text: Subject;
  private readonly rules: RuleSet;
  private readonly bounds: Bounds;
  private readonly matcher: Matcher;
  private readonly added = new Map<number, Fact[]>();
  private readonly unsorted = new Set<Fact[]>();
  /** An inspector's own span, which folding would lose when the fact is an invisible character. */
  private readonly originals = new Map<Span, Span>();
  private readonly found = new Map<number, readonly Fact[]>();
  /** By a span's start and a fact: its patterns' matches there, before places are looked at. Many rules share a fact. */
  private readonly worded = new Map<number, { end: number; facts: readonly Fact[] }>();
  private readonly whole: Span;
  private readonly knownAnchors = new Map<number, readonly number[] | null>();
  private readonly units: Units;

  constructor(text: Subject, rules: RuleSet, bounds: Bounds) {
    this.bounds = bounds;
    this.text = text;
    this.rules = rules;
    this.path = text.path;
    this.view = new FoldedView(text.content, rules);
    this.length = this.view.text.length;
    this.matcher = new Matcher(this.view.text, rules, bounds.startJob());
    this.whole = { start: 0, end: this.length + 1 };
    this.units = new Units(this.view.text, text.language === 'markdown', (offset) => this.isIn('fence', offset));
    this.anchorCounts = this.matcher.anchorCounts();
    this.applyFilters();
  }

  add(index: number, fact: Fact, original: Span): void {
    this.bounds.keep(BYTES_FOR_A_FACT);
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

  release(): void {
    this.worded.clear();
    this.knownAnchors.clear();
    this.units.forget();
  }

  anchors(facts: readonly number[]): readonly number[] | null {
    let anchors = NO_OFFSETS;
    for (let index = 0; index < facts.length; index++) {
      const more = this.anchorsOf(facts[index] as number);
      if (!more) return null;
      anchors = mergedOffsets(anchors, more);
    }
    return anchors;
  }

  mayHold(facts: readonly number[], start: number, end: number): boolean {
    for (let index = 0; index < facts.length; index++) {
      const fact = facts[index] as number;
      if (this.anchorCounts[fact] === 0) continue;
      const { patterns, from } = this.definition(fact);
      const isThere =
        patterns.length > 0
          ? this.matcher.mayMatch(fact, start, end)
          : from.length > 0
            ? this.mayHold(from, start, end)
            : this.addedIn(fact, start, end).length > 0;
      if (isThere) return true;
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
    return this.units.at(scope, offset);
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

  startJob(): void {
    this.matcher.meter = this.bounds.startJob();
  }

  private definition(fact: number): FactDefinition {
    return this.rules.facts[fact] as FactDefinition;
  }

  /** Rules out the facts of other languages and paths, and carries each count to the facts made from it. */
  private applyFilters(): void {
    const { anchorCounts } = this;
    for (const fact of this.rules.filteredOrSourceFacts) {
      const count = anchorCounts[fact] as number;
      anchorCounts[fact] = 0;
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

  /** By its literals, or by lack of a place that takes no work to know. */
  private isRuledOut(fact: number): boolean {
    if (this.anchorCounts[fact] === 0) return true;
    const places = this.definition(fact).in;
    return places !== undefined && !places.some((place) => this.text.mayHavePlace(place));
  }

  private anchorsOf(fact: number): readonly number[] | null {
    if (this.isRuledOut(fact)) return NO_OFFSETS;
    const { patterns, from } = this.definition(fact);
    if (from.length > 0) return this.anchors(from);
    if (patterns.length === 0) return this.addedFacts(fact).map(({ start }) => start);
    let anchors = this.knownAnchors.get(fact);
    if (anchors === undefined) {
      anchors = this.matcher.anchors(fact);
      this.knownAnchors.set(fact, anchors);
    }
    return anchors;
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
    if (this.isRuledOut(fact)) return NO_FACTS;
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
    const definition = this.definition(fact);
    const key = (span === this.whole ? 0 : span.start + 1) * this.anchorCounts.length + fact;
    const known = this.worded.get(key);
    if (known?.end === span.end) return known.facts;
    const found = this.matcher.matches(fact, span);
    const facts =
      found.length > 0 ? found.filter((one) => this.hasRightWords(definition, one)).sort(byStart) : NO_FACTS;
    if (this.worded.size >= MOST_REMEMBERED) this.worded.clear();
    this.worded.set(key, { end: span.end, facts });
    return facts;
  }

  private hasRightWords({ value, except, after, notAfter, notBefore }: FactDefinition, fact: Fact): boolean {
    const { rules, matcher } = this;
    if (value && !rules.expression(value).test(fact.value)) return false;
    if (except && rules.expression(except).test(fact.value)) return false;
    if (after && !matcher.endsAt(after, fact.start)) return false;
    if (notAfter && matcher.endsAt(notAfter, fact.start)) return false;
    return !notBefore || !matcher.startsAt(notBefore, fact.end);
  }
}

function byStart(left: Span, right: Span): number {
  return left.start - right.start;
}
