import { firstFrom, lowerBound } from '../../formats/sorted.ts';
import type { Fact, Span } from '../../model.ts';
import type { FactDefinition, Place, Scope } from '../../rules/definitions.ts';
import type { Evidence, Location } from '../../rules/evidence.ts';
import { Matcher, TooMuchWork } from '../../rules/matcher.ts';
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
  readonly possible: Uint8Array;
  readonly view: FoldedView;
  private readonly text: Text;
  private readonly rules: RuleSet;
  private readonly matcher: Matcher;
  private readonly added = new Map<number, Fact[]>();
  private readonly unsorted = new Set<Fact[]>();
  /** An inspector's own span, which folding would lose when the fact is an invisible character. */
  private readonly originals = new Map<Span, Span>();
  private readonly found = new Map<number, readonly Fact[]>();
  private readonly units = new Map<Scope, number[]>();

  constructor(text: Text, rules: RuleSet) {
    this.text = text;
    this.rules = rules;
    this.path = text.path;
    this.view = new FoldedView(text.content, rules);
    this.length = this.view.text.length;
    this.matcher = new Matcher(this.view.text, rules);
    this.possible = new Uint8Array(rules.facts.length);
    for (const fact of this.matcher.possibleFacts()) this.allow(fact);
  }

  add(index: number, fact: Fact, original: Span): void {
    if (this.originals.size >= MOST_ADDED) throw new TooMuchWork('too many facts to keep them all');
    const facts = this.added.get(index) ?? [];
    facts.push(fact);
    this.added.set(index, facts);
    this.unsorted.add(facts);
    this.originals.set(fact, { start: original.start, end: original.end });
    this.allow(index);
    this.forget();
  }

  /** Drops the answers that a new fact or place could change. */
  forget(): void {
    for (const index of this.found.keys()) {
      const { patterns, in: inside, notIn } = this.definition(index);
      if (patterns.length === 0 || inside || notIn) this.found.delete(index);
    }
  }

  anchors(fact: number): (readonly number[])[] | null {
    if (this.possible[fact] === 0) return [];
    const { patterns, from } = this.definition(fact);
    const lists = [
      ...patterns.map((pattern) => this.matcher.anchors(pattern)),
      ...from.flatMap((source) => this.anchors(source)),
      this.addedFacts(fact).map(({ start }) => start),
    ];
    return lists.every((list) => list !== null) ? lists : null;
  }

  mayHold(fact: number, start: number, end: number): boolean {
    if (this.possible[fact] === 0) return false;
    const { patterns, from } = this.definition(fact);
    for (const pattern of patterns) if (this.matcher.mayMatch(pattern, start, end)) return true;
    for (const source of from) if (this.mayHold(source, start, end)) return true;
    const added = this.addedFacts(fact);
    return (added[firstFrom(added, start)]?.start ?? end) < end;
  }

  find(fact: number, span?: Span): readonly Fact[] {
    if (this.possible[fact] === 0) return NO_FACTS;
    if (span && (span.start > 0 || span.end <= this.length)) return this.search(fact, span);
    const facts = this.found.get(fact) ?? this.search(fact, undefined);
    this.found.set(fact, facts);
    return facts;
  }

  unitAt(scope: Scope, offset: number): Span {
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

  private allow(fact: number): void {
    if (this.possible[fact] === 1) return;
    const { languages, paths } = this.definition(fact);
    if (languages && !languages.includes(this.text.language)) return;
    if (paths && !this.rules.expression(paths).test(this.path)) return;
    this.possible[fact] = 1;
    for (const dependant of this.rules.dependants[fact] ?? []) this.allow(dependant);
  }

  private addedFacts(fact: number): readonly Fact[] {
    const facts = this.added.get(fact);
    if (facts && this.unsorted.delete(facts)) facts.sort(byStart);
    return facts ?? NO_FACTS;
  }

  private search(fact: number, within: Span | undefined): Fact[] {
    const definition = this.definition(fact);
    const span = within ?? { start: 0, end: this.length + 1 };
    const added = this.addedFacts(fact);
    let facts = added.slice(firstFrom(added, span.start), firstFrom(added, span.end));
    for (const pattern of definition.patterns) facts = facts.concat(this.matcher.matches(definition, pattern, span));
    for (const source of definition.from) facts = facts.concat(this.find(source, within));
    return facts.filter((found) => this.passes(definition, found)).sort(byStart);
  }

  private passes(filters: FactDefinition, { start, end, value }: Fact): boolean {
    const test = (source: string, subject: string): boolean => this.rules.expression(source).test(subject);
    const before = (): string => this.view.text.slice(Math.max(0, start - CONTEXT), start);
    if (filters.value && !test(filters.value, value)) return false;
    if (filters.except && test(filters.except, value)) return false;
    if (filters.after && !test(filters.after, before())) return false;
    if (filters.notAfter && test(filters.notAfter, before())) return false;
    if (filters.notBefore && test(filters.notBefore, this.view.text.slice(end, end + CONTEXT))) return false;
    if (filters.in && !filters.in.some((place) => this.isIn(place, start))) return false;
    return !filters.notIn?.some((place) => this.isIn(place, start));
  }
}

function byStart(left: Span, right: Span): number {
  return left.start - right.start;
}
