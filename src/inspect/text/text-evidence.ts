import type { Fact, Location, Span } from '../../model.ts';
import type { Clause, Place, Scope } from '../../rules/definitions.ts';
import type { Evidence, RuleClause } from '../../rules/evidence.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import type { FactIndex, Subject } from './fact-index.ts';
import { Units } from './scopes.ts';

type Group = readonly number[];

const STEPS_FOR_A_CLAUSE = 2;
const STEPS_FOR_A_UNIT = 0.25;

/** Leads judgement to the few places in a text where a clause could hold. */
export class TextEvidence implements Evidence {
  readonly path: string;
  private readonly text: Subject;
  private readonly index: FactIndex;
  private readonly rules: RuleSet;
  private units: Units | undefined;

  constructor(text: Subject, index: FactIndex, rules: RuleSet) {
    this.path = text.path;
    this.text = text;
    this.index = index;
    this.rules = rules;
  }

  clauses(): RuleClause[] {
    return this.rules.clauses.possible(this.index.anchorCounts);
  }

  eachUnit({ scope, all }: Clause, visit: (unit: Span) => void): void {
    const { index } = this;
    const meter = index.startJob();
    meter.spend(STEPS_FOR_A_CLAUSE);
    const groups = all.length > 1 ? all.toSorted((left, right) => this.countOf(left) - this.countOf(right)) : all;
    // Units are reached from the group that has the fewest anchors.
    const anchors = scope === 'file' ? null : index.anchors(groups[0] as Group);
    for (let at = 0, next = 0; anchors ? at < anchors.length : next <= index.view.text.length; at++) {
      const offset = anchors ? (anchors[at] as number) : next;
      if (offset < next) continue;
      const unit = this.unitAt(scope, offset);
      next = unit.end;
      meter.spend(STEPS_FOR_A_UNIT);
      if (groups.length === 1 || this.hasWordsOfAll(groups, unit)) visit(unit);
    }
  }

  find(fact: number, unit?: Span): readonly Fact[] {
    return unit ? this.index.find(fact, unit) : this.index.findAsJob(fact);
  }

  isIn(place: Place, offset: number): boolean {
    return this.text.isIn(place, this.index.view.toOriginal(offset));
  }

  written(span: Span): string {
    const { start, end } = this.index.original(span);
    return this.text.content.slice(start, end);
  }

  locate(span: Span): Location {
    return this.text.locate(this.index.original(span));
  }

  release(): void {
    this.index.release();
    this.units = undefined;
  }

  private unitAt(scope: Scope, offset: number): Span {
    this.units ??= new Units(this.index.view.text, this.text.language === 'markdown', (at) => this.isIn('fence', at));
    return this.units.at(scope, offset);
  }

  private countOf(group: Group): number {
    let count = 0;
    for (let at = 0; at < group.length; at++) count += this.index.anchorCounts[group[at] as number] as number;
    return count;
  }

  /** Literals cost least to rule out, then patterns. Working out a text's places costs most, and is left for later. */
  private hasWordsOfAll(groups: readonly Group[], unit: Span): boolean {
    const { index } = this;
    for (let at = 1; at < groups.length; at++)
      if (!index.mayHold(groups[at] as Group, unit.start, unit.end)) return false;
    return groups.every((group) => group.some((fact) => index.hasWords(fact, unit)));
  }
}
