// JavaScript, TypeScript and JSX are read straight into expressions. The code of a document is often cut short or partly
// made up, so a token that fits nowhere is passed over, and what follows it is read as a statement.
import { assign, type Bounds, discarded, EMPTY, type Expression, group, text, variable } from '../expression.ts';
import { JavaScriptMembers } from './members.ts';
import { assigned } from './operators.ts';
import { END } from './tokens.ts';
import { skipAnnotation, skipType, skipTypeList } from './types.ts';

const MAIN_TEST = /\([^\n{]{0,80}(?:require\.main|import\.meta\.(?:main|url))/y;
const DECLARATION =
  /(?:const|var)[\s[{/](?!\s*enum\b)|let(?:\s+[^\s=.(;]|\s*[[{])|(?:await[ \t]+)?using[ \t]+(?!of\b|in\b)[\w$]/y;
const FUNCTION = /(?:async[ \t]+)?function[\s*(</]/y;
/** Two names in a row, which no JavaScript starts with. */
const TYPE = /(?:type|interface)[ \t]+(?!in\b|instanceof\b|as\b)[\w$]/y;
const HEADING =
  /(?:declare|abstract|const(?=\s+enum))[ \t]+(?!in\b|instanceof\b)\w|(?:namespace|module|enum)[ \t]+(?!in\b|instanceof\b)[\w$"']/y;
const LOOP_TARGET = /[\w$.]+\s+(?:of|in)\b/y;
const IMPORT = /import\s*[^\s(.]/y;
const ONLY_TYPES = /type(?:\s*[*{]|\s+(?!from\b)[\w$])/y;
const NO_STATEMENTS = /^\{(?:\s|\/\/.*\n|\/\*[^*]*\*\/){0,400}\}$/;
const REEXPORT = /(?:type\s*)?[*{]/y;

export function parseJavaScript(source: string, bounds: Bounds, ending: string): Expression {
  const first = new JavaScript(source, bounds, ending);
  const program = first.program();
  if (!first.isInDoubt) return program;
  // A slash that may divide or may open a regular expression is read both ways.
  const second = new JavaScript(source, bounds, ending);
  second.dividesInDoubt = true;
  return group([program, second.program()]);
}

class JavaScript extends JavaScriptMembers {
  program(): Expression {
    return this.statements(END);
  }

  protected block(): Expression {
    const { tokens, isInBranch } = this;
    if (!tokens.takeIf('{')) return EMPTY;
    this.isInBranch = false;
    const body = this.nesting.around(() => this.statements('}'));
    this.isInBranch = isInBranch;
    tokens.takeIf('}');
    return body;
  }

  private statements(closing: string): Expression {
    const { tokens, effects: around } = this;
    const parts: Expression[] = [];
    this.effects = parts;
    while (tokens.next !== closing && tokens.next !== END) {
      const { start } = tokens;
      const statement = this.statement();
      parts.push(statement);
      if (tokens.start === start) tokens.take();
    }
    this.effects = around;
    return group(parts);
  }

  private statement(): Expression {
    const { tokens } = this;
    if (tokens.next === '{') return this.block();
    if (tokens.next === '@') return this.decorator();
    const statement = (tokens.kind === 'name' && this.keyworded()) || discarded(this.sequence());
    // A colon ends a label.
    if (!tokens.takeIf(';')) tokens.takeIf(':');
    return statement;
  }

  /** The statement under a condition or in a loop. */
  private body(): Expression {
    return this.tokens.next === '{' ? this.block() : this.nesting.around(() => this.statement());
  }

  private keyworded(): Expression | undefined {
    const { tokens } = this;
    switch (tokens.next) {
      case 'if':
        return this.branches();
      case 'for':
        return this.for();
      case 'try':
        return this.try();
      case 'export':
        return this.exported();
      case 'while':
      case 'with':
      case 'switch':
        tokens.take();
        return group([this.head(), this.body()]);
      case 'return':
        tokens.take();
        return { kind: 'return', value: tokens.startsLine ? EMPTY : this.sequence() };
      case 'break':
      case 'continue':
        tokens.take();
        if (tokens.kind === 'name' && !tokens.startsLine) tokens.take();
        return EMPTY;
      case 'case':
      case 'throw':
        tokens.take();
        return this.sequence();
      case 'do':
      case 'else':
      case 'default':
      case 'debugger':
        tokens.take();
        return EMPTY;
      default:
        return this.declaration();
    }
  }

  private declaration(): Expression | undefined {
    const { tokens } = this;
    if (tokens.sees(DECLARATION)) return this.variables(this.declared());
    if (tokens.next === 'class' || tokens.sees(FUNCTION)) {
      tokens.takeIf('async');
      const isClass = tokens.take() === 'class';
      return assign(variable(this.ownName()), isClass ? this.class() : this.routine(), true);
    }
    if (tokens.next === 'import' && tokens.sees(IMPORT)) return this.imports(tokens.start);
    if (tokens.sees(TYPE)) {
      tokens.take();
      tokens.take();
      skipTypeList(tokens);
      while (tokens.takeIf('extends') || tokens.takeIf(',')) skipType(tokens);
      tokens.takeIf('=');
      skipType(tokens);
    } else if (tokens.sees(HEADING)) tokens.take();
    else return undefined;
    return EMPTY;
  }

  /** The first name or pattern of a declaration. */
  private declared(): Expression {
    this.tokens.takeIf('await');
    this.tokens.take();
    return this.pattern(this.atom());
  }

  private variables(first: Expression): Expression {
    const { tokens } = this;
    const parts: Expression[] = [];
    for (let target = first; ; target = this.pattern(this.atom())) {
      if (!tokens.startsLine) tokens.takeIf('!');
      skipAnnotation(tokens);
      parts.push(assigned(target, tokens.takeIf('=') ? this.expression() : text(''), true));
      if (!tokens.takeIf(',')) return { kind: 'group', parts };
    }
  }

  /** What stands in round brackets after a keyword. */
  private head(readPart: () => Expression = () => this.sequence()): Expression {
    const parts: Expression[] = [];
    if (this.tokens.next === '(') this.bracketed(() => parts.push(this.tokens.takeIf(';') ? EMPTY : readPart()));
    return group(parts);
  }

  private branches(): Expression {
    const { tokens } = this;
    tokens.take();
    const isMain = tokens.sees(MAIN_TEST);
    const parts = [this.head(), this.body()];
    while (tokens.takeIf('else')) {
      if (tokens.takeIf('if')) parts.push(this.head());
      parts.push(this.body());
    }
    return isMain ? { kind: 'main', body: group(parts) } : group(parts);
  }

  private for(): Expression {
    const { tokens } = this;
    let loop: { target: Expression; of: Expression } | undefined;
    tokens.take();
    tokens.takeIf('await');
    const head = this.head(() => {
      const isDeclared = tokens.sees(DECLARATION);
      const target = isDeclared ? this.declared() : tokens.sees(LOOP_TARGET) ? this.operand() : this.sequence();
      if (!tokens.takeIf('of') && !tokens.takeIf('in')) return isDeclared ? this.variables(target) : target;
      loop = { target, of: this.sequence() };
      return EMPTY;
    });
    const body = this.body();
    return group([head, loop ? { kind: 'each', ...loop, body } : body]);
  }

  private try(): Expression {
    const { tokens } = this;
    tokens.take();
    const parts = [this.block()];
    if (tokens.takeIf('catch')) {
      this.head(() => (skipAnnotation(tokens) ? EMPTY : this.pattern(this.expression())));
      const { start } = tokens;
      parts.push(this.block());
      if (NO_STATEMENTS.test(tokens.source.slice(start, tokens.end)))
        parts[0] = { kind: 'unheard', body: parts[0] as Expression };
    }
    if (tokens.takeIf('finally')) parts.push(this.block());
    return group(parts);
  }

  private exported(): Expression {
    const { tokens } = this;
    const { start } = tokens;
    tokens.take();
    if (tokens.sees(REEXPORT)) {
      tokens.resumeAt(start);
      return this.imports(start);
    }
    if (!tokens.takeIf('default') && !tokens.takeIf('=')) return EMPTY;
    const value = (tokens.next === 'class' || tokens.sees(FUNCTION) ? this.declaration() : this.expression()) ?? EMPTY;
    return assigned(variable('exports'), value, true);
  }

  /** Also `export … from`, which gives a module the names of another. */
  private imports(start: number): Expression {
    const { tokens } = this;
    /** Without a member, the name stands for the whole module. */
    const names: { name: string; member?: string }[] = [];
    const word = (): string => (tokens.kind === 'mark' ? '' : tokens.take().replace(/["']/g, ''));
    let takesAll = false;
    tokens.take();
    do {
      if (tokens.sees(ONLY_TYPES)) tokens.take();
      if (tokens.next === '{') {
        this.bracketed(() => {
          const member = word();
          if (member) names.push({ member, name: tokens.takeIf('as') ? word() : member });
        });
      } else if (tokens.takeIf('*')) {
        takesAll = !tokens.takeIf('as');
        if (!takesAll) names.push({ name: word() });
      } else if (tokens.kind === 'name') names.push({ name: word() });
    } while (tokens.takeIf(','));
    if (tokens.takeIf('=')) return assign(variable(names[0]?.name ?? ''), this.expression(), true);
    const module = tokens.takeIf('from') || names.length === 0 ? (tokens.kind === 'string' ? word() : '') : '';
    const span = { start, end: tokens.end };
    const taken = (member?: string): Expression => ({ kind: 'import', module, member, span });
    const parts = names.map(({ name, member }) =>
      assign(variable(name === 'default' ? 'exports' : name), module ? taken(member) : variable(member ?? name), true),
    );
    return group(takesAll ? [taken('*')] : parts);
  }
}
