import type { Span } from '../../../../model.ts';
import {
  type Assignment,
  afterEffects,
  assign,
  type Bounds,
  EMPTY,
  type Entry,
  type Expression,
  group,
  joined,
  method,
  type Parameter,
  passedOn,
  pieced,
  SELF,
  text,
  variable,
} from '../expression.ts';
import type { Nesting } from '../nesting.ts';
import { precedence } from '../tokens.ts';
import { string } from './strings.ts';
import { PythonTokens } from './tokens.ts';

/** An operator before its operand changes nothing that is followed. */
const PRECEDENCE = precedence([
  'or',
  'and',
  '< > <= >= == != <> in not is',
  '|',
  '^',
  '&',
  '<< >>',
  '+ -',
  '* / // % @',
  '**',
]);
const COMPARISON = 2;
const PREFIXES = new Set(['not', '-', '+', '~', '*', '**', 'await']);
const CONSTANTS = new Set(['None', 'True', 'False']);
const CLOSINGS = new Set([')', ']', '}']);

/** Reads Python's expressions. What is no expression is left where it stands, for the caller to pass over. */
export class PythonExpressions {
  protected readonly tokens: PythonTokens;
  protected readonly nesting: Nesting;
  protected readonly globals = new Set<string>();
  /** Code that runs and adds nothing to the value around it, such as a type. It goes before its statement. */
  protected effects: Expression[] = [];
  /** Of the statement that is being read. */
  protected indent = 0;
  private calls = 0;

  constructor(source: string, bounds: Bounds) {
    this.tokens = new PythonTokens(source, bounds);
    this.nesting = this.tokens.nesting;
  }

  protected assign(target: Expression, value: Expression): Assignment {
    return assign(target, value, !(target.kind === 'name' && this.globals.has(target.name)));
  }

  /** One, or several with commas between them. */
  protected several(read: () => Expression = () => this.expression()): Expression {
    const first = read();
    if (this.tokens.next !== ',') return first;
    const entries = [{ value: first }];
    while (this.tokens.takeIf(',')) {
      const { start } = this.tokens;
      const value = read();
      if (this.tokens.start > start) entries.push({ value });
    }
    return { kind: 'list', entries };
  }

  /** An expression that may give its value a name, with `:=` or `as`. */
  protected named(): Expression {
    const value = this.expression();
    if (this.tokens.takeIf(':=')) return passedOn(this.assign(value, this.expression()));
    return this.tokens.takeIf('as') ? this.assign(this.operand(), value) : value;
  }

  protected expression(): Expression {
    const { tokens } = this;
    const first = this.alternative();
    if (tokens.next !== 'if') return first;
    const options = [first];
    const conditions: Expression[] = [];
    while (tokens.takeIf('if')) {
      conditions.push(this.binary(0));
      if (tokens.takeIf('else')) options.push(this.alternative());
    }
    return afterEffects(conditions, { kind: 'either', options: options.reverse() });
  }

  /** Reads a type or the like, which matters only if it calls something. */
  protected forEffect(read: () => Expression = () => this.expression()): void {
    const { calls } = this;
    const expression = read();
    if (this.calls > calls) this.effects.push(expression);
  }

  protected targets(): Expression {
    return this.several(() => this.operand());
  }

  protected parameter(parameters: Parameter[], isTyped: boolean): void {
    const { tokens } = this;
    const isRest = tokens.takeIf('*') || tokens.takeIf('**');
    if (tokens.kind !== 'name') return void tokens.takeIf('/');
    const name = tokens.take();
    if (isTyped && tokens.takeIf(':')) this.forEffect();
    const fallback = tokens.takeIf('=') ? this.expression() : undefined;
    if (name !== 'self' && name !== 'cls') parameters.push({ target: variable(name), isRest, fallback });
  }

  /** Reads each item between brackets. A bracket that is never closed ends where the next statement seems to start. */
  protected bracketed(readItem: () => void): void {
    const { tokens } = this;
    if (!this.nesting.enter()) return void tokens.take();
    tokens.brackets++;
    tokens.take();
    while (!CLOSINGS.has(tokens.next) && !tokens.isDone) {
      const { start } = tokens;
      readItem();
      if (tokens.takeIf(',') || CLOSINGS.has(tokens.next)) continue;
      if (tokens.indent >= 0 && tokens.indent <= this.indent) break;
      if (tokens.start === start) tokens.take();
    }
    this.nesting.leave();
    tokens.brackets--;
    if (CLOSINGS.has(tokens.next)) tokens.take();
    else tokens.resumeAt(tokens.end);
  }

  protected arguments(): Entry[] {
    const { tokens } = this;
    const entries: Entry[] = [];
    this.bracketed(() => {
      const value = this.named();
      if (!tokens.takeIf('=')) entries.push({ value: this.comprehension(value) });
      else entries.push({ label: value.kind === 'name' ? value.name : undefined, value: this.expression() });
    });
    return entries;
  }

  protected loop(target: Expression, of: Expression, effects: Expression, result: Expression): Expression {
    return { kind: 'each', target, of, body: { kind: 'group', parts: [this.assign(EMPTY, effects), result] } };
  }

  private alternative(): Expression {
    const { tokens } = this;
    if (tokens.takeIf('yield')) {
      tokens.takeIf('from');
      return { kind: 'return', value: this.nesting.around(() => this.several()) };
    }
    return tokens.takeIf('lambda') ? this.nesting.around(() => this.lambda()) : this.binary(0);
  }

  private lambda(): Expression {
    const { tokens } = this;
    const parameters: Parameter[] = [];
    do this.parameter(parameters, false);
    while (tokens.takeIf(','));
    tokens.takeIf(':');
    return { kind: 'function', parameters, body: { kind: 'return', value: this.expression() } };
  }

  private binary(loosest: number): Expression {
    const { tokens } = this;
    const { start } = tokens;
    let left = this.operand();
    for (let level = PRECEDENCE.get(tokens.next); level !== undefined && level >= loosest; ) {
      const operator = tokens.take();
      if (operator === 'not') tokens.takeIf('in');
      const right = this.binary(level + 1);
      left =
        level === COMPARISON
          ? this.assign(EMPTY, group([left, right]))
          : combined(operator, left, right, tokens.since(start));
      level = PRECEDENCE.get(tokens.next);
    }
    return left;
  }

  private operand(): Expression {
    const { tokens } = this;
    while (PREFIXES.has(tokens.next)) tokens.take();
    const { start } = tokens;
    let value = this.atom();
    for (;;) {
      if (tokens.next === '(') {
        this.calls++;
        value = { kind: 'call', callee: value, args: this.arguments(), span: tokens.since(start) };
      } else if (tokens.next === '[') value = this.subscript(value, start);
      else if (!tokens.takeIf('.')) return value;
      else if (tokens.kind === 'name')
        value = { kind: 'member', object: value, key: text(tokens.take()), span: tokens.since(start) };
    }
  }

  private subscript(object: Expression, start: number): Expression {
    const { tokens } = this;
    const opening = tokens.start;
    const keys: Expression[] = [];
    let isSlice = false;
    this.bracketed(() => {
      keys.push(this.comprehension(this.named()));
      for (; tokens.takeIf(':'); isSlice = true) keys.push(this.named());
    });
    const span = tokens.since(start);
    if (!isSlice) return { kind: 'member', object, key: group(keys), span };
    const isReversal = /^\[ ?: ?: ?- ?1 ?\]/.test(tokens.source.slice(opening, opening + 12));
    const limits = keys.filter((key) => key !== EMPTY && key.kind !== 'text' && key.kind !== 'name');
    return afterEffects(limits, method(object, isReversal ? 'reverse' : '__getitem__', [], span));
  }

  private atom(): Expression {
    const { tokens } = this;
    if (tokens.kind === 'quote') return this.strings();
    if (tokens.kind === 'number') return text(tokens.take());
    if (tokens.kind === 'name') {
      const name = tokens.take();
      return CONSTANTS.has(name) ? EMPTY : variable(name === 'cls' ? SELF : name);
    }
    if (tokens.next === '(' || tokens.next === '[' || tokens.next === '{') return this.display();
    tokens.takeIf('...');
    return EMPTY;
  }

  /** A tuple, list, set or dictionary, a comprehension, or one expression in round brackets. */
  private display(): Expression {
    const { tokens } = this;
    const entries: Entry[] = [];
    let isOne = tokens.next === '(';
    this.bracketed(() => {
      const isQuoted = tokens.kind === 'quote';
      const first = this.named();
      const second = tokens.takeIf(':') ? this.expression() : undefined;
      const item = second ? group([first, second]) : first;
      const value = this.comprehension(item);
      isOne = value !== item || (isOne && tokens.next !== ',');
      const isLabelled = second && isQuoted && first.kind === 'text' && value === item;
      entries.push(isLabelled ? { label: first.text, value: second } : { value });
    });
    return isOne && entries.length === 1 ? (entries[0] as Entry).value : { kind: 'list', entries };
  }

  /** A comprehension's conditions choose among its values and add nothing to them. */
  private comprehension(result: Expression): Expression {
    const { tokens } = this;
    const loops: [target: Expression, of: Expression, conditions: Expression][] = [];
    for (tokens.takeIf('async'); tokens.takeIf('for'); tokens.takeIf('async')) {
      const target = this.targets();
      tokens.takeIf('in');
      const of = this.binary(0);
      const conditions: Expression[] = [];
      while (tokens.takeIf('if')) conditions.push(this.binary(0));
      loops.push([target, of, group(conditions)]);
    }
    return loops.reduceRight((inner, loop) => this.loop(...loop, inner), result);
  }

  /** Strings that stand side by side are one. */
  private strings(): Expression {
    const parts: Expression[] = [];
    while (this.tokens.kind === 'quote') parts.push(string(this.tokens, (start) => this.field(start), this.effects));
    return pieced(parts);
  }

  /** The expression after the brace of a formatted string, up to its format or its end. */
  private field(start: number): Expression {
    const { tokens } = this;
    tokens.brackets++;
    tokens.resumeAt(start);
    const value = this.nesting.around(() => this.several());
    tokens.brackets--;
    return value;
  }
}

function combined(operator: string, left: Expression, right: Expression, span: Span): Expression {
  if (operator === '+' || operator === '/') return joined(left, right, operator.replace('+', ''));
  if (operator === '^') return method(variable('operator'), 'xor', [{ kind: 'group', parts: [left, right] }], span);
  if (operator === '%') return method(left, 'format', [right], span);
  return operator === 'or' ? { kind: 'either', options: [left, right] } : group([left, right]);
}
