import type { FlowLanguage, FlowRow } from '../../rules/flow-rows.ts';
import type { RuleSet } from '../../rules/rule-set.ts';

/** A name that is reached through one of these is the same as the bare name. */
export const GLOBAL_OBJECTS = ['globalThis', 'global', 'window', 'builtins', '__builtins__'];
const LONGEST_COMMAND_NAME = 4;
const tables = new WeakMap<RuleSet, Partial<Record<FlowLanguage, Rows>>>();

export function rowsOf(rules: RuleSet, language: FlowLanguage): Rows {
  const table = tables.get(rules) ?? {};
  tables.set(rules, table);
  table[language] ??= new Rows(rules, language);
  return table[language];
}

/** One language's sources, sinks and pass-throughs, by name. */
export class Rows {
  readonly all: readonly FlowRow[];
  private readonly rules: RuleSet;
  private readonly byName = new Map<string, FlowRow[]>();
  private readonly roots = new Set<string>();

  constructor(rules: RuleSet, language: FlowLanguage) {
    this.rules = rules;
    this.all = rules.compiled.flows.calls.filter((row) => row.language === language);
    for (const row of this.all) {
      for (const name of row.names) {
        const known = this.byName.get(name) ?? [];
        this.byName.set(name, row.with ? [row, ...known] : [...known, row]);
        this.roots.add(name.split(/[. ]/, 1)[0] as string);
      }
    }
  }

  /** Whether some row's name starts with this module or program. */
  knows(root: string): boolean {
    return this.roots.has(root);
  }

  /** The row for a dotted name, or else for its last part on any object. Without `written`, no `with` can hold. */
  ofCall(name: string, written?: () => string): FlowRow | undefined {
    const dot = name.lastIndexOf('.');
    return this.named(name, written) ?? (dot < 0 ? undefined : this.named(`*${name.slice(dot)}`, written));
  }

  /** The row with the longest name that these words start with, and how many words that is. */
  ofCommand(words: readonly string[]): { row: FlowRow; length: number } | undefined {
    if (!this.roots.has(words[0] ?? '')) return undefined;
    for (let length = Math.min(words.length, LONGEST_COMMAND_NAME); length > 0; length--) {
      const row = this.named(words.slice(0, length).join(' '), () => words.slice(length).join(' '));
      if (row) return { row, length };
    }
    return undefined;
  }

  private named(name: string, written: (() => string) | undefined): FlowRow | undefined {
    return this.byName.get(name)?.find((row) => !row.with || (written && this.rules.matches(row.with, written())));
  }
}
