import { assign, EMPTY, type Entry, type Expression, field, group, text, variable } from '../expression.ts';
import { words } from '../tokens.ts';
import { JavaScriptOperands } from './operands.ts';
import { skipAnnotation, skipType, skipTypeList } from './types.ts';

const MODIFIERS = words('async get set static public private protected readonly abstract override declare accessor');

/** Reads the members of JavaScript's objects and classes. */
export abstract class JavaScriptMembers extends JavaScriptOperands {
  protected class(): Expression {
    const { tokens } = this;
    skipTypeList(tokens);
    const base = tokens.takeIf('extends') ? this.nesting.around(() => this.operand()) : EMPTY;
    skipTypeList(tokens);
    while (tokens.takeIf('implements') || tokens.takeIf(',')) skipType(tokens);
    const members: Expression[] = [];
    if (tokens.next === '{') this.bracketed(() => members.push(this.member()));
    return { kind: 'class', base, body: group(members) };
  }

  protected object(): Expression {
    const { tokens } = this;
    const entries: Entry[] = [];
    this.bracketed(() => {
      if (tokens.next === '...') return void entries.push({ value: this.expression() });
      const key = this.key();
      if (!key) return;
      const label = key.kind === 'text' ? key.text : undefined;
      let value = variable(label ?? '');
      if (tokens.next === '(' || tokens.next === '<') value = this.routine();
      else if (tokens.takeIf(':')) value = this.expression();
      else if (tokens.takeIf('=')) value = assign(value, this.expression(), false);
      entries.push({ label, value: label === undefined ? group([key, value]) : value });
    });
    return { kind: 'list', entries };
  }

  private member(): Expression {
    const { tokens } = this;
    if (tokens.takeIf(';')) return EMPTY;
    if (tokens.next === '@') return this.decorator();
    const key = this.key();
    if (!key) return EMPTY;
    if (tokens.next === '{') return this.block();
    if (!tokens.takeIf('?')) tokens.takeIf('!');
    const isMethod = tokens.next === '(' || tokens.next === '<';
    if (!isMethod) skipAnnotation(tokens);
    const value = isMethod ? this.routine() : tokens.takeIf('=') ? this.expression() : EMPTY;
    return key.kind === 'text' ? assign(field(key.text), value, true) : group([key, value]);
  }

  protected decorator(): Expression {
    const { tokens } = this;
    tokens.take();
    const { start } = tokens;
    let value = this.atom();
    while (tokens.takeIf('.')) value = { kind: 'member', object: value, key: text(tokens.take()) };
    return tokens.next === '(' ? this.call(value, start) : value;
  }

  /** Of a property, after any words such as `async` and `static`. */
  private key(): Expression | undefined {
    const { tokens } = this;
    for (;;) {
      tokens.takeIf('*');
      if (tokens.next === '[') return group(this.values());
      if (tokens.kind === 'mark') return undefined;
      if (tokens.kind !== 'name') return this.atom();
      const name = tokens.take();
      const isFollowed = (tokens.kind as string) !== 'mark' || tokens.next === '[' || tokens.next === '*';
      if (!isFollowed || !MODIFIERS.has(name)) return text(name);
    }
  }
}
