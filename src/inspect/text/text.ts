import { covers, merged } from '../../formats/sorted.ts';
import type { Fact, Location, Span } from '../../model.ts';
import { findFrontmatter } from '../../packet/frontmatter.ts';
import type { Language, Place } from '../../rules/definitions.ts';
import type { Evidence } from '../../rules/evidence.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import { Bounds, type Scan } from './bounds.ts';
import { FactIndex } from './fact-index.ts';
import type { FoldedView } from './fold.ts';
import { type Element, elementsOf } from './html.ts';
import { Lines } from './lines.ts';
import { MarkdownStructure } from './markdown.ts';
import { type Memory, searched } from './searched.ts';
import { TextEvidence } from './text-evidence.ts';

const STRUCTURAL: readonly Place[] = ['fence', 'inline-code', 'comment', 'hidden', 'frontmatter'];

export interface NewText {
  path: string;
  /** Of the file that an allowlist would name. */
  sha256: string | null;
  content: string;
  language: Language;
  /** Places that hold for the whole text. */
  places?: readonly Place[];
  /** For text drawn out of a file that has no lines of its own, how: `PDF text`. */
  how?: string;
  origin?: Origin;
}

/** The part of another text from which this one was decoded or cut. */
export interface Origin {
  parent: Text;
  span: Span;
  /** Gives the parent's offset for one of ours. Without it, findings point at `span` and quote the decoded text. */
  map?: (offset: number) => number;
}

/** A file's text, or text derived from it. Every offset here is into `content`, as the author wrote it. */
export class Text {
  readonly path: string;
  readonly sha256: string | null;
  readonly content: string;
  readonly language: Language;
  readonly how: string | undefined;
  readonly origin: Origin | undefined;
  /** How many derivations lie between this text and its file. */
  readonly depth: number;
  private readonly rules: RuleSet;
  private readonly bounds: Bounds;
  private readonly marks = new Map<Place, (Span | (() => readonly Span[]))[]>();
  private readonly places = new Map<Place, Span[]>();
  private phase: 'places' | 'facts' | 'findings' = 'places';
  private index: FactIndex | undefined;
  /** Why it has no index. Trying again would cost as much. */
  private failure: unknown;
  private structure: MarkdownStructure | undefined;
  private lines: Lines | undefined;

  constructor(given: NewText, scan: Scan & { rules: RuleSet }) {
    this.path = given.path;
    this.sha256 = given.sha256;
    this.content = given.content;
    this.language = given.language;
    this.how = given.how;
    this.origin = given.origin;
    this.depth = given.origin ? given.origin.parent.depth + 1 : 0;
    this.rules = scan.rules;
    this.bounds = new Bounds(given.path, given.content.length, scan);
    for (const place of given.places ?? []) this.mark(place);
  }

  /** The text as patterns see it. */
  get view(): FoldedView {
    return this.facts.view;
  }

  /** Shared with the other files of this run that have the same content. */
  get memory(): Memory {
    return this.facts.searched;
  }

  get markdown(): MarkdownStructure {
    this.structure ??= new MarkdownStructure(this.language === 'markdown' ? this.content : '', this.bounds);
    return this.structure;
  }

  /** Its HTML elements in order. Those of Markdown are the ones that a renderer would pass on to the browser. */
  elements(): Element[] {
    return elementsOf(this.content, this.language === 'markdown' ? this.markdown : null, this.bounds.startJob());
  }

  /** Records a fact that a rule file declares with `inspector:`. */
  add(name: string, span: Span, value = '', fix?: string, related?: Fact['related']): void {
    if (this.phase === 'findings') throw new Error(`the fact ${name} came after the facts were judged`);
    this.facts.add(this.rules.factIndex(name), { name, start: span.start, end: span.end, value, fix, related });
  }

  /** A fact's places, in the whole text or wholly within a span. */
  find(name: string, span?: Span): Fact[] {
    return this.originals(this.rules.factIndex(name), span);
  }

  /** False only when `find` would give nothing. It runs no pattern, so it costs almost nothing. */
  mayHold(name: string, span?: Span): boolean {
    const { start, end } = this.folded(span ?? { start: 0, end: this.content.length });
    return this.facts.mayHold([this.rules.factIndex(name)], start, end);
  }

  /** The same for a span of the view. */
  viewMayHold(fact: number, { start, end }: Span): boolean {
    return this.facts.mayHold([fact], start, end + 1);
  }

  /** Ends the marking of places, so that no fact depends on the order of the inspectors. */
  fixPlaces(): void {
    this.phase = 'facts';
  }

  /** Ends the adding of facts, and gives them up for judgement. */
  close(): Evidence {
    this.phase = 'findings';
    return new TextEvidence(this, this.facts, this.rules);
  }

  /** Puts a span, or the whole text, in a place. A function is called only if some rule asks about that place. */
  mark(place: Place, span: Span | (() => readonly Span[]) = { start: 0, end: this.content.length + 1 }): void {
    if (this.phase !== 'places') throw new Error(`the place ${place} came after the facts were sought`);
    const marks = this.marks.get(place) ?? [];
    marks.push(span);
    this.marks.set(place, marks);
    this.places.delete(place);
    this.index?.forget();
  }

  /** Derived text is also wherever its origin is. */
  isIn(place: Place, offset: number): boolean {
    if (covers(this.spansOf(place), offset)) return true;
    const { origin } = this;
    return origin?.parent.isIn(place, origin.map?.(offset) ?? origin.span.start) ?? false;
  }

  /** False only when it is certain, and takes no work to know, that no part is in the place. */
  mayHavePlace(place: Place): boolean {
    if (this.marks.has(place) || this.rules.factsMarking(place).length > 0) return true;
    return (
      (this.language === 'markdown' && STRUCTURAL.includes(place)) || (this.origin?.parent.mayHavePlace(place) ?? false)
    );
  }

  locate(span: Span): Location {
    const { origin, content, how = 'decoded text' } = this;
    if (origin?.map) return origin.parent.locate({ start: origin.map(span.start), end: origin.map(span.end) });
    if (origin) return { ...origin.parent.locate(origin.span), decoded: { how, content, span } };
    this.lines ??= new Lines(content);
    return { path: this.path, sha256: this.sha256, content, span, decoded: null, ...this.lines.at(span.start) };
  }

  private get facts(): FactIndex {
    if (this.failure) throw this.failure;
    try {
      this.index ??= new FactIndex(
        this,
        searched(this.content, this.origin ? null : this.sha256, this.rules),
        this.rules,
        this.bounds,
      );
    } catch (error) {
      this.failure = error;
      throw error;
    }
    return this.index;
  }

  /** A match may take in the character after a span, such as the backtick that ends inline code. */
  private folded({ start, end }: Span): Span {
    return { start: this.view.toFolded(start), end: this.view.toFolded(end) + 1 };
  }

  private originals(fact: number, span?: Span): Fact[] {
    return this.facts
      .findAsJob(fact, span && this.folded(span))
      .map((found) => ({ ...found, ...this.facts.original(found) }));
  }

  private spansOf(place: Place): Span[] {
    let spans = this.places.get(place);
    if (!spans) {
      // Set first, so that a fact which marks a place and also asks about it does not recurse.
      this.places.set(place, []);
      const parts = [this.structural(place)];
      for (const mark of this.marks.get(place) ?? []) {
        if (typeof mark === 'function') this.bounds.attempt(() => parts.push(mark()));
        else parts.push([mark]);
      }
      for (const fact of this.rules.factsMarking(place)) this.bounds.attempt(() => parts.push(this.originals(fact)));
      spans = merged(parts.flat());
      this.places.set(place, spans);
    }
    return spans;
  }

  private structural(place: Place): readonly Span[] {
    if (this.language !== 'markdown') return [];
    if (place === 'fence') return this.markdown.fences;
    if (place === 'inline-code') return this.markdown.inlineCode;
    if (place === 'comment' || place === 'hidden') return this.markdown.comments;
    const block = place === 'frontmatter' ? findFrontmatter(this.content) : null;
    return block ? [block] : [];
  }
}
