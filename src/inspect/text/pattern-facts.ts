import { byStart } from '../../formats/sorted.ts';
import type { Fact, Span } from '../../model.ts';
import { type Meter, paysAgain, UNMETERED } from '../../packet/budget.ts';
import type { FactDefinition } from '../../rules/definitions.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import type { Bounds } from './bounds.ts';
import type { Answer, Searched } from './searched.ts';

const MOST_REMEMBERED = 100_000;
const BYTES_FOR_A_MATCH = 200;
/** Fewer matches of one search than this are not worth counting. */
const MATCHES_COUNTED_AT_ONCE = 4096;

/** The matches of facts' patterns in one text, before its places are looked at. */
export class PatternFacts {
  /** Of the job that it is now searching for. */
  meter: Meter = UNMETERED;
  /** How many searches the budget has ended early. */
  cutShort = 0;
  private readonly searched: Searched;
  private readonly rules: RuleSet;
  private readonly bounds: Bounds;
  /** By a span's start and a fact. Many rules share a fact. */
  private answers: Map<number, Answer> | undefined;

  constructor(searched: Searched, rules: RuleSet, bounds: Bounds) {
    this.searched = searched;
    this.rules = rules;
    this.bounds = bounds;
  }

  release(): void {
    this.answers = undefined;
  }

  /** A search that is cut short leaves a gap, and still gives what it found. */
  matches(fact: number, span: Span): readonly Fact[] {
    const isWholeText = span.start === 0 && span.end > this.searched.view.text.length;
    const key = (isWholeText ? 0 : span.start + 1) * this.rules.facts.length + fact;
    const known = this.answers?.get(key);
    if (known?.end === span.end) return known.facts;
    let answer = this.searched.shared?.answers.get(key);
    if (answer?.end !== span.end || !paysAgain(this.meter, answer.steps)) {
      const facts: Fact[] = [];
      const fresh = { end: span.end, facts, steps: 0 };
      const isWhole = this.bounds.attempt(() => this.collect(fact, span, fresh));
      if (facts.length > 1) facts.sort(byStart);
      if (!isWhole) {
        this.cutShort++;
        return facts;
      }
      if (facts.length < MATCHES_COUNTED_AT_ONCE) this.searched.share(key, fresh);
      answer = fresh;
    }
    if (!this.answers || this.answers.size >= MOST_REMEMBERED) this.answers = new Map();
    this.answers.set(key, answer);
    return answer.facts;
  }

  private collect(fact: number, span: Span, answer: { facts: Fact[]; steps: number }): void {
    const definition = this.rules.facts[fact] as FactDefinition;
    const { facts } = answer;
    const spend = (steps: number): void => {
      this.meter.spend(steps);
      answer.steps += steps;
    };
    this.searched.matcher.eachMatch(fact, span, { spend }, (match) => {
      if (this.hasRightWords(definition, match) && facts.push(match) % MATCHES_COUNTED_AT_ONCE === 0)
        this.bounds.keep(BYTES_FOR_A_MATCH * MATCHES_COUNTED_AT_ONCE, BYTES_FOR_A_MATCH * facts.length);
    });
  }

  hasRightWords({ value, except, after, notAfter, notBefore }: FactDefinition, fact: Fact): boolean {
    const { rules } = this;
    const { matcher } = this.searched;
    if (value && !rules.matches(value, fact.value)) return false;
    if (except && rules.matches(except, fact.value)) return false;
    if (after && !matcher.endsAt(after, fact.start)) return false;
    if (notAfter && matcher.endsAt(notAfter, fact.start)) return false;
    return !notBefore || !matcher.startsAt(notBefore, fact.end);
  }
}
