import { byStart, firstFrom, mergedOffsets, NO_OFFSETS } from '../../formats/sorted.ts';
import { ANYWHERE } from '../../match/hits.ts';
import type { Matcher } from '../../match/matcher.ts';
import type { Fact, Location, Span } from '../../model.ts';
import type { Meter } from '../../packet/budget.ts';
import type { FactDefinition, Language, Place } from '../../rules/definitions.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import type { Bounds } from './bounds.ts';
import type { FoldedView } from './fold.ts';
import { PatternFacts } from './pattern-facts.ts';
import type { Searched } from './searched.ts';

const BYTES_FOR_A_FACT = 200;
/** Every text has paid for this much, so that a short one can be judged however full memory is. */
const BYTES_PAID = 16_384;
const NO_FACTS: readonly Fact[] = [];

interface Added {
  facts: Fact[];
  isSorted: boolean;
}

/** The text whose facts are indexed. Its offsets are those of `content`. */
export interface Subject {
  readonly path: string;
  readonly language: Language;
  readonly content: string;
  isIn(place: Place, offset: number): boolean;
  mayHavePlace(place: Place): boolean;
  locate(span: Span): Location;
}

/** One text's facts: those that inspectors added, and those of patterns, found when asked for. */
export class FactIndex {
  /** By fact: roughly how many places it could be at. Zero rules it out. */
  readonly anchorCounts: Uint16Array;
  readonly view: FoldedView;
  readonly searched: Searched;
  private readonly text: Subject;
  private readonly rules: RuleSet;
  private readonly bounds: Bounds;
  private readonly patterns: PatternFacts;
  private readonly matcher: Matcher;
  private readonly whole: Span;
  // A packet can have very many short texts, so each of these is made when it is first written to.
  private added: Map<number, Added> | undefined;
  /** An inspector's own span, where folding would lose it: the fact may be an invisible character. */
  private originals: Map<Span, Span> | undefined;
  private found: Map<number, readonly Fact[]> | undefined;
  private knownAnchors: Map<number, readonly number[] | null> | undefined;

  constructor(text: Subject, searched: Searched, rules: RuleSet, bounds: Bounds) {
    this.text = text;
    this.rules = rules;
    this.bounds = bounds;
    this.patterns = new PatternFacts(searched, rules, bounds);
    this.searched = searched;
    this.view = searched.view;
    this.matcher = searched.matcher;
    this.whole = { start: 0, end: this.view.text.length + 1 };
    this.anchorCounts = searched.anchorCounts();
    this.applyFilters();
    if (searched.bytes > BYTES_PAID) bounds.keep(searched.bytes);
  }

  /** `fact` has the offsets of the text's own content. */
  add(index: number, fact: Fact): void {
    const { view } = this;
    this.added ??= new Map();
    const added = this.added.get(index) ?? { facts: [], isSorted: true };
    this.bounds.keep(BYTES_FOR_A_FACT, BYTES_FOR_A_FACT * added.facts.length);
    const folded = { ...fact, start: view.toFolded(fact.start), end: view.toFolded(fact.end) };
    added.isSorted &&= (added.facts.at(-1)?.start ?? 0) <= folded.start;
    added.facts.push(folded);
    this.added.set(index, added);
    if (view.toOriginal(folded.start) !== fact.start || view.toOriginal(folded.end) !== fact.end) {
      this.originals ??= new Map();
      this.originals.set(folded, { start: fact.start, end: fact.end });
    }
    this.allow(index, 1);
    this.forget();
  }

  /** Drops the answers that a new fact or place could change. */
  forget(): void {
    this.found = undefined;
  }

  release(): void {
    this.patterns.release();
    this.knownAnchors = undefined;
  }

  /** Searches from now on count against the meter that this returns. */
  startJob(): Meter {
    this.patterns.meter = this.bounds.startJob();
    return this.patterns.meter;
  }

  /** Ascending offsets such that each of these facts holds one, or null when one could be anywhere. */
  anchors(facts: readonly number[]): readonly number[] | null {
    let anchors = NO_OFFSETS;
    for (let index = 0; index < facts.length; index++) {
      const more = this.anchorsOf(facts[index] as number);
      if (!more) return null;
      anchors = mergedOffsets(anchors, more);
    }
    return anchors;
  }

  /** Whether the literals of any of these facts are there. */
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

  /** Whether a fact would be found if no place were asked about. */
  hasWords(fact: number, span: Span): boolean {
    return this.search(fact, span, false).length > 0;
  }

  /** Sorted by start. */
  find(fact: number, span = this.whole): readonly Fact[] {
    if (this.anchorCounts[fact] === 0) return NO_FACTS;
    if (span.start > 0 || span.end < this.whole.end) return this.search(fact, span, true);
    const cutShort = this.patterns.cutShort;
    const facts = this.found?.get(fact) ?? this.search(fact, this.whole, true);
    this.found ??= new Map();
    if (cutShort === this.patterns.cutShort) this.found.set(fact, facts);
    return facts;
  }

  findAsJob(fact: number, span?: Span): readonly Fact[] {
    if (this.anchorCounts[fact] === 0) return NO_FACTS;
    const { meter } = this.patterns;
    this.startJob();
    const facts = this.find(fact, span);
    this.patterns.meter = meter;
    return facts;
  }

  original(span: Span): Span {
    return (
      this.originals?.get(span) ?? { start: this.view.toOriginal(span.start), end: this.view.toOriginal(span.end) }
    );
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
    if (paths && !this.rules.matches(paths, this.text.path)) return;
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
    this.knownAnchors ??= new Map();
    let anchors = this.knownAnchors.get(fact);
    if (anchors === undefined) {
      anchors = this.matcher.anchors(fact);
      this.knownAnchors.set(fact, anchors);
    }
    return anchors;
  }

  private addedFacts(fact: number): readonly Fact[] {
    const added = this.added?.get(fact);
    if (!added) return NO_FACTS;
    if (!added.isSorted) added.facts.sort(byStart);
    added.isSorted = true;
    return added.facts;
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
        ? this.patterns.matches(fact, span)
        : this.gathered(fact, span, asksPlaces).filter((found) => this.patterns.hasRightWords(definition, found));
    if (facts.length === 0 || !asksPlaces || !(definition.in || definition.notIn)) return facts;
    const isIn = (places: readonly Place[], { start }: Fact): boolean =>
      places.some((place) => this.text.isIn(place, this.view.toOriginal(start)));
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
}
