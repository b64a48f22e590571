// PowerShell has no parser in JavaScript, so this reads as much of it as following a value needs, and skips the rest.

import {
  assign,
  type Bounds,
  EMPTY,
  type Entry,
  type Expression,
  group,
  method,
  type Parameter,
  PIPED,
  pieced,
  text,
  variable,
} from '../expression.ts';
import { Nesting } from '../nesting.ts';
import { PowerShellTokens, stringParts, type Token } from './tokens.ts';

/** Options that take no value. */
const SWITCH =
  /^-(?:useb\w*|force|recurse|raw|append|compress|wait|nonewline|nonewwindow|passthru|file|directory|usessl|asjob|skip\w+check)$/;
const KEYWORD = /^(?:if|elseif|else|while|do|until|for|switch|catch|finally|begin|process|end|throw)$/;
const ENDS = /^(?:[;|)}\]\n]|&&|\|\|)$/;
const CURRENT: Parameter[] = [{ target: variable('$_'), isRest: false }];

export function parsePowerShell(source: string, bounds: Bounds): Expression {
  return new PowerShell(source, 0, bounds, new Nesting(bounds)).statements('');
}

class PowerShell {
  private readonly tokens: PowerShellTokens;
  private readonly bounds: Bounds;
  private readonly nesting: Nesting;
  /** Those of the last `param(…)`. */
  private parameters: Parameter[] = [];

  constructor(source: string, offset: number, bounds: Bounds, nesting: Nesting) {
    this.tokens = new PowerShellTokens(source, offset, bounds.meter);
    this.bounds = bounds;
    this.nesting = nesting;
  }

  statements(closer: string): Expression {
    const { tokens } = this;
    const parts: Expression[] = [];
    if (!this.nesting.enter()) return EMPTY;
    while (tokens.next.kind !== 'end' && !tokens.accept(closer)) {
      const before = tokens.next;
      parts.push(this.statement());
      if (tokens.next === before) tokens.take();
    }
    this.nesting.leave();
    return group(parts);
  }

  private statement(): Expression {
    const { tokens } = this;
    if (tokens.accept('function')) return this.definition();
    if (tokens.accept('return')) return { kind: 'return', value: this.pipeline() };
    if (tokens.accept('param')) return this.declareParameters();
    if (tokens.accept('try')) {
      const body = this.block();
      tokens.skipLines();
      const isUnheard = tokens.accept('catch') && tokens.acceptEmptyBlock();
      return isUnheard ? { kind: 'unheard', body } : group([body, this.block()]);
    }
    if (tokens.accept('foreach') && tokens.accept('(')) {
      const target = this.operand();
      tokens.accept('in');
      return { kind: 'each', target, of: this.statements(')'), body: this.block() };
    }
    if (tokens.next.kind === 'word' && KEYWORD.test(tokens.next.value)) {
      tokens.take();
      return group([tokens.accept('(') ? assign(EMPTY, this.statements(')'), false) : EMPTY, this.block()]);
    }
    const target = this.pipeline();
    if (tokens.accept('+='))
      return assign(target, { kind: 'join', parts: [target, this.assigned()], separator: '' }, false);
    return tokens.accept('=') ? assign(target, this.assigned(), false) : target;
  }

  private assigned(): Expression {
    this.tokens.skipLines();
    return this.pipeline();
  }

  private block(): Expression {
    this.tokens.skipLines();
    return this.tokens.accept('{') ? this.statements('}') : EMPTY;
  }

  private definition(): Expression {
    const name = variable(this.tokens.take().value);
    this.parameters = [];
    if (this.tokens.next.value === '(') this.declareParameters();
    // A function gives back whatever its statements leave.
    const body: Expression = { kind: 'return', value: this.block() };
    return assign(name, { kind: 'function', parameters: this.parameters, body }, true);
  }

  private declareParameters(): Expression {
    const { tokens } = this;
    const defaults: Expression[] = [];
    this.parameters = [];
    for (let open = 0; tokens.next.kind !== 'end'; ) {
      const { kind, value } = tokens.take();
      open += Number(value === '(') - Number(value === ')');
      if (open <= 0) break;
      if (kind !== 'variable' || open > 1) continue;
      this.parameters.push({ target: variable(value), isRest: false });
      if (tokens.accept('=')) defaults.push(assign(variable(value), this.operand(), false));
    }
    return group(defaults);
  }

  private pipeline(): Expression {
    const { tokens } = this;
    const { start } = tokens.next;
    let value = this.element(undefined, start);
    while (tokens.accept('|')) {
      tokens.skipLines();
      value = this.element(value, start);
    }
    return value;
  }

  private element(piped: Expression | undefined, start: number): Expression {
    const { tokens } = this;
    const isInvoked = tokens.accept('&') || tokens.accept('.');
    if (!isInvoked && (tokens.next.kind !== 'word' || /^[\d-]/.test(tokens.next.value))) return this.expression();
    const name = isInvoked ? 'start-process' : tokens.take().value;
    const isNew = name === 'new-object';
    if (isNew) tokens.accept('-typename');
    const callee = variable(isNew ? typeName(tokens.take().value) : name);
    const args: Entry[] = piped ? [{ label: PIPED, value: piped }] : [];
    while (!this.isAtEnd()) {
      const { kind, value } = tokens.next;
      if (kind === 'mark' && /^[>=]/.test(value)) break;
      const label = kind === 'word' && /^-[a-z]/.test(value) ? tokens.take().written : undefined;
      const isSwitch =
        label !== undefined && (SWITCH.test(value) || this.isAtEnd() || /^-[a-z]/.test(tokens.next.value));
      args.push({ label: label && (label.length > 2 ? value : label), value: isSwitch ? text('') : this.list() });
    }
    return this.redirected({ kind: 'call', callee, args, span: { start, end: tokens.end } }, start);
  }

  private isAtEnd(): boolean {
    const { kind, value } = this.tokens.next;
    return kind === 'end' || (kind === 'mark' && ENDS.test(value));
  }

  private redirected(value: Expression, start: number): Expression {
    if (!this.tokens.accept('>') && !this.tokens.accept('>>')) return value;
    const args = [{ label: PIPED, value }, { value: this.operand() }];
    return { kind: 'call', callee: variable('out-file'), args, span: { start, end: this.tokens.end } };
  }

  private expression(): Expression {
    const { tokens } = this;
    const { start } = tokens.next;
    if (this.isAtEnd()) return EMPTY;
    let value = this.list();
    for (;;) {
      const operator = tokens.next.value;
      if (tokens.next.kind !== 'word' || !/^(?:\+|-[a-z]+)$/.test(operator)) return this.redirected(value, start);
      tokens.take();
      tokens.skipLines();
      const right = this.list();
      if (operator === '+') value = { kind: 'join', parts: [value, right], separator: '' };
      else if (operator === '-f' || operator === '-join')
        value = method(value, operator === '-f' ? 'format' : 'join', [right], { start, end: tokens.end });
      else value = group([value, right]);
    }
  }

  private list(): Expression {
    const entries = [{ value: this.operand() }];
    while (this.tokens.accept(',')) {
      this.tokens.skipLines();
      entries.push({ value: this.operand() });
    }
    return entries.length > 1 ? { kind: 'list', entries } : (entries[0]?.value ?? EMPTY);
  }

  private operand(): Expression {
    const { tokens } = this;
    const { start } = tokens.next;
    // A type before a value is a cast.
    let token = tokens.take();
    while (token.kind === 'type' && tokens.next.kind !== 'member' && !this.isAtEnd()) token = tokens.take();
    let value = this.primary(token);
    while (tokens.next.start === tokens.end) {
      const span = (): { start: number; end: number } => ({ start, end: tokens.end });
      if (tokens.next.kind === 'member') {
        const key = tokens.take().value;
        value = key === 'new' ? value : { kind: 'member', object: value, key: text(key), span: span() };
      } else if (tokens.accept('[')) value = { kind: 'member', object: value, key: this.statements(']'), span: span() };
      else if (tokens.accept('(')) {
        const inner = this.statements(')');
        const args = inner.kind === 'list' ? inner.entries : inner === EMPTY ? [] : [{ value: inner }];
        value = { kind: 'call', callee: value, args, span: span() };
      } else if (tokens.next.kind === 'word' && /^[\\/]/.test(tokens.next.value))
        value = { kind: 'join', parts: [value, text(tokens.take().written)], separator: '' };
      else break;
    }
    return value;
  }

  private primary(token: Token): Expression {
    const { kind, value, written, start, end } = token;
    if (kind === 'type') return variable(typeName(value.slice(1, -1)));
    if (kind === 'word') return text(written);
    if (kind === 'string') {
      const parts = stringParts(token).map((part) =>
        typeof part === 'string'
          ? text(part)
          : new PowerShell(part.code, part.start, this.bounds, this.nesting).statements(''),
      );
      return pieced(parts);
    }
    if (kind === 'variable') {
      const name = /^\$(?:env:(.*)|(home))$/.exec(value);
      if (!name) return variable(value);
      const args = [{ value: text((name[1] ?? name[2] ?? '').toUpperCase()) }];
      return { kind: 'call', callee: variable('environment.getenvironmentvariable'), args, span: { start, end } };
    }
    if (value === '{')
      return { kind: 'function', parameters: CURRENT, body: { kind: 'return', value: this.statements('}') } };
    if (value === '@{') return this.table();
    return value.endsWith('(') ? this.statements(')') : EMPTY;
  }

  private table(): Expression {
    const body = this.statements('}');
    const entries = (body.kind === 'group' ? body.parts : [body]).map((part): Entry => {
      if (part.kind !== 'assign') return { value: part };
      const key = part.target.kind === 'call' ? part.target.callee : part.target;
      return { label: key.kind === 'name' ? key.name : key.kind === 'text' ? key.text : undefined, value: part.value };
    });
    return { kind: 'list', entries };
  }
}

function typeName(written: string): string {
  return written.replace(/^system\./, '');
}
