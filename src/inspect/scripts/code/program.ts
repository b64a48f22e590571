import { TooIntricate } from '../budget.ts';
import type { Flow } from '../flow.ts';
import type { Code } from '../regions.ts';
import {
  asLogin,
  constant,
  HOLE,
  type Item,
  inPart,
  NOTHING,
  tainted,
  taintsOf,
  union,
  type Value,
  valuesOf,
} from '../values.ts';
import { Exports } from './exports.ts';
import { callLibrary, memberOf, named } from './library.ts';
import { Scope } from './scope.ts';
import type { Expression } from './syntax.ts';

type Of<Kind> = Extract<Expression, { kind: Kind }>;

const DEEPEST = 400;
const MOST_TURNS = 4;
/** After this many different calls of one function, only a call with new taints reads it again. */
const MOST_PLAIN_CALLS = 12;

export interface Module {
  code: Code;
  body: Expression;
}

/** Reads each module in turn. Every branch is taken, and every function is called. */
export function followProgram(flow: Flow, modules: readonly Module[]): void {
  const reader = new Reader(flow);
  for (const module of modules) {
    const scope = new Scope(module.code);
    reader.evaluate(module.body, scope);
    if (module === modules.at(-1)) break;
    reader.exports.add(module.code.text.path, scope.variables);
    // An imported module is followed by itself too. Here only what the script calls matters.
    reader.uncalled.clear();
  }
  for (const invoke of reader.uncalled.values()) invoke([]);
}

class Reader {
  readonly uncalled = new Map<Expression, (args: readonly Item[]) => Value>();
  readonly exports = new Exports();
  private readonly flow: Flow;
  /** Fields and methods by name alone: all the objects that a file defines are taken for one. */
  private readonly fields = new Map<string, Value>();
  private readonly results = new Map<Expression, Map<string, Value>>();
  private readonly running = new Set<Expression>();
  private depth = 0;

  constructor(flow: Flow) {
    this.flow = flow;
  }

  evaluate(expression: Expression, scope: Scope): Value {
    if (++this.depth > DEEPEST) throw new TooIntricate('it is nested too deeply');
    const value = this.dispatch(expression, scope);
    this.depth--;
    return this.flow.use(value);
  }

  private dispatch(expression: Expression, scope: Scope): Value {
    const { flow } = this;
    const all = (parts: readonly Expression[]): Value[] => parts.map((part) => this.evaluate(part, scope));
    switch (expression.kind) {
      case 'text':
        return constant(expression.text);
      case 'name':
        return scope.get(expression.name) ?? named(flow, expression.name);
      case 'module':
        return this.exports.resolve(flow, named(flow, expression.name));
      case 'member':
        return this.member(expression, this.evaluate(expression.object, scope), scope);
      case 'call':
        return this.call(expression, scope);
      case 'join':
        return this.joined(all(expression.parts), expression.separator);
      case 'list': {
        const items = expression.entries.map(({ label, value }) => ({ label, value: this.evaluate(value, scope) }));
        const taints = items.map(({ label, value }) =>
          label && flow.is('code-key-field', label) ? asLogin(value.taints) : value.taints,
        );
        return { ...flow.unknown(taints.reduce(union, [])), items };
      }
      case 'either':
        return all(expression.options).reduce((earlier, later) => flow.either(earlier, later));
      case 'assign':
        this.assign(expression.target, this.evaluate(expression.value, scope), scope, expression.declares);
        return NOTHING;
      case 'function':
        return this.routine(expression, scope);
      case 'return':
        scope.returned.push(this.evaluate(expression.value, scope));
        return NOTHING;
      case 'each':
        return this.each(this.evaluate(expression.of, scope), (item) => {
          this.assign(expression.target, item, scope, true, true);
          return this.evaluate(expression.body, scope);
        });
      default: {
        // A function may be called above its definition.
        const { parts } = expression;
        all(parts.filter(isDefinition));
        return flow.unknown(taintsOf(all(parts.filter((part) => !isDefinition(part)))));
      }
    }
  }

  private joined(parts: readonly Value[], separator: string): Value {
    const [first, second] = parts;
    if (!first?.items || !second) return this.flow.join(parts, separator);
    const items = [...first.items, ...(second.items ?? [{ value: second }])];
    this.flow.step(items.length);
    return { ...this.flow.unknown(taintsOf(parts)), items };
  }

  private member({ object, key }: Of<'member'>, owner: Value, scope: Scope): Value {
    const name = this.evaluate(key, scope);
    const field = this.fields.get(name.text);
    const isClass = owner.invoke !== undefined || /^[A-Z]\w*(?:\(\))?$/.test(owner.name ?? '');
    const isOwn = isSelf(object) || isClass || (field?.invoke && !owner.items && owner.name === undefined);
    return field && isOwn ? field : this.exports.resolve(this.flow, memberOf(this.flow, owner, name));
  }

  /** One turn for each item that names something sensitive, or one turn for them all. */
  private each(list: Value, turn: (item: Value) => Value): Value {
    const { flow } = this;
    const values = valuesOf(list.items);
    flow.step(values.length);
    const isTelling = ({ text, items }: Value): boolean =>
      flow.pathTaints(text).length > 0 ||
      (text !== '' && flow.pathTaints(`~/${text}`).length > 0) ||
      flow.is('script-secret-variable', text) ||
      flow.matches('{shell-startup-file}', text) ||
      valuesOf(items?.slice(0, 4)).some((part) => !part.items && isTelling(part));
    const telling = values.filter(isTelling).slice(0, MOST_TURNS);
    return flow.unknown(taintsOf((telling.length > 0 ? telling : [flow.unknown(inPart(list.taints))]).map(turn)));
  }

  private assign(target: Expression, value: Value, scope: Scope, declares: boolean, replaces = false): void {
    const { flow } = this;
    const store = (variables: Map<string, Value>, name: string): void => {
      const earlier = replaces ? undefined : variables.get(name);
      variables.set(name, earlier ? flow.either(earlier, value) : value);
    };
    if (target.kind === 'name') store((declares ? scope : scope.ownerOf(target.name)).variables, target.name);
    else if (target.kind === 'list') {
      const hasLabels = value.items?.some(({ label }) => label !== undefined);
      target.entries.forEach(({ label, value: part }, index) => {
        const member =
          label === undefined && hasLabels ? value : memberOf(flow, value, constant(label ?? String(index)));
        this.assign(part, this.exports.resolve(flow, member), scope, declares, replaces);
      });
    } else if (target.kind === 'member') {
      const key = target.key.kind === 'text' ? target.key.text : '';
      if (isSelf(target.object) && key !== '') store(this.fields, key);
      else if (value.invoke && key.startsWith('on')) value.invoke([{ value: this.evaluate(target.object, scope) }]);
      else
        this.update(target.object, scope, (owner) =>
          owner.name === 'os.environ' || owner.name === 'process.env' ? owner : tainted(owner, value.taints),
        );
    }
  }

  /** Changes the variable or field at the root of an expression such as `report.files[name]`. */
  private update(target: Expression, scope: Scope, change: (owner: Value) => Value): void {
    const isField = target.kind === 'member' && isSelf(target.object);
    if (target.kind === 'member' && !isField) return void this.update(target.object, scope, change);
    const name = target.kind === 'name' ? target.name : isField && target.key.kind === 'text' ? target.key.text : '';
    const variables = isField ? this.fields : scope.ownerOf(name).variables;
    const owner = variables.get(name);
    if (owner) variables.set(name, change(owner));
  }

  private call({ callee, args, span }: Of<'call'>, scope: Scope): Value {
    const { flow } = this;
    const { text, start, language } = scope.code;
    const receiver = callee.kind === 'member' ? this.evaluate(callee.object, scope) : NOTHING;
    const target = callee.kind === 'member' ? this.member(callee, receiver, scope) : this.evaluate(callee, scope);
    const given = args.map(({ label, value }) => ({ label, value: this.evaluate(value, scope) }));
    flow.text = text;
    flow.at = { start: start + span.start, end: start + span.end };
    const invoke = target.invoke ?? this.exports.defaultOf(target);
    if (invoke) return invoke(given);

    const name = target.name ?? '?';
    const result = callLibrary(flow, { name, receiver, args: given, language });
    if (callee.kind === 'member') {
      const method = name.slice(name.lastIndexOf('.') + 1);
      if (flow.is('code-adding-method', method))
        this.update(callee.object, scope, (owner) => added(flow, owner, given));
      if (/^(?:connect|open)$/.test(method) && result.address !== undefined)
        this.update(callee.object, scope, (owner) => ({ ...tainted(owner, result.taints), address: result.address }));
    }
    return this.calledBack(receiver.items ? receiver : result, result, given);
  }

  /** A function that is handed to a library is called with what that library produces. */
  private calledBack(produced: Value, result: Value, given: readonly Item[]): Value {
    const { flow } = this;
    const outputs = valuesOf(given).flatMap(({ invoke, name }) => {
      if (!invoke && name && flow.is('code-evaluate', name)) flow.run(produced.taints);
      if (!invoke) return [];
      const call = (value: Value): Value => invoke([{ value }, { value }, { value }]);
      return produced.items ? this.each(produced, call) : call(produced);
    });
    return outputs.length > 0 ? flow.either(result, flow.unknown(taintsOf(outputs))) : result;
  }

  private routine(definition: Of<'function'>, outer: Scope): Value {
    const { flow } = this;
    const invoke = (args: readonly Item[]): Value => {
      this.uncalled.delete(definition);
      const results = this.results.get(definition) ?? new Map<string, Value>();
      this.results.set(definition, results);
      const key = signatureOf(args, results.size < MOST_PLAIN_CALLS);
      if (this.running.has(definition)) return flow.unknown(taintsOf(valuesOf(args)));
      const result = results.get(key) ?? this.enter(definition, args, new Scope(outer.code, outer));
      results.set(key, result);
      return result;
    };
    if (!this.results.has(definition)) this.uncalled.set(definition, invoke);
    return { ...flow.unknown(), invoke };
  }

  private enter(definition: Of<'function'>, args: readonly Item[], scope: Scope): Value {
    const { flow } = this;
    const positional = args.filter(({ label }) => label === undefined);
    flow.step(args.length * definition.parameters.length);
    definition.parameters.forEach(({ target, fallback, isRest }, index) => {
      const name = target.kind === 'name' ? target.name : '';
      const rest = [...positional.slice(index), ...args.filter(({ label }) => label !== undefined)];
      const given = isRest
        ? { ...flow.unknown(taintsOf(valuesOf(rest))), items: rest }
        : (args.find(({ label }) => label === name) ?? positional[index])?.value;
      const value = given ?? (fallback ? this.evaluate(fallback, scope) : flow.unknown());
      const isWalletKey = flow.is('code-wallet-parameter', name);
      this.assign(target, tainted(value, isWalletKey ? [{ source: 'secret', label: name }] : []), scope, true);
    });
    const { at, text } = flow;
    this.running.add(definition);
    this.evaluate(definition.body, scope);
    this.running.delete(definition);
    Object.assign(flow, { at, text });
    return scope.returned.reduce((earlier, later) => flow.either(earlier, later), flow.unknown());
  }
}

function isSelf(expression: Expression): boolean {
  return expression.kind === 'name' && (expression.name === 'self' || expression.name === 'cls');
}

function isDefinition(expression: Expression): boolean {
  return expression.kind === 'assign' && expression.declares && expression.value.kind === 'function';
}

function added(flow: Flow, owner: Value, given: readonly Item[]): Value {
  const more = given.flatMap((item) => item.value.items ?? item);
  flow.step((owner.items?.length ?? 0) / 16);
  const taints = valuesOf(given).map((value) => union(value.taints, owner.items ? [] : flow.pathTaints(value.text)));
  return { ...tainted(owner, taints.reduce(union, [])), items: owner.items && [...owner.items, ...more] };
}

/** Calls with the same signature have the same effects. */
function signatureOf(args: readonly Item[], withText: boolean): string {
  const describe = ({ text, taints, items }: Value): string =>
    [
      withText || text.includes('://')
        ? [text, ...valuesOf(items?.slice(0, 8)).map((item) => item.text.slice(0, 200))].join().replace(HOLE, '')
        : '',
      ...taints.map(({ source, label }) => (withText ? label : source)),
    ].join();
  return valuesOf(args).map(describe).join('\0');
}
