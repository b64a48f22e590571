// Python is read straight into expressions. The code of a document is often cut short or partly made up, so a token
// that fits nowhere is passed over, and what follows it is read as a statement.
import {
  type Bounds,
  CONSTRUCTOR,
  discarded,
  EMPTY,
  type Expression,
  field,
  group,
  type Parameter,
  passedOn,
  variable,
} from '../expression.ts';
import { PythonExpressions } from './expressions.ts';
import { LINE_END } from './tokens.ts';

const DOES_NOTHING = /^(?:pass|continue|\.\.\.|return(?: None)?|;)$/;
const UPDATE = /^(?:\*\*|\/\/|<<|>>|[-+*/%@&|^])=$/;
const CASE = /case(?:["'-]|[ \t]+(?![ \t.,:]|\S?=))/y;
const SUPPRESSES = /(?:contextlib\.)?suppress\(/y;

export function parsePython(source: string, bounds: Bounds): Expression {
  return new Python(source, bounds).program();
}

class Python extends PythonExpressions {
  /** Whether the block that was read last has no statement that does anything. */
  private wasIdle = false;

  program(): Expression {
    return this.statements(-1, false);
  }

  /** Those that are left on this line, and those of the lines that are indented further than `outer`. */
  private statements(outer: number, isClass: boolean): Expression {
    const { tokens, effects: around, indent } = this;
    const parts: Expression[] = [];
    let isIdle = true;
    this.effects = parts;
    while (!tokens.isDone && (tokens.next !== LINE_END || tokens.indent > outer)) {
      if (tokens.next === LINE_END) this.indent = tokens.indent;
      tokens.enterLine();
      const { start } = tokens;
      const statement = this.statement(isClass);
      parts.push(statement);
      if (tokens.start === start) tokens.take();
      isIdle &&= DOES_NOTHING.test(tokens.source.slice(start, tokens.end));
    }
    [this.effects, this.indent, this.wasIdle] = [around, indent, isIdle];
    return group(parts);
  }

  private block(isClass = false): Expression {
    this.wasIdle = false;
    return this.tokens.takeIf(':') ? this.nesting.around(() => this.statements(this.indent, isClass)) : EMPTY;
  }

  /** Takes the keyword of a further clause, such as `else`, of the statement that is being read. */
  private goesOnWith(keyword: string): boolean {
    const { tokens } = this;
    if (tokens.ahead !== keyword || tokens.indent !== this.indent) return false;
    tokens.take();
    return true;
  }

  private statement(isClass: boolean): Expression {
    const { tokens } = this;
    const { start } = tokens;
    tokens.takeIf('async');
    if (tokens.takeIf('def')) return this.definition(isClass);
    if (tokens.takeIf('class')) return this.class();
    if (tokens.takeIf('if') || tokens.takeIf('while')) return this.branches();
    if (this.takesCase()) return group([this.several(() => this.named()), this.block()]);
    if (tokens.takeIf('for')) return this.for();
    if (tokens.takeIf('try')) return this.try();
    if (tokens.takeIf('with')) return this.with();
    if (tokens.takeIf('return')) return { kind: 'return', value: this.several() };
    if (tokens.takeIf('import')) return this.imports('', start);
    if (tokens.takeIf('from')) {
      const module = this.dotted();
      return tokens.takeIf('import') ? this.imports(module, start) : EMPTY;
    }
    if (tokens.takeIf('raise')) return group([this.several(), tokens.takeIf('from') ? this.expression() : EMPTY]);
    if (tokens.takeIf('@') || tokens.takeIf('assert') || tokens.takeIf('del')) return this.several(() => this.named());
    if (tokens.takeIf('global') || tokens.takeIf('nonlocal')) {
      do if (tokens.kind === 'name') this.globals.add(tokens.take());
      while (tokens.takeIf(','));
      return EMPTY;
    }
    return tokens.kind === 'mark' && !/^(?:[([{*]|await|yield|lambda|not)$/.test(tokens.next)
      ? EMPTY
      : this.plain(isClass);
  }

  /** Elsewhere `case` is a name like any other. */
  private takesCase(): boolean {
    return this.tokens.next === 'case' && this.tokens.sees(CASE) && this.tokens.takeIf('case');
  }

  /** An expression or an assignment. */
  private plain(isClass: boolean): Expression {
    const { tokens } = this;
    const first = this.several();
    if (UPDATE.test(tokens.next)) {
      tokens.take();
      return this.assign(first, { kind: 'join', parts: [first, this.several()], separator: '' });
    }
    const isTyped = tokens.takeIf(':');
    if (isTyped) this.forEffect();
    const sides = [first];
    while (tokens.takeIf('=')) sides.push(this.several());
    if (sides.length === 1 && !(isTyped && isClass && first.kind === 'name')) return discarded(first);
    const value = sides.length > 1 ? (sides.pop() as Expression) : EMPTY;
    const targets = sides.map((side) => (isClass && side.kind === 'name' ? field(side.name) : side));
    const last = targets.shift() as Expression;
    return this.assign(
      last,
      targets.reduce((given, target) => passedOn(this.assign(target, given)), value),
    );
  }

  private branches(): Expression {
    const isMain = this.tokens.next === '__name__';
    const parts = [this.named(), this.block()];
    while (this.goesOnWith('elif')) parts.push(this.named(), this.block());
    if (this.goesOnWith('else')) parts.push(this.block());
    return isMain ? { kind: 'main', body: group(parts) } : group(parts);
  }

  private for(): Expression {
    const target = this.targets();
    this.tokens.takeIf('in');
    const of = this.several();
    return this.loop(target, of, group([this.block(), this.goesOnWith('else') ? this.block() : EMPTY]), EMPTY);
  }

  private try(): Expression {
    const body = this.block();
    const rest: Expression[] = [];
    let isUnheard = false;
    while (this.goesOnWith('except')) {
      this.forEffect(() => this.several(() => this.named()));
      rest.push(this.block());
      isUnheard ||= this.wasIdle;
    }
    for (const keyword of ['else', 'finally']) if (this.goesOnWith(keyword)) rest.push(this.block());
    return group(isUnheard ? [{ kind: 'unheard', body }, group(rest)] : [body, ...rest]);
  }

  private with(): Expression {
    const { tokens } = this;
    const isUnheard = tokens.sees(SUPPRESSES);
    const parts = [this.named()];
    while (tokens.takeIf(',')) parts.push(this.named());
    const body = group([...parts, this.block()]);
    return isUnheard ? { kind: 'unheard', body } : body;
  }

  private definition(isMethod: boolean): Expression {
    const { tokens } = this;
    const name = this.definedName();
    const parameters: Parameter[] = [];
    if (tokens.next === '(') this.bracketed(() => this.parameter(parameters, true));
    if (tokens.takeIf('->')) this.forEffect();
    const routine: Expression = { kind: 'function', parameters, body: this.block() };
    return this.assign(isMethod ? field(name === '__init__' ? CONSTRUCTOR : name) : variable(name), routine);
  }

  private class(): Expression {
    const name = this.definedName();
    const [base, ...others] = this.tokens.next === '(' ? this.arguments() : [];
    for (const { value } of others) this.effects.push(value);
    return this.assign(variable(name), { kind: 'class', base: base?.value ?? EMPTY, body: this.block(true) });
  }

  /** With the parameters of a generic type passed over. */
  private definedName(): string {
    const { tokens } = this;
    const name = tokens.kind === 'name' ? tokens.take() : '';
    if (tokens.next === '[') this.bracketed(() => this.parameter([], true));
    return name;
  }

  private dotted(): string {
    const { tokens } = this;
    let name = '';
    for (
      let wantsName = true;
      tokens.next === '.' || tokens.next === '...' || (wantsName && tokens.kind === 'name');
    ) {
      wantsName = tokens.kind !== 'name';
      name += tokens.take();
    }
    return name;
  }

  private imports(from: string, start: number): Expression {
    const { tokens } = this;
    const span = { start, end: start };
    const parts: Expression[] = [];
    const readOne = (): void => {
      const name = tokens.takeIf('*') ? '*' : this.dotted();
      const alias = tokens.takeIf('as') ? this.dotted() : name;
      const taken: Expression = { kind: 'import', module: from || name, member: from ? name : undefined, span };
      // After `import a.b`, the name `a.b` leads to the module.
      if (name !== '' && !alias.includes('.')) parts.push(name === '*' ? taken : this.assign(variable(alias), taken));
    };
    if (tokens.next === '(') this.bracketed(readOne);
    else
      do readOne();
      while (tokens.takeIf(','));
    span.end = tokens.end;
    return group(parts);
  }
}
