import { type AST, RegExpParser } from '@eslint-community/regexpp';
import { reachOf } from '../match/reach.ts';
import { TableBuilder } from '../match/table-builder.ts';
import { messageOf } from '../model.ts';
import type { CompiledRules, FactDefinition, Pattern } from './definitions.ts';
import { expandPattern } from './expand.ts';
import type { WrittenFact } from './schema.ts';

const LONGEST_REACH = 10_000;

/** Compiles facts, adding the literals of their patterns to the set's prefilter tables. */
export class FactCompiler {
  private readonly compiled: CompiledRules;
  private readonly names: readonly string[];
  private readonly parser = new RegExpParser({ ecmaVersion: 2023 });
  private readonly tables: TableBuilder;

  constructor(compiled: CompiledRules, names: readonly string[]) {
    this.compiled = compiled;
    this.names = names;
    this.tables = new TableBuilder(compiled);
  }

  indexOf(name: string): number {
    const index = this.names.indexOf(name);
    if (index < 0) throw new Error(`unknown fact ${name}`);
    return index;
  }

  /** Throws unless the pattern is well formed and every repeat in it is bounded. */
  check(source: string): void {
    reachOf(this.parse(source, false));
  }

  compile(name: string, written: WrittenFact): FactDefinition {
    const origins = [written.inspector, written.match ?? written.phrase, written.from].filter(Boolean);
    if (origins.length !== 1) throw new Error(`${name} needs one of "match" or "phrase", "from", or "inspector"`);
    return {
      name,
      patterns: [
        ...(written.match ?? []).map((pattern) => ({ source: pattern, phrase: false })),
        ...(written.phrase ?? []).map((pattern) => ({ source: pattern, phrase: true })),
      ].map((pattern, index) => this.pattern(name, index, pattern.source, pattern.phrase)),
      from: (written.from ?? []).map((other) => this.indexOf(other)),
      exactCase: written['exact-case'],
      languages: written.languages,
      paths: this.filter(written.paths),
      in: written.in,
      notIn: written['not-in'],
      value: this.filter(written.value),
      except: this.filter(written.except),
      after: this.filter(written.after),
      notAfter: this.filter(written['not-after']),
      notBefore: this.filter(written['not-before']),
      capability: written.capability,
      marks: written.marks,
      secret: written.secret,
    };
  }

  refuseCycle(name: string): void {
    const start = this.indexOf(name);
    const reached = new Set(this.compiled.facts[start]?.from);
    for (const fact of reached) for (const source of this.compiled.facts[fact]?.from ?? []) reached.add(source);
    if (reached.has(start)) throw new Error(`the fact ${name} is made from itself`);
  }

  private filter(sources: readonly string[] | undefined): string | undefined {
    if (!sources) return undefined;
    const joined = `(?:${sources.join('|')})`;
    this.check(joined);
    return joined;
  }

  private pattern(fact: string, index: number, source: string, phrase: boolean): Pattern {
    const tree = this.parse(source, phrase);
    const reach = reachOf(tree);
    if (reach > LONGEST_REACH)
      throw new Error(`a pattern may span ${LONGEST_REACH} characters, and this spans ${reach}`);
    this.tables.add(this.indexOf(fact), index, tree);
    return { source, phrase, reach };
  }

  private parse(source: string, phrase: boolean): AST.Pattern {
    const expanded = expandPattern(source, phrase, this.compiled.terms);
    try {
      return this.parser.parsePattern(expanded);
    } catch (error) {
      throw new Error(`not a regular expression: ${source}: ${messageOf(error).split(': ').at(-1)}`);
    }
  }
}
