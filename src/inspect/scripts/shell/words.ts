import type { ParameterExpansionPart, ParsedScript, Word, WordPart } from 'unbash';
import { write } from '../disk.ts';
import type { Flow } from '../flow.ts';
import { constant, inPart, isKnown, keyOf, NOTHING, spelled, tainted, type Value } from '../values.ts';

const PLAIN_VARIABLES: Record<string, string> = { IFS: ' ', SHELL: 'sh' };

/** A shell's variables, and the expansion of words that use them. */
export class Words {
  readonly variables = new Map<string, Value>();
  private readonly flow: Flow;
  private readonly substitute: (script: ParsedScript) => Value;

  private readonly told = new Set<string>();

  constructor(flow: Flow, substitute: (script: ParsedScript) => Value) {
    this.flow = flow;
    this.substitute = substitute;
  }

  /** It grows when a variable first takes a value that could change a finding. */
  get changes(): number {
    return this.told.size;
  }

  assign(name: string, value: Value): void {
    const earlier = this.variables.get(name);
    const kept = earlier ? this.flow.either(earlier, value) : value;
    this.variables.set(name, kept);
    if (kept.taints.length > 0) this.told.add(`${name} ${kept.taints.map(keyOf).join()}`);
    if (this.flow.isTelling(kept.text)) this.told.add(`${name}=${spelled(kept)}`);
  }

  expand(word: Word): Value {
    return word.parts ? this.join(word.parts) : constant(word.value);
  }

  /** A word as arguments: an unquoted variable or a brace list can hold several. */
  split(word: Word): Value[] {
    const value = this.expand(word);
    if (value.items) return value.items.map((item) => item.value);
    const list = /^\{([^{},]*,[^{}]*)\}$/.exec(word.text)?.[1];
    if (list) return list.split(',').map((text) => ({ ...constant(text), isAssembled: true }));
    const isSplit = word.parts?.some(({ type }) => type.endsWith('Expansion')) && !/["']/.test(word.text);
    if (!isSplit || !/\s/.test(value.text)) return [value];
    return value.text
      .trim()
      .split(/\s+/)
      .map((text) => ({ ...value, text, isAssembled: true }));
  }

  /** Whether a word holds a variable that the code has spelled out, or quotes that break a name in two. */
  isSpelledOtherwise({ text }: Word): boolean {
    const names = Array.from(text.matchAll(/\$\{?(\w+)/g), ([, name = '']) => name);
    const isSet = (name: string): boolean => name === 'IFS' || spelled(this.variables.get(name) ?? NOTHING) !== '';
    return names.some(isSet) || /^[\w/-]*\w["'\\]+\w|\$'/.test(text);
  }

  join(parts: readonly WordPart[]): Value {
    return this.flow.join(parts.map((part) => this.flow.use(this.part(part))));
  }

  private part(part: WordPart): Value {
    // unbash reads a substitution's text once for each one around it.
    if (part.type === 'CommandExpansion' || part.type === 'ProcessSubstitution') this.flow.step(part.text.length / 16);
    switch (part.type) {
      case 'DoubleQuoted':
      case 'LocaleString':
        return this.join(part.parts);
      case 'SimpleExpansion':
        return this.variable(part.text.slice(1));
      case 'ParameterExpansion':
        return this.parameter(part);
      case 'CommandExpansion':
        return part.script ? this.substitute(part.script) : this.flow.unknown();
      case 'ProcessSubstitution': {
        const path = this.flow.unknown();
        write(this.flow, path, this.flow.unknown((part.script ? this.substitute(part.script) : NOTHING).taints));
        return path;
      }
      case 'ArithmeticExpansion':
        return this.flow.unknown();
      default:
        return this.flow.literal('value' in part ? part.value : part.text);
    }
  }

  private variable(name: string): Value {
    const known = this.variables.get(name) ?? this.flow.blank(name);
    if (known) return known;
    if (Object.hasOwn(PLAIN_VARIABLES, name)) return constant(PLAIN_VARIABLES[name] as string);
    const value = /^[\d@*]$/.test(name)
      ? this.flow.unknown(this.flow.taint('input', 'what it is given'))
      : this.flow.variable(name);
    this.variables.set(name, value);
    return value;
  }

  private parameter({ parameter, prefix, operation }: ParameterExpansionPart): Value {
    const value = this.variable(parameter);
    if (prefix === '#') return this.flow.unknown();
    if (prefix === '!' && isKnown(value)) return this.variable(value.text);
    if (!operation) return value;
    if (operation.type === 'Default') {
      const isFallback = /[-=]/.test(operation.operator) && !isKnown(value) && operation.operand.text !== '';
      return isFallback ? tainted(this.expand(operation.operand), value.taints) : value;
    }
    if (operation.type === 'Replace' && isKnown(value) && operation.pattern.value !== '') {
      const pieces = value.text.split(operation.pattern.value).map((text) => ({ ...value, text }));
      this.flow.step(pieces.length);
      return this.flow.join(pieces, operation.replacement.value);
    }
    return this.flow.unknown(inPart(value.taints));
  }
}
