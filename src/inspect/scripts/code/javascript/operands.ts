import { EMPTY, type Expression, group, type Parameter, SELF, text, unescaped, variable } from '../expression.ts';
import { words } from '../tokens.ts';
import { closedTags, element, opensElement, template } from './literals.ts';
import { JavaScriptOperators, lastOf } from './operators.ts';
import { END } from './tokens.ts';
import { skipAnnotation, skipTypeArguments, skipTypeList } from './types.ts';

/** An operator before its operand changes nothing that is followed. */
const PREFIXES = words('! - + ~ ++ -- ... @ typeof void delete await yield');
const CONSTANTS = words('true false null');
const STATEMENTS = words(
  '; break case catch const continue default do else export finally for if return switch throw try var while',
);
const CLOSINGS = new Set([')', ']', '}', END]);
const PARAMETER_MODIFIER = /(?:public|private|protected|readonly|override)\s+[\w$]/y;
const ASYNC = /async[ \t]*(?:function[\s*(</]|[(<]|[\w$]+\s*=>)/y;
const KNOWN_TYPE = /:\s{0,9}(?:any|void|unknown|string|number|boolean|Promise)\b/y;
const isCall = ({ target }: Parameter): boolean => target.kind === 'call';
const EMPTY_HANDLER = /\(\s*(?:\(\w*\)|\w+)\s*=>\s*(?:\{\s*\}|null|undefined)\s*\)/y;

/** Reads what stands between JavaScript's operators: names, literals and functions, with their calls and members. */
export abstract class JavaScriptOperands extends JavaScriptOperators {
  /** Whether a slash has followed `await` or `yield`, which are names in some code and operators in the rest. */
  isInDoubt = false;
  dividesInDoubt = false;
  /** Code that runs and adds nothing to the value around it, such as a default. It goes before its statement. */
  protected effects: Expression[] = [];
  private closed: ReadonlySet<string> | undefined;
  /** Until one turns out to have no end. */
  private hasElements = !/^\.[mc]?ts$/.test(this.ending);

  /** The statements between braces, if they are next. */
  protected abstract block(): Expression;
  protected abstract object(): Expression;
  /** From what follows its name on. */
  protected abstract class(): Expression;
  protected abstract decorator(): Expression;

  protected operand(): Expression {
    const { tokens } = this;
    if (!this.prefixes()) return EMPTY;
    const { start } = tokens;
    let unmade = 0;
    while (tokens.takeIf('new')) unmade += Number(tokens.next !== '.');
    let value = this.atom();
    if (tokens.end === this.arrowEnd) return value;
    for (;;) {
      const isOptional = tokens.takeIf('?.');
      if (tokens.next === '<' && skipTypeArguments(tokens)) continue;
      if (tokens.next === '(') {
        value = this.call(value, start);
        unmade--;
      } else if (tokens.next === '`')
        value = { kind: 'call', callee: value, args: [{ value: this.atom() }], span: this.tokens.since(start) };
      else if (tokens.next === '[')
        value = { kind: 'member', object: value, key: group(this.values()), span: this.tokens.since(start) };
      else if ((isOptional || tokens.takeIf('.')) && tokens.kind === 'name')
        value = { kind: 'member', object: value, key: text(tokens.take()), span: this.tokens.since(start) };
      else if (tokens.startsLine || !(tokens.takeIf('!') || tokens.takeIf('++') || tokens.takeIf('--'))) break;
    }
    return unmade > 0 ? { kind: 'call', callee: value, args: [], span: this.tokens.since(start) } : value;
  }

  protected atom(): Expression {
    const { tokens } = this;
    const { kind, next } = tokens;
    if (kind === 'name') return STATEMENTS.has(next) ? EMPTY : this.named();
    if (kind === 'number') return text(tokens.take());
    if (kind === 'string') return text(unescaped(tokens.take().slice(1, -1)));
    if (next === '(') return this.parenthesised();
    if (next === '[') return { kind: 'list', entries: this.values().map((value) => ({ value })) };
    if (next === '{') return this.object();
    if (next === '`') return template(tokens, (start) => this.insert(start));
    if (next === '<') return this.angled();
    if (next === '/' || next === '/=') tokens.takeExpression();
    return EMPTY;
  }

  protected pattern(expression: Expression): Expression {
    if (expression.kind !== 'list') return expression;
    for (const entry of expression.entries) {
      if (entry.value.kind === 'assign' && entry.value.value.kind !== 'text') this.effects.push(entry.value.value);
      entry.value = this.pattern(entry.value.kind === 'assign' ? entry.value.target : entry.value);
    }
    return expression;
  }

  /** Reads each item between brackets. One that is never closed ends where the next statement seems to start. */
  protected bracketed(readItem: () => void): void {
    const { tokens, isInBranch } = this;
    const opening = tokens.take();
    if (!this.nesting.enter()) return;
    this.isInBranch = false;
    while (!CLOSINGS.has(tokens.next)) {
      const { start } = tokens;
      readItem();
      if (tokens.takeIf(',') || tokens.start > start) continue;
      if (STATEMENTS.has(tokens.next)) break;
      tokens.take();
    }
    tokens.takeIf(opening === '(' ? ')' : opening === '[' ? ']' : '}');
    this.isInBranch = isInBranch;
    this.nesting.leave();
  }

  /** From its types or parameters on. */
  protected routine(): Expression {
    const { tokens } = this;
    skipTypeList(tokens);
    const parameters = tokens.next === '(' ? this.parameters().list : [];
    skipAnnotation(tokens);
    return this.functionOf(parameters, this.block());
  }

  /** The name after `function` or `class`, if it has one. */
  protected ownName(): string {
    const { tokens } = this;
    tokens.takeIf('*');
    return tokens.kind === 'name' && tokens.next !== 'extends' && tokens.next !== 'implements' ? tokens.take() : '';
  }

  /** Takes the operators before an operand. Returns false if the last of them is a name that is being divided. */
  private prefixes(): boolean {
    const { tokens } = this;
    let last = '';
    while (PREFIXES.has(tokens.next) || (last === 'yield' && tokens.next === '*')) last = tokens.take();
    const isDoubtful = (last === 'await' || last === 'yield') && tokens.next.startsWith('/');
    this.isInDoubt ||= isDoubtful;
    return !(isDoubtful && this.dividesInDoubt);
  }

  private named(): Expression {
    const { tokens } = this;
    const { start } = tokens;
    if (tokens.next === 'async' && tokens.sees(ASYNC)) tokens.take();
    if (tokens.next === '(') return this.parenthesised(start);
    if (tokens.kind !== 'name') return this.atom();
    const name = tokens.take();
    if (name === 'function' || name === 'class') {
      this.ownName();
      return name === 'class' ? this.class() : this.routine();
    }
    if (tokens.takeIf('=>')) return this.arrow([{ target: variable(name), isRest: false }]);
    if (name === 'import') return tokens.next === '(' ? variable('require') : EMPTY;
    return CONSTANTS.has(name) ? EMPTY : variable(name === 'this' || name === 'super' ? SELF : name);
  }

  protected call(callee: Expression, start: number): Expression {
    const isCatch = callee.kind === 'member' && callee.key.kind === 'text' && callee.key.text === 'catch';
    const isUnheard = isCatch && this.tokens.sees(EMPTY_HANDLER);
    const args = this.values().map((value) => ({ value }));
    return isUnheard
      ? { kind: 'unheard', body: callee.object }
      : { kind: 'call', callee, args, span: this.tokens.since(start) };
  }

  protected values(): Expression[] {
    const values: Expression[] = [];
    this.bracketed(() => values.push(this.expression()));
    return values;
  }

  /** Only what follows the brackets shows whether they held parameters or a value, so they are read as both. */
  private parameters(): { list: Parameter[]; isTyped: boolean } {
    const { tokens } = this;
    const list: Parameter[] = [];
    let isTyped = false;
    this.bracketed(() => {
      while (tokens.kind === 'name' && tokens.sees(PARAMETER_MODIFIER)) tokens.take();
      if (tokens.next === '@') return void this.effects.push(this.decorator());
      const { next: first } = tokens;
      const target = this.expression();
      tokens.takeIf('?');
      const hasType = skipAnnotation(tokens);
      isTyped ||= hasType;
      const fallback = tokens.takeIf('=') ? this.expression() : undefined;
      // `this: T` only says what kind of object a method belongs to.
      if (first !== 'this' || !hasType) list.push({ target, isRest: first === '...', fallback });
    });
    return { list, isTyped };
  }

  /** `asyncAt` is where an `async` before it starts. With no arrow after it, that is a function which is called. */
  private parenthesised(asyncAt?: number): Expression {
    const { tokens } = this;
    const { list, isTyped } = this.parameters();
    const { end } = tokens;
    const areNames = list.every(({ target }) => target.kind === 'name');
    // In `a ? (b) : c => d` and after `case`, the colon starts no type.
    const mayReturn = isTyped || (this.isInBranch ? areNames && tokens.sees(KNOWN_TYPE) : !list.some(isCall));
    if (mayReturn && skipAnnotation(tokens) && tokens.next !== '=>') tokens.resumeAt(end);
    if (tokens.takeIf('=>')) return this.arrow(list);
    const values = list.map(({ target }) => target);
    if (asyncAt === undefined) return lastOf(values);
    return {
      kind: 'call',
      callee: variable('async'),
      args: values.map((value) => ({ value })),
      span: tokens.since(asyncAt),
    };
  }

  private arrow(parameters: Parameter[]): Expression {
    const body: Expression =
      this.tokens.next === '{' ? this.block() : { kind: 'return', value: this.nesting.around(() => this.expression()) };
    this.arrowEnd = this.tokens.end;
    return this.functionOf(parameters, body);
  }

  private functionOf(written: readonly Parameter[], body: Expression): Expression {
    const parameters = written.map(({ target, isRest, fallback }) =>
      target.kind === 'assign'
        ? { target: target.target, isRest, fallback: target.value }
        : { target: this.pattern(target), isRest, fallback },
    );
    return { kind: 'function', parameters, body };
  }

  /** An element, or types before a function or a value. */
  private angled(): Expression {
    const { tokens } = this;
    const { end } = tokens;
    if (this.hasElements) this.closed ??= closedTags(tokens.source);
    if (this.hasElements && this.closed && opensElement(tokens, this.closed)) {
      const value = element(tokens, this.closed, (start) => this.insert(start));
      if (value) return value;
      this.hasElements = false;
      tokens.resumeAt(end);
    }
    if (!skipTypeList(tokens)) tokens.take();
    return tokens.startsLine ? EMPTY : this.nesting.around(() => this.operand());
  }

  private insert(start: number): Expression {
    const { isInBranch } = this;
    this.tokens.resumeAt(start);
    this.isInBranch = false;
    const value = this.nesting.around(() => this.sequence());
    this.isInBranch = isInBranch;
    return value;
  }
}
