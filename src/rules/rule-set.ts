import type { CompiledRules, FactDefinition, Pattern, Place, Rule } from './definitions.ts';
import { expandPattern } from './expand.ts';
import { Prefilter } from './prefilter.ts';

export interface PatternUse {
  fact: number;
  pattern: Pattern;
}

/** Compiled rules, ready to match. Each regular expression is built when a text first needs it. */
export class RuleSet {
  readonly compiled: CompiledRules;
  readonly version: string;
  readonly digest: string;
  readonly rules: readonly Rule[];
  readonly facts: readonly FactDefinition[];
  /** False runs every pattern over every text. It exists to test that the prefilter changes no result. */
  readonly usesPrefilter: boolean;
  /** By a pattern's first need. */
  readonly patternsByNeed = new Map<number, PatternUse[]>();
  readonly factsWithoutLiterals: number[] = [];
  /** For each fact, those that are made from it. */
  readonly dependants: number[][];
  private readonly indexes = new Map<string, number>();
  private readonly expressions = new Map<Pattern | string, RegExp>();
  private builtPrefilter: Prefilter | undefined;
  private builtLookalikes: Map<string, string> | undefined;

  constructor(compiled: CompiledRules, { prefilter = true } = {}) {
    this.compiled = compiled;
    this.version = compiled.version;
    this.digest = compiled.digest;
    this.rules = compiled.rules;
    this.facts = compiled.facts;
    this.usesPrefilter = prefilter;
    this.dependants = compiled.facts.map(() => []);
    compiled.facts.forEach((definition, fact) => {
      this.indexes.set(definition.name, fact);
      for (const source of definition.from) this.dependants[source]?.push(fact);
      for (const pattern of definition.patterns) this.register({ fact, pattern });
    });
  }

  get prefilter(): Prefilter {
    this.builtPrefilter ??= new Prefilter(this.compiled.literals, this.compiled.needs);
    return this.builtPrefilter;
  }

  /** From a letter of another script to the ASCII letter that it resembles. */
  get lookalikes(): ReadonlyMap<string, string> {
    this.builtLookalikes ??= new Map(
      Array.from(this.compiled.lookalikes.matchAll(/(.)(.)/gu), ([, from = '', to = '']) => [from, to]),
    );
    return this.builtLookalikes;
  }

  rule(id: string): Rule | undefined {
    return this.rules.find((rule) => rule.id === id);
  }

  factIndex(name: string): number {
    const index = this.indexes.get(name);
    if (index === undefined) throw new Error(`no rule file declares the fact ${name}`);
    return index;
  }

  factsMarking(place: Place): number[] {
    return this.facts.flatMap((definition, index) => (definition.marks === place ? index : []));
  }

  /** A term's items as written, for an inspector that needs a table. */
  items(term: string): readonly string[] {
    const items = this.compiled.terms[term];
    if (!items) throw new Error(`no rule file defines the term ${term}`);
    return items;
  }

  /** A cached, case-blind expression in the pattern language, such as `^{shell}$`, for testing short values. */
  expression(source: string): RegExp {
    return this.cached(source, () => new RegExp(expandPattern(source, false, this.compiled.terms), 'i'));
  }

  patternExpression(pattern: Pattern, exactCase = false): RegExp {
    return this.cached(
      pattern,
      () => new RegExp(expandPattern(pattern.source, pattern.phrase, this.compiled.terms), exactCase ? 'gm' : 'gim'),
    );
  }

  private cached(key: Pattern | string, build: () => RegExp): RegExp {
    let expression = this.expressions.get(key);
    if (!expression) {
      expression = build();
      this.expressions.set(key, expression);
    }
    return expression;
  }

  private register(use: PatternUse): void {
    const [need] = use.pattern.needs;
    if (need === undefined || !this.usesPrefilter) this.factsWithoutLiterals.push(use.fact);
    else if (this.patternsByNeed.has(need)) this.patternsByNeed.get(need)?.push(use);
    else this.patternsByNeed.set(need, [use]);
  }
}
