import { automatonFrom, buildAutomaton } from '../match/automaton.ts';
import { compiledOnce, Expression, ValueTest } from '../match/expression.ts';
import { Prefilter } from '../match/prefilter.ts';
import { ClauseTable } from './clause-table.ts';
import type { CompiledRules, FactDefinition, Pattern, Place, Rule } from './definitions.ts';
import { expandPattern } from './expand.ts';

export interface RuleSetOptions {
  /** False runs every pattern over every text. It exists to test that the prefilter changes no result. */
  prefilter?: boolean;
  /** Reads a table that the build saved for these very rules. Without it, each is made when it is needed. */
  savedTable?: ((name: string) => Uint8Array | null) | undefined;
}

const NO_FACTS: readonly number[] = [];
/** V8 reads a field much faster when all the objects have the same fields, and JSON leaves out those that are unset. */
const EVERY_FIELD: Record<keyof FactDefinition, undefined> = {
  name: undefined,
  patterns: undefined,
  from: undefined,
  exactCase: undefined,
  languages: undefined,
  paths: undefined,
  in: undefined,
  notIn: undefined,
  value: undefined,
  except: undefined,
  after: undefined,
  notAfter: undefined,
  notBefore: undefined,
  capability: undefined,
  marks: undefined,
  secret: undefined,
};

/** Compiled rules, ready to match. Each regular expression is built when a text first needs it. */
export class RuleSet {
  readonly compiled: CompiledRules;
  readonly version: string;
  readonly digest: string;
  readonly rules: readonly Rule[];
  readonly facts: readonly FactDefinition[];
  readonly secretFacts: readonly number[];
  readonly capabilityFacts: readonly number[];
  /** The facts with patterns that apply to some files only, or that others are made from. */
  readonly filteredOrSourceFacts: number[];
  /** For each fact, those that are made from it. */
  readonly dependants: number[][];
  readonly savedTable: (name: string) => Uint8Array | null;
  private readonly indexes = new Map<string, number>();
  private readonly expressions = new Map<string, RegExp>();
  private readonly wholeTerms = new Map<string, string>();
  private readonly valueTests = new Map<string, ValueTest>();
  private readonly patterns = new Map<Pattern, Expression>();
  private readonly contexts = { before: new Map<string, Expression>(), after: new Map<string, Expression>() };
  private readonly markers = new Map<Place, number[]>();
  private builtPrefilter: Prefilter | null | undefined;
  private builtClauses: ClauseTable | undefined;
  private builtLookalikes: Map<string, string> | undefined;

  constructor(compiled: CompiledRules, { prefilter = true, savedTable }: RuleSetOptions = {}) {
    this.savedTable = savedTable ?? ((): null => null);
    this.compiled = compiled;
    this.version = compiled.version;
    this.digest = compiled.digest;
    this.rules = compiled.rules;
    this.facts = compiled.facts.map((fact) => ({ ...EVERY_FIELD, ...fact }));
    this.secretFacts = this.factsWhere(({ secret }) => secret);
    this.capabilityFacts = this.factsWhere(({ capability }) => capability);
    if (!prefilter) this.builtPrefilter = null;
    this.dependants = compiled.facts.map(() => []);
    compiled.facts.forEach((definition, fact) => {
      this.indexes.set(definition.name, fact);
      for (const source of definition.from) this.dependants[source]?.push(fact);
      if (definition.marks) this.markers.set(definition.marks, [...this.factsMarking(definition.marks), fact]);
    });
    this.filteredOrSourceFacts = this.factsWhere(
      ({ patterns, languages, paths }, fact) =>
        patterns.length > 0 && (languages || paths || this.dependants[fact]?.length),
    );
  }

  get prefilter(): Prefilter | null {
    if (this.builtPrefilter === undefined) {
      const { compiled } = this;
      const saved = this.savedTable('prefilter');
      const automaton = (saved && automatonFrom(saved)) ?? buildAutomaton(compiled.literals, compiled.clues);
      this.builtPrefilter = new Prefilter(automaton, compiled.branches, this.facts.length);
    }
    return this.builtPrefilter;
  }

  get clauses(): ClauseTable {
    this.builtClauses ??= new ClauseTable(this.rules);
    return this.builtClauses;
  }

  /** From a letter of another script to the ASCII letter that it resembles. */
  get lookalikes(): ReadonlyMap<string, string> {
    this.builtLookalikes ??= new Map(
      Array.from(this.compiled.lookalikes.matchAll(/(.)(.)/gu), ([, from = '', to = '']) => [from, to]),
    );
    return this.builtLookalikes;
  }

  /** These rules with more added. The tables of words still fit, unless a class was added too. */
  extendedTo(compiled: CompiledRules, options: RuleSetOptions = {}): RuleSet {
    const hasSameWords = Object.keys(compiled.words).length === Object.keys(this.compiled.words).length;
    const savedTable = (name: string): Uint8Array | null =>
      hasSameWords && name.startsWith('words-') ? this.savedTable(name) : null;
    return new RuleSet(compiled, { ...options, savedTable });
  }

  rule(id: string): Rule | undefined {
    return this.rules.find((rule) => rule.id === id);
  }

  factIndex(name: string): number {
    const index = this.indexes.get(name);
    if (index === undefined) throw new Error(`no rule file declares the fact ${name}`);
    return index;
  }

  factsMarking(place: Place): readonly number[] {
    return this.markers.get(place) ?? NO_FACTS;
  }

  /** A term's items as written, for an inspector that needs a table. */
  items(term: string): readonly string[] {
    const items = this.compiled.terms[term];
    if (!items) throw new Error(`no rule file defines the term ${term}`);
    return items;
  }

  /** A cached, case-blind expression in the pattern language, such as `^{shell}$`, for testing short values. */
  expression(source: string): RegExp {
    let expression = this.expressions.get(source);
    if (!expression) {
      expression = compiledOnce(new RegExp(this.expand(source), 'i'));
      this.expressions.set(source, expression);
    }
    return expression;
  }

  /** As `expression(source).test(value)`, and cheaper in a short scan. */
  matches(source: string, value: string): boolean {
    let test = this.valueTests.get(source);
    if (!test) {
      test = new ValueTest(this.expand(source));
      this.valueTests.set(source, test);
    }
    return test.holdsFor(value);
  }

  /** Whether the whole of a short text is one of a term's items. */
  is(term: string, subject: string): boolean {
    return this.matches(this.wholeOf(term), subject);
  }

  /** The pattern for exactly one of a term's items. It is the same string each time, which is quick to look up. */
  wholeOf(term: string): string {
    let pattern = this.wholeTerms.get(term);
    if (pattern === undefined) {
      pattern = `^{${term}}$`;
      this.wholeTerms.set(term, pattern);
    }
    return pattern;
  }

  /** Matches at `lastIndex` when the pattern ends there, or starts there. */
  context(side: 'before' | 'after', source: string): Expression {
    let expression = this.contexts[side].get(source);
    if (!expression) {
      expression = new Expression(side === 'before' ? `(?<=${this.expand(source)})` : this.expand(source), 'iy');
      this.contexts[side].set(source, expression);
    }
    return expression;
  }

  patternExpression(pattern: Pattern, exactCase = false): Expression {
    let expression = this.patterns.get(pattern);
    if (!expression) {
      const source = this.expand(pattern.source, pattern.phrase);
      expression = new Expression(source, `gm${exactCase ? '' : 'i'}${source.includes('(?<value>') ? 'd' : ''}`);
      this.patterns.set(pattern, expression);
    }
    return expression;
  }

  private factsWhere(holds: (definition: FactDefinition, fact: number) => unknown): number[] {
    return [...this.facts.keys()].filter((fact) => holds(this.facts[fact] as FactDefinition, fact));
  }

  /** A pattern as the source of a regular expression. */
  expand(source: string, phrase = false): string {
    return expandPattern(source, phrase, this.compiled.terms);
  }
}
